// The engine's lines, the review, and what a person writes about moves.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";

import { orloj } from "../server.mjs";
import { FLAGS, SITE, flagsWith, newFolder, server, tables, until, visit } from "./visit.mjs";

const ANALYSING = { analysis: true };
// Each move is forced, and the game ends before the position does.
const FINISHED = '[Variant "czech"] [FEN "W:Wc3:Bd4,f6,g7"] [Result "0-1"] 1. c3xe5 *';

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
    if (SITE) return;

    await tab.setUp("W:WKa1,Kc1:Bh6", "czech");
    await tab.sees("#certainty", /^Tables: White wins in \d/);
    await tab.newGame({ role: "analyse" });
    await tab.sees("#search-info", "Depth");

    const threads = () => readdirSync(`/proc/${server.pid}/task`).length;
    assert.ok(threads() > 2);
    await page.close();
    await until(() => threads() <= 2);
  },
  { analysis: true },
);

visit("a review marks moves as annotate does, and is saved with its scores", async (tab, page) => {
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

  // PDN's score does not say that the tables vouch for a draw.
  const scores = (await tab.texts("#moves small")).map((text) => text.replace("½–½", "0.00"));
  const curve = () => page.getAttribute("#curve polygon", "points");
  const drawn = (await curve()).split(" ").slice(3);
  await tab.openGame(await tab.pdn());
  assert.equal(await tab.count("#moves .comment"), 0, "the copy is on the board");
  assert.deepEqual(await tab.texts("#moves small"), scores);
  assert.deepEqual([scores.length, (await curve()).split(" ").slice(3)], [4, drawn]);
  await tab.sees("#mistakes .blunder:enabled", "Blunder");
});

visit("deleting moves ends a review, and brings in no line of the engine's", async (tab, page) => {
  const held = new Promise((hold) => page.route("**/api/review", hold));
  await tab.openGame('[FEN "W:Wa1,c3:Bb6"] 1. c3-b4 b6-a5 (1... b6-c5) 2. a1-b2 *');
  await page.click("#review-start");
  const route = await held;
  await tab.press("End");
  await tab.tryMove("a5a1");
  await tab.sees("#review-start", "Stop");
  await tab.press("Home", "ArrowRight", "ArrowRight");
  await tab.confirm("#delete");
  await tab.sees("#review-start", "Review this game");
  await route.continue().catch(() => {});
  assert.deepEqual([await tab.mainLine(), await tab.variations()], [["c3-b4"], ["1… b6-c5"]]);
  assert.doesNotMatch(await tab.pdn(), /%eval/);
}, { needsServer: true });

visit("a line past a finished game's last move is a variation", async (tab, page) => {
  await tab.openGame(FINISHED);
  await page.click('#lines [data-step="1"]');
  await tab.sees("#moves .variation [aria-current]", "f6xd4");
  assert.deepEqual(await tab.mainLine(), ["c3xe5"]);
  assert.match(await tab.pdn(), /\[Result "0-1"\].* 1\. c3xe5 \(1\. c3xe5 f6xd4\) \*$/);
}, ANALYSING);

visit("a line is played at the release, and Space is for the best move", async (tab, page) => {
  await tab.openGame(FINISHED);
  const start = await tab.fen();
  await page.hover('#lines [data-step="0"]');
  const { x, y } = await page.locator('#lines [data-step="0"]').boundingBox();
  await page.mouse.down();
  assert.equal(await tab.fen(), start);
  await page.mouse.move(x + 60, y + 5);
  await page.mouse.up();
  assert.equal(await tab.fen(), start);

  await page.click("#flip");
  await tab.press(" ");
  await tab.sees("#moves [aria-current]", "c3xe5");
  assert.equal(await tab.count("body.flipped"), 1);
}, ANALYSING);

