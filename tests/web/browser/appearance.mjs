// Phones, Czech and the dark scheme; and the tournament report's address.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { CZECH } from "../../../protocol/web/page/text/cs.js";
import { ORLOJ, fromRoot } from "../server.mjs";
import { phone } from "./tab.mjs";
import { AFTER_C3_D4, REFUSED, newFolder, until, visit } from "./visit.mjs";

const GAME = `[White "Vinohrady"] [Black "Žižkov"] [Variant "czech"] [FEN "W:Wa1,c3:Bb6"]
1. c3-b4 b6-a5 2. a1-b2 a5xa1 *`;

/** Calls `look` in each mode and each dialog, with all that they can show. */
async function tour(tab, look) {
  const { page } = tab;
  await tab.newGame({ role: "white", minutes: 30, increment: 0 });
  await tab.play("c3d4");
  await look("play");
  await tab.confirm("#resign");
  await look("over");
  await tab.openGame(GAME);
  await page.click("#review-start");
  await page.waitForSelector("#graph:not([hidden])");
  await page.waitForSelector("#lines li");
  await look("review");
  await tab.setUp("W:WKc1,a3:BKh4,h8", "czech");
  await page.waitForSelector("#tables-lacking:not([hidden])");
  await page.hover("#lines .step");
  await page.waitForSelector("#preview-board .piece", { state: "attached" });
  await page.mouse.move(0, 0);
  await look("position");
  await page.click("#mode-edit");
  await look("editor");
  for (const dialog of ["new", "open", "save", "games", "help"]) {
    await page.click(`#${dialog}`);
    await page.waitForSelector("dialog[open]");
    await look(dialog);
    await page.click("dialog[open] .close");
  }
}

/** The controls that reach past the window or their box, or whose words do not fit. */
function cutControls() {
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (control) => {
    const { left, right } = control.getBoundingClientRect();
    const box = (control.closest(".card, dialog") ?? document.body).getBoundingClientRect();
    const { font, paddingLeft } = getComputedStyle(control);
    pen.font = font;
    const texts = [...(control.options ?? [])].map(({ text }) => text);
    if (control.type === "text") texts.push(control.placeholder);
    const arrow = control.matches("select") ? 14 : 0;
    const room = control.clientWidth - 2 * parseFloat(paddingLeft) - arrow;
    if (texts.some((text) => pen.measureText(text).width > room + 1)) return true;
    const overflows = !control.matches("input") && control.scrollWidth > control.clientWidth + 1;
    return overflows || left < box.left - 1 || right > Math.min(box.right, innerWidth) + 1;
  };
  const controls = [...document.querySelectorAll("button, select, input, dd, dt, time")];
  const cut = controls.filter((control) => control.checkVisibility() && isCut(control));
  const scrolls = [document.documentElement, document.querySelector("dialog[open]")].filter(
    (part) => part?.scrollWidth > part?.clientWidth,
  );
  return [...cut, ...scrolls].map((part) => part.id || part.tagName);
}

/** All that is shown, or read out by a screen reader. */
function pageText() {
  const parts = [...document.body.querySelectorAll(":not(noscript, code *)")];
  const texts = parts.flatMap((part) => [
    ...[...part.childNodes].map((child) => (child instanceof Text ? child.data : "")),
    ...["aria-label", "title", "placeholder"].map((name) => part.getAttribute(name)),
  ]);
  return texts.join(" ");
}

const wordsOf = (text) => text.toLowerCase().match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu);

for (const [locale, phrases] of [["cs-CZ", CZECH], ["en-GB", null]]) {
  const words = `${Object.values(phrases ?? {}).join(" ")} Shift Esc Ctrl PNG SVG Vinohrady Žižkov`;
  const known = new Set(wordsOf(words.replace(/{\w+}/g, "")));
  const name = `in ${locale} no control is cut off at 320 or 390 px`;
  visit(phrases ? `${name}, and no English is left` : name, async (tab, page) => {
    const faults = [];
    await tour(tab, async (view) => {
      for (const width of [390, 320]) {
        await page.setViewportSize(phone(width).viewport);
        await tab.screenshot(`${width}-${locale}-${view}`, { fullPage: true });
        faults.push(...(await page.evaluate(cutControls)).map((it) => `${view} ${width}: ${it}`));
      }
      const shown = phrases ? wordsOf(await page.evaluate(pageText)) : [];
      faults.push(...shown.filter((word) => !known.has(word)).map((it) => `${view}: ${it}`));
    });
    assert.deepEqual(faults, []);
  }, { ...phone(320), locale, analysis: true });
}

visit(
  "a phone, in Czech, and the choice of language and scheme",
  async (tab, page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await tab.sees("#status", "Jste na tahu");
    await page.click("#mode-analyse");
    await tab.tap("c3d4");
    await tab.reaches(AFTER_C3_D4);
    await tab.sees("#search-info", "Hloubka");
    await page.click("#analysis");
    await page.fill("#typed-move", "b6-d4");
    await tab.press("Enter");
    await tab.sees("#notice", "Pole d4 je obsazené");
    const light = await background();
    await page.click("#theme");
    await page.click("#language");
    await tab.reload();
    await tab.sees("#status", "Black to move");
    assert.notEqual(await background(), light);
  },
  { ...phone(360), locale: "cs-CZ", analysis: true, expected: REFUSED },
);

visit(
  "an error is put into Czech with all its parts",
  async (tab) => {
    await tab.paste('[Variant "czech"]\n[FEN "W:Wa1,c3:Bb4,d4"]\n1. a1-b2 *');
    await tab.sees("#open-fault", /Řádek 3: tah 1. a1-b2: skákání je povinné: c3x.5 nebo\sc3x.5/);
  },
  { locale: "cs-CZ", expected: /400 .*\/api\/pdn\/read/ },
);

visit("a tournament report scrolls to the game that its address names", async (_, page) => {
  const run = `${newFolder()}/run`;
  const words = `--games 18 --depth 1 --maxmoves 1 --opening-nodes 50 --imbalance 300 --out ${run}`;
  const options = { env: { ...process.env, ORLOJ }, stdio: "pipe" };
  execFileSync(fromRoot("scripts/tournament"), words.split(" "), options);
  const showsBoard = () =>
    page.evaluate(() => {
      const { top, bottom } = document.getElementById("board").getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  await page.goto(`file://${run}/report.html`);
  await page.waitForSelector("#board .piece");
  assert.equal(await showsBoard(), false);
  await page.goto("about:blank");
  await page.goto(`file://${run}/report.html#game-17`);
  await page.waitForSelector("#game-heading:has-text('Game 17')");
  await until(showsBoard);
}, phone(390));
