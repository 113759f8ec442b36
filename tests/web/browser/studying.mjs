// The explorer, puzzles, diagrams and pages to print.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";

import { phone } from "./tab.mjs";
import { AFTER_C3_D4, FLAGS, SITE, downloadsPath, until, visit } from "./visit.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const SHOT = "W:Wc1,g1,d2,h2,c3,e3,a5:Be5,f6,h6,a7,e7,b8,h8";
const CLUB = [
  ["Novák, Jan", MARKUP, "1. c3-b4 f6-e5 2. g3-h4 e7-f6 1-0"],
  ["Jan Novak", "Dvořák", "1. g3-h4 f6-e5 2. c3-b4 b6-a5 1/2-1/2"],
  ["Dvořák", "Slip", "1. c3-d4 f6-e5 2. a3-b4 *"],
  ["NOVÁK Jan", "Dvořák", "1. a3-b4 b6-c5 2. b4-a5 d6-e5 3. b2-a3 0-1"],
].map(
  ([white, black, moves]) => `[White "${white}"] [Black "${black}"] [Variant "czech"] ${moves}\n`,
);

const fileOf = (text) => ({ name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(text) });

async function saved(action) {
  for (const name of readdirSync(downloadsPath)) rmSync(`${downloadsPath}/${name}`);
  await action();
  const whole = () =>
    readdirSync(downloadsPath).filter((name) => !/\.(part|crdownload)$/.test(name));
  const path = () => `${downloadsPath}/${whole()[0]}`;
  await until(
    () =>
      whole().length === readdirSync(downloadsPath).length && whole()[0] && statSync(path()).size,
  );
  return readFileSync(path(), "utf8");
}

visit(
  "the explorer shows the book, a club's games and a player's repertoire",
  async (tab, page) => {
    await tab.press("a", "x");
    await page.locator("#explorer-moves button", { hasText: "c3-d4" }).click();
    await tab.reaches(AFTER_C3_D4);
    await tab.press("Home");
    await page.setInputFiles("#explorer-files", fileOf(CLUB.join("")));
    await tab.sees("#explorer-summary", "3 of 3");
    await tab.sees("#explorer-faults", "club.pdn, game 3: Line 3");
    for (const move of ["g3h4", "f6e5", "c3b4"]) await tab.tryMove(move);
    if (!SITE) await tab.reload();
    await tab.sees("#explorer-orders", "1× 1. c3-b4 f6-e5 2. g3-h4");
    await tab.screenshot("explorer");
    await page.locator("#explorer-games button", { hasText: MARKUP }).click();
    await tab.sees("#top-name", MARKUP);
    await tab.sees("#moves [aria-current]", "g3-h4");
    assert.equal(await tab.count("main img"), 0);
    await page.fill("#explorer-player", "novak");
    await tab.press("Enter");
    await tab.sees("#explorer-person", "Merged as one person: Novák, Jan (1); Jan Novak (1)");
    await page.click("#explorer-repertoire");
    await tab.sees("#repertoire", "As White (games: 3)");
    await tab.screenshot("repertoire");
    await page.locator("#repertoire .line", { hasText: "3. b2-a3?" }).click();
    await tab.sees("#moves [aria-current]", "d6-e5");
  },
);

visit(
  "the explorer says when a restart has lost its games",
  async (tab, page, server) => {
    await tab.press("a", "x");
    await page.setInputFiles("#explorer-files", fileOf(CLUB[0]));
    await tab.sees("#explorer-summary", "1 of 1");
    await server.stop();
    await server.restart();
    await tab.tryMove("c3d4");
    await tab.sees("#notice", "no longer holds these games");
    await tab.sees("#explorer-summary", "Add your own games");
  },
  { flags: FLAGS, expected: /status 400 .*\/api\/explorer$/ },
);

visit("a puzzle from one's own game is tried, solved and remembered", async (tab, page) => {
  await tab.press("u");
  await tab.sees("#puzzle-count", "0 of 200");
  await page.setInputFiles(
    "#puzzle-files",
    fileOf(`[White "${MARKUP}"] [FEN "${SHOT}"] 1. g1-f2 *`),
  );
  await tab.reaches(SHOT);
  await tab.sees("#puzzle-source", MARKUP);
  const solve = async () => {
    await tab.play("a5b6");
    await tab.sees("#puzzle-feedback", "Right");
    await tab.play("e3d4");
    await page.locator("#board .mark.movable").waitFor();
    await tab.click("d2f8");
  };
  await tab.click("g1f2");
  await tab.sees("#puzzle-feedback", "not it");
  await tab.screenshot("puzzle");
  await solve();
  await tab.sees("#puzzle-feedback", "will come again");
  await tab.reload();
  await tab.reaches(SHOT);
  await tab.sees("#puzzle-count", "0 of 1");
  await solve();
  await tab.sees("#puzzle-count", "1 of 1");
  assert.match(await saved(() => page.click("#puzzle-sheet")), /&#60;img src=x.*1\. a5-b6!/s);
  assert.deepEqual(await tab.myGames(), []);
});

visit(
  "puzzles leave the game as it was, and show their solution",
  async (tab, page) => {
    await tab.play("c3d4");
    const fen = await tab.fen();
    await page.click("#mode-puzzle");
    await page.click("#puzzle-solution");
    await page.locator("#puzzle-next.primary").waitFor();
    await tab.screenshot("puzzle-phone", { fullPage: true });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.click("#mode-play");
    await tab.reaches(fen);
  },
  phone(360),
);

visit("a diagram is saved as SVG and as PNG", async (tab, page) => {
  await tab.press("d");
  await page.fill("#diagram-caption", MARKUP);
  await page.check("#diagram-monochrome");
  assert.match(await saved(() => page.click("#diagram-svg")), /board-edge.*&#60;img src=x/s);
  assert.match(await saved(() => page.click("#diagram-form .primary")), /^.PNG/);
  await tab.screenshot("diagram");
});

visit("a review gives the accuracy and a page to print", async (tab, page) => {
  await tab.openGame(
    '[White "Sparta"] [Black "Klub přátel české dámy v Praze"] [FEN "W:Wc3:Be5"] ' +
      '[Variant "czech"] 1. c3-d4 {Hm} e5xc3 0-1',
  );
  await page.click("#review-start");
  await tab.sees("#mistakes", /Sparta\s*accuracy\s\d+%/);
  assert.ok(await page.locator("#review").evaluate((card) => card.scrollWidth <= card.clientWidth));
  assert.match(await saved(() => page.click("#review-page")), /"Sparta".*"Hm".*"mark":"\?\?"/s);
});

visit(
  "the engine declines a draw at the start, and takes one when it is behind",
  async (tab, page) => {
    await page.click("#offer-draw");
    await tab.sees("#notice", "declines");
    await tab.setUp("W:Wa1,c1,e1,g1:Bb8", "czech");
    await tab.newGame({ button: "#play-from-here", role: "white", level: 10 });
    await page.click("#offer-draw");
    await tab.sees("#status", "Draw by agreement");
  },
);