visit("the way forward stands beside a waiting best move", async (tab, page) => {
  await tab.setUp("W:WKc1,a3:Bc5", "czech");
  await tab.sees("#lines li:first-child", /^#\d+1\. c1-/);
  await tab.sees("#lines .forward", "½–½Forward:1. a3-b4");
  await tab.screenshot("forward");
  await page.click("#lines .forward .step");
  await tab.sees("#moves [aria-current]", "a3-b4");
  await tab.sees("#lines li", "c5xa3");
  assert.equal(await tab.count("#lines .forward"), 0);

  // The same report with scores, which name the cost.
  const fields = { tab: "test", variant: "czech", fen: "W:WKc1,a3:Bc5", movetime: 50 };
  const report = await server.ask("search", fields);
  const scored = ({ steps }, cp) => ({ steps, cp, wdl: [300, 650, 50] });
  const [lines, progress] = [[scored(report.lines[0], 40)], scored(report.progress, 15)];
  const body = `${JSON.stringify({ ...report, lines, progress })}\n`;
  await tab.press("ArrowLeft");
  await tab.sees("#lines .forward", "½–½Forward:1. a3-b4");
  await page.route("**/api/search", (route) => route.fulfill({ body }));
  // Only a page that is loaded after the route is sure to take it.
  await tab.reload();
  await tab.sees("#lines .forward", "+0.15Forward, for 0.25:1. a3-b4");
  await tab.press("0");
  await tab.sees("#moves [aria-current]", "a3-b4");
}, { ...ANALYSING, needsServer: true });

visit("the page offers to build lacking tables, and then uses them", async (tab, page) => {
  await tab.setUp("W:WKa1,Kc1:BKh4", "czech");
  await tab.sees("#tables-build", "Build them");
  await tab.screenshot("lacking");
  await page.click("#tables-build");
  await until(async () => (await page.getAttribute("#tables-progress", "value")) > 0.02);
  await tab.screenshot("building");
  await tab.sees("#tables-build", "Stop");
  await page.click("#tables-build");
  await tab.sees("#certainty", "Tables:");
  assert.ok(await page.isHidden("#tables-lacking"));
}, { ...ANALYSING, flags: flagsWith(newFolder()) });

const someTables = newFolder();
cpSync(tables, someTables, { recursive: true, filter: (path) => !path.includes("-1m1k-") });

visit("the offer stands while tables of as many pieces are lacking", async (tab, page) => {
  await tab.setUp("W:WKa1,e1:BKh6", "czech");
  await page.locator("#tables-build").waitFor();
  await tab.setUp("W:WKa1,Kc1:BKh4", "czech");
  await tab.sees("#certainty", "Tables:");
  assert.ok(await page.isHidden("#tables-lacking"));
}, { ...ANALYSING, flags: flagsWith(someTables) });

visit("a position is proved, and the proof answers each move", async (tab, page) => {
  await tab.setUp("B:Wa1,c3,e3,g3:Bf6", "czech");
  await page.click("#prove");
  await tab.sees("#proof-text", "Proved: White wins");
  await tab.screenshot("proved");
  await page.click("#play-proof");
  await tab.sees("#proof-text", "The proof plays White.");
  await tab.tryMove("f6e5");
  await until(async () => (await tab.mainLine()).length === 2);
  await tab.press("Home");
  await tab.sees("#play-proof", "Play against the proof");
}, ANALYSING);

visit("a fifth search at once waits for its turn", async (tab, page, own) => {
  const fields = { variant: "gothic", movetime: 600_000 };
  const searches = [..."abcd"].map((name) => own.post("search", { ...fields, tab: name }));
  const others = await Promise.all(searches);
  const readers = others.map(({ body }) => body.getReader());
  await Promise.all(readers.map((reader) => reader.read()));
  await tab.press("a");
  await tab.sees("#search-info", "Waiting");
  await Promise.all(readers.map((reader) => reader.cancel()));
  await tab.sees("#search-info", "Depth");
  assert.equal(await page.textContent("#notice"), "");
}, { ...ANALYSING, flags: ["--threads", "1", "--hash", "1"] });

visit("comments and marks are written, kept and saved", async (tab, page) => {
  await tab.openGame("1. c3-d4 $2 {Old [%clk 0:05:00]} f6-g5 *");
  await tab.press("c", ..."Start", "Escape", "ArrowRight");
  assert.equal(await page.inputValue("#comment"), "Old");
  await page.fill("#comment", "Too <b>bold</b>");
  await page.click("#marks button:text-is('!?')");
  await tab.press("ArrowRight");
  for (const mark of ["!", "!"]) await page.click(`#marks button:text-is('${mark}')`);
  await tab.reload();
  assert.deepEqual(await tab.texts("#moves .comment"), ["Start", "Too <b>bold</b>"]);
  const moves = "{Start} 1. c3-d4!? {Too <b>bold</b>} {[%clk 0:05:00]} 1... f6-g5 *";
  assert.ok((await tab.pdn()).endsWith(moves), await tab.pdn());
});
