// The browser board in Chromium, from a person's side.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { DESKTOP, ORLOJ, PHONE, Tab, startBrowser, startServer, watchErrors } from "./harness.mjs";

const AFTER_C3_D4 = "B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,d4:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
const REFUSED = /status of 400 .*\/api\/position$/;
const MARKUP = "<img src=x onerror=alert(1)>";
const TWO_GAMES = `[White "First"]\n[Variant "gothic"]\n1. d2-d3 *

[Event "Přebor"]\n[White "${MARKUP}"]\n[Black "Žižkov"]\n[Result "0-1"]\n[Variant "czech"]
1. c3-d4 {${MARKUP}} f6-g5 (1... b6-a5 2. b2-c3) 2. b2-c3 0-1\n`;

const tables = mkdtempSync(`${tmpdir()}/orloj-tables-`);
const orloj = (words, input) => `${execFileSync(ORLOJ, words, { input, stdio: "pipe" })}`;
orloj(["tablebase", "build", "--variant", "czech", "--pieces", "3", "--path", tables]);
const FLAGS = ["--threads", "1", "--option", `TablebasePath=${tables}`];
const [server, browser] = await Promise.all([startServer(FLAGS), startBrowser()]);

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(tables, { recursive: true });
});

/** Runs `body` in a browser profile of its own. Any error in a page fails it, but `expected`. */
async function withBoard(body, { analysis = false, expected, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  const errors = watchErrors(context);
  await context.addInitScript(
    (preferences) => {
      if (location.host) localStorage["orloj.preferences.1"] ??= JSON.stringify(preferences);
    },
    { analysis },
  );
  try {
    const tab = await Tab.open(context, server.address);
    await body(tab, tab.page);
  } finally {
    await context.close();
    // An error in the page says more than the timeout that it leads to.
    assert.equal(errors.filter((error) => !expected?.test(error)).join("\n"), "");
  }
}

/** Words after the command choose tests by name. */
function namedTest(name, body) {
  if (name.includes(process.argv.slice(2).join(" "))) test(name, body);
}

const visit = (name, body, options) => namedTest(name, () => withBoard(body, options));

namedTest("any error in the page fails a test", async () => {
  const causeErrors = () => {
    setTimeout(() => null.thrown);
    Promise.reject(new Error("rejected"));
    console.error("logged");
    new Image().src = "missing.png";
  };
  const body = (_, page) =>
    Promise.all([
      page.waitForEvent("console", (message) => message.text().includes("404")),
      page.waitForEvent("pageerror", (error) => error.message.includes("thrown")),
      page.evaluate(causeErrors),
    ]);
  await assert.rejects(withBoard(body), ({ actual }) =>
    ["thrown", "rejected", "logged", "missing.png"].every((word) => actual.includes(word)),
  );
});

/** Plays Black's first legal route each time, which loses soon. */
async function playToTheEnd(tab, variant) {
  const { page } = tab;
  await tab.newGame({ role: "black", variant, level: 7 });
  for (let plies = 1; ; plies += 2) {
    const turn = await page.waitForFunction((count) => {
      if (document.querySelector("#status.over")) return "over";
      const hasReplied = document.querySelectorAll("#moves .move").length === count;
      return hasReplied && document.getElementById("fen").value;
    }, plies);
    const fen = await turn.jsonValue();
    if (fen === "over") break;
    const body = JSON.stringify({ variant, fen });
    const answer = await fetch(`${server.address}api/position`, { method: "POST", body });
    await tab.click((await answer.json()).routes[0].route);
  }
  await tab.screenshot(`${variant}-over`);

  const checked = JSON.parse(orloj(["check", "--json", "-"], await tab.pdn()));
  const shown = { variant, plies: (await tab.mainLine()).length, fen: await tab.fen() };
  assert.deepEqual(checked, { ...checked, ...shown, error: null });
  assert.notEqual(checked.result, "*");
}

visit("a whole game of Czech Draughts", (tab) => playToTheEnd(tab, "czech"));
visit("a whole game of Gothic Checkers", (tab) => playToTheEnd(tab, "gothic"));

visit("the engine plays itself from a given position", async (tab, page) => {
  await tab.setUp("W:Wa1,c3:Bb6", "czech");
  await tab.newGame({ button: "#play-from-here", role: "watch", level: 10, pace: "20" });
  await tab.sees("#status", "White wins");
  assert.equal((await tab.mainLine()).length % 2, 1);
  assert.equal(await page.textContent("#top-name"), "Orloj, level 10");
});

visit("an ambiguous capture is the player's choice", async (tab, page) => {
  await tab.setUp("W:Wc1:Bb2,d2,b4,d4", "czech");
  await page.waitForSelector("#board .mark.movable");
  await tab.click("c1c5");
  await tab.sees("#choices", "Which route?");
  assert.deepEqual(await tab.texts("#choice-list button"), ["c1xa3xc5", "c1xe3xc5"]);
  await tab.screenshot("ambiguous");
  await page.click("#choice-list button:last-child");
  await tab.reaches("B:Wc5:Bb2,b4");
  await tab.press("ArrowLeft");
  await tab.drag("c1", "a3");
  await page.waitForSelector("#board .mark.captured");
  await tab.drag("a3", "c5");
  await tab.reaches("B:Wc5:Bd2,d4");
  assert.deepEqual(await tab.texts("#moves .variation .move"), ["1. c1xa3xc5"]);
  await page.click("#promote");
  assert.deepEqual(await tab.mainLine(), ["c1xa3xc5"]);
  await page.dblclick("#delete");
  assert.deepEqual(await tab.mainLine(), ["c1xe3xc5"]);

  await tab.setUp("W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6", "gothic");
  await tab.click("e3g7");
  await tab.sees("#choices", "go hop by hop");
});

visit(
  "a man is crowned in mid-capture, and moves hop by hop",
  async (tab, page) => {
    await tab.setUp("W:Wb6:Bf6,c7", "czech");
    await tab.click("b6d8");
    await page.waitForSelector('#board .piece.king[data-square="d8"]');
    assert.equal(await tab.count("#board .mark.target"), 2);
    await tab.screenshot("mid-capture");
    await tab.click("h4");
    await tab.reaches("B:WKh4:B");
    await tab.press("ArrowLeft");
    const stops = await page.evaluate(async () => {
      await document.getElementById("next").click();
      const [travel] = document.querySelector("#board .piece.king").getAnimations();
      return travel.effect.getKeyframes().map(({ transform }) => transform.match(/\d+/g).join());
    });
    assert.deepEqual(stops, ["150,250", "350,50", "750,450"]);

    await tab.setUp("W:Wb6:Bf6,c7", "czech-federation");
    await tab.click("b6d8");
    await tab.reaches("B:WKd8:Bf6");
  },
  { reducedMotion: "no-preference" },
);

visit(
  "a PDN file: a game is picked, its text stays text, and it is saved whole",
  async (tab, page) => {
    await page.click("#open");
    const buffer = Buffer.from(`\ufeff${TWO_GAMES}`, "utf16le");
    await page.setInputFiles("#open-file", { name: "club.pdn", mimeType: "text/plain", buffer });
    await tab.sees("#open-count", "2 of 2");
    await tab.screenshot("picker");
    await page.fill("#open-filter", "žižkov");
    await page.click("#open-games .game");
    await tab.sees("#bottom-name", MARKUP);
    assert.deepEqual(await tab.texts("#moves .comment"), [MARKUP]);
    assert.equal(await tab.count("main img, dialog img"), 0);
    await tab.press("ArrowRight");
    await tab.reaches(AFTER_C3_D4);
    await tab.press("ArrowRight", "Shift+ArrowDown", "End");
    await tab.sees("#moves .variation [aria-current]", "2. b2-c3");
    await tab.press("Home", "End");
    await tab.click("g5h4");
    await tab.sees("#moves [aria-current]", "g5-h4");
    const saved = (await tab.pdn()).replace(/\s+/g, " ");
    assert.match(saved, /\[Black "Žižkov"\] \[Result "0-1"\]/);
    assert.ok(saved.includes(`1. c3-d4 {${MARKUP}} 1... f6-g5 (1... b6-a5 2. b2-c3) 2. b2-c3`));

    assert.ok(saved.endsWith("2. b2-c3 (2. b2-c3 g5-h4) * "), "a finished game grows no longer");

    await tab.paste("W:Wa1,a1:Bh8");
    await tab.sees("#open-fault", "a1 is used twice");
  },
  { expected: REFUSED },
);

visit(
  "live analysis follows the moves, and ends with its tab",
  async (tab, page) => {
    await tab.press("a");
    await tab.sees("#lines li:nth-child(3)", /1\. [a-h]3-/);
    await tab.click("c3d4");
    await tab.sees("#lines li:nth-child(3)", /1… [a-h]6-/);
    await page.waitForSelector("#board .arrow.best");
    assert.match(await page.textContent("#score"), /\d\.\d\d/);
    await tab.press(" ");
    await tab.sees("#lines li", /^\S+?2\. /);
    await tab.setUp("W:WKa1,Kc1:Bh6", "czech");
    await tab.sees("#certainty", /^Tables: White wins in \d/);
    await tab.newGame({ role: "analyse" });
    await tab.sees("#search-info", "Depth");

    const threads = () => readdirSync(`/proc/${server.pid}/task`).length;
    assert.ok(threads() > 2);
    await page.close();
    for (let tries = 0; threads() > 2; tries += 1) await pause(10, assert.ok(tries < 1500));
  },
  { analysis: true },
);

visit("a review marks the blunders as annotate does", async (tab, page) => {
  const game = '[Variant "czech"]\n[FEN "W:Wa1,c3:Bb6"]\n1. c3-b4 b6-a5 2. a1-b2 a5xa1 *';
  await tab.paste(game);
  await page.click("#review-start");
  await page.waitForSelector("#graph:not([hidden])");
  const marked = (text) => text.match(/[a-h]\d[?!]+/g);
  assert.deepEqual(marked(await tab.pdn()), marked(orloj(["annotate", "-", ...FLAGS], game)));
  await page.click("#mistakes .blunder:enabled");
  await tab.sees("#moves [aria-current]", "c3-b4??");
  await tab.sees("#board .badge", "??");
  await tab.sees("#moves .annotations", /Blunder\. \S+ was better\.1\. /);
});

visit("a reload or a restart loses no game, and two tabs keep theirs apart", async (first) => {
  let own = await startServer();
  try {
    const tab = await Tab.open(first.page.context(), own.address);
    await tab.newGame({ role: "white", level: 1, minutes: 30, increment: 0 });
    await tab.click("c3d4");
    await tab.sees("#moves .move:nth-child(3)", /./);
    const played = await tab.mainLine();
    const other = await Tab.open(first.page.context(), own.address);
    assert.deepEqual(await other.mainLine(), []);
    await other.newGame({ role: "analyse", variant: "gothic" });
    await other.click("d2d3");
    await other.sees("#moves", "d2-d3");
    await other.page.close();

    await tab.page.reload();
    await tab.sees("#bottom-clock.running", /^29:/);
    assert.deepEqual(await tab.mainLine(), played);
    await own.stop("SIGKILL");
    await tab.press("h");
    await tab.sees("#banner", "not running");
    assert.equal(await tab.count("time.running"), 0);
    own = await startServer(undefined, own.port);
    await tab.sees("#status", "Your move");
    assert.deepEqual(await tab.mainLine(), played);
    await tab.press("g");
    await tab.page.click("#stored-games .game:has-text('Gothic')");
    await tab.sees("#moves", "d2-d3");
  } finally {
    await own.stop();
  }
}, { expected: /ERR_CONNECTION_REFUSED .*\/api\// });

visit("what the first release stored opens whole", async (tab, page) => {
  const fixture = readFileSync(new URL("../released/fixtures/browser.json", import.meta.url));
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage[key] = JSON.stringify(value);
  }, JSON.parse(fixture));
  await page.reload();
  await page.waitForSelector("#board .piece");
  assert.equal(await page.getAttribute("html", "lang"), "cs");
  await tab.press("g");
  await page.click("#stored-games .game:has-text('Žižkov')");
  await tab.sees("#top-name", "Žižkov");
  const saved = (await tab.pdn()).replace(/\s+/g, " ");
  const moves = "1. c3-d4 {Bold.} 1... f6-g5?! (1... b6-a5 2. b2-c3) 2. b2-c3 *";
  assert.match(saved, /\[Event "Přebor"\].*\[Result "0-1"\]/);
  assert.equal(saved.split("] ").at(-1).trim(), moves);
});

visit(
  "by keyboard alone: a move, a hint, a take-back, resigning and losing on time",
  async (tab, page) => {
    await tab.press("b", "Enter", "ArrowUp", "ArrowRight", "Enter", "Escape");
    await tab.sees("#moves .move:nth-child(3)", /./);
    assert.equal((await tab.mainLine())[0], "c3-d4");
    await tab.press("t", "h");
    await page.waitForSelector("#board .arrow.best");
    assert.deepEqual(await tab.mainLine(), []);
    await tab.press("m", ..."c3-e5", "Enter");
    await tab.sees("#notice", "A man steps only one square");
    await page.focus("#resign");
    await tab.press("Enter", "Enter");
    await tab.sees("#status", "White resigned");

    await tab.newGame({ role: "black", level: 1, minutes: 0.05, increment: 0 });
    await tab.sees("#status", "Black ran out of time");
    assert.match(await tab.pdn(), /\[Result "1-0"\]/);
  },
  { expected: REFUSED },
);

visit("the Hint button shows a legal move, also after moves and a take-back", async (tab, page) => {
  await tab.setUp("W:Wa1,a3:Bh6,h8", "czech");
  await tab.newGame({ button: "#play-from-here", role: "white", level: 1 });
  await tab.click("a1b2");
  await tab.sees("#moves .move:nth-child(3)", /./);
  await page.click("#hint");
  await page.waitForSelector("#board .arrow.best");
  const hinted = () => page.getAttribute("#board .arrow polyline", "points");
  assert.match(await hinted(), /^(150,650|50,550) /);

  // A hint that is still being searched for is not one for the earlier position.
  await tab.press("ArrowLeft");
  const search = page.waitForRequest("**/api/search");
  const isOver = Promise.race(["requestfailed", "requestfinished"].map((event) =>
    page.waitForEvent(event, async (request) => request === (await search)).catch(() => {}),
  ));
  await tab.press("h", "t");
  await isOver;
  await tab.reaches("W:Wa1,a3:Bh6,h8");
  assert.equal(await tab.count("#board .arrow"), 0);
  await page.click("#hint");
  assert.match(await hinted(), /^(50,750|50,550) /);
});

visit("every button of every mode works in the middle of a game", async (tab, page) => {
  await tab.click("c3d4");
  await tab.sees("#moves .move:nth-child(3)", /./);
  const pressed = [];
  // Backwards, so that the buttons that step through the game come before those that shorten it.
  for (const mode of ["#mode-edit", "#mode-analyse", "#mode-play"]) {
    await page.click(mode);
    const ids = await page.locator("button[id]:visible").evaluateAll((all) => all.map((b) => b.id));
    for (const id of ids.reverse().filter((name) => name !== "editor-analyse")) {
      await page.click(mode);
      await page.click(`#${id}`, { force: true });
      if (["editor-play", "play-from-here"].includes(id)) await page.waitForSelector("[open]");
      if (id === "hint") await page.waitForSelector("#board .arrow.best");
      await tab.press("Escape");
      pressed.push(id);
    }
  }
  for (const id of ["editor-start", "review-start", "hint"]) assert.ok(pressed.includes(id), id);
});

visit("the right button draws an arrow and a ring", async (tab, page) => {
  for (const [from, to] of [["c3", "c6"], ["h8", "h8"]]) {
    await page.mouse.move(...(await tab.centre(from)));
    await page.mouse.down({ button: "right" });
    await page.mouse.move(...(await tab.centre(to)));
    await page.mouse.up({ button: "right" });
  }
  await page.waitForSelector('#board .mark.selected[data-square="h8"]');
  assert.equal(await page.getAttribute("#board .arrow polyline", "points"), "250,550 250,250");
  assert.equal(await tab.count("#board .arrow"), 1);
});

visit("the editor makes a position, and says what is wrong with one", async (tab, page) => {
  await tab.press("e");
  await page.click("#editor-clear");
  await tab.click("c3b8");
  await tab.sees("#editor-fault", "b8 is on its far rank");
  assert.ok(await page.isDisabled("#editor-analyse"));
  await tab.screenshot("editor");
  await tab.drag("b8", "a1");
  await page.click('#brushes [title="black king"]');
  await tab.click("h6");
  await page.selectOption("#editor-turn", "black");
  await page.click("#editor-analyse");
  await tab.reaches("B:Wa1,c3:BKh6");
}, { expected: REFUSED });

visit(
  "a phone, in Czech and in the dark",
  async (tab, page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await tab.sees("#status", "Jste na tahu");
    await tab.screenshot("phone-play");
    await page.tap("#mode-analyse");
    for (const square of ["c3", "d4"]) await page.touchscreen.tap(...(await tab.centre(square)));
    await tab.reaches(AFTER_C3_D4);
    await tab.sees("#search-info", "Hloubka");
    await tab.screenshot("phone-analysis", { fullPage: true });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.tap("#analysis");
    await page.fill("#typed-move", "b6-d4");
    await tab.press("Enter");
    await tab.sees("#notice", "Pole d4 je obsazené");
    const dark = await background();
    await page.tap("#theme");
    await page.tap("#language");
    await page.reload();
    await tab.sees("#status", "Black to move");
    assert.notEqual(await background(), dark);
  },
  { ...PHONE, locale: "cs-CZ", colorScheme: "dark", analysis: true, expected: REFUSED },
);

visit(
  "an error is put into Czech with all its parts",
  async (tab) => {
    await tab.paste('[Variant "czech"]\n[FEN "W:Wa1,c3:Bb4,d4"]\n1. a1-b2 *');
    await tab.sees("#open-fault", /Řádek 3: tah 1. a1-b2: skákání je povinné: c3x.5 nebo\sc3x.5/);
  },
  { locale: "cs-CZ", expected: /400 .*\/api\/pdn\/read/ },
);
