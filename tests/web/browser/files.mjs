// Opening positions and games, and saving them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

import { AFTER_C3_D4, REFUSED, UNREACHABLE, downloadsPath, until, visit } from "./visit.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const TWO_GAMES = `[White "First"]\n[Variant "gothic"]\n1. d2-d3 *

[Event "Přebor"]\n[White "${MARKUP}"]\n[Black "Žižkov"]\n[Result "0-1"]\n[Variant "czech"]
1. c3-d4 {${MARKUP}} f6-g5 (1... b6-a5 2. b2-c3) 2. b2-c3 0-1\n`;

visit(
  "a PDN file: a game is picked, its text stays text, and it is saved whole",
  async (tab, page) => {
    await page.click("#open");
    const buffer = Buffer.from(`\ufeff${TWO_GAMES}`, "utf16le");
    await page.setInputFiles("#open-file", { name: "club.pdn", mimeType: "text/plain", buffer });
    await tab.sees("#open-count", "2 of 2");
    await tab.screenshot("picker");
    await page.fill("#open-filter", "ZIZKOV prebor");
    await tab.sees("#open-count", "1 of 2");
    await page.click("#open-games .game");
    await tab.sees("#bottom-name", MARKUP);
    assert.deepEqual(await tab.texts("#moves .comment"), [MARKUP]);
    assert.equal(await tab.count("main img, dialog img:not(#diagram-picture)"), 0);
    await tab.press("ArrowRight");
    await tab.reaches(AFTER_C3_D4);
    await tab.press("ArrowRight", "Shift+ArrowDown", "End");
    await tab.sees("#moves .variation [aria-current]", "2. b2-c3");
    await tab.press("Home", "End");
    await tab.click("g5h4");
    await tab.sees("#moves [aria-current]", "g5-h4");
    const saved = await tab.pdn();
    assert.match(saved, /\[Black "Žižkov"\] \[Result "0-1"\]/);
    assert.ok(saved.includes(`1. c3-d4 {${MARKUP}} 1... f6-g5 (1... b6-a5 2. b2-c3) 2. b2-c3`));
    assert.ok(saved.endsWith("2. b2-c3 (2. b2-c3 g5-h4) *"), "a finished game grows no longer");

    await tab.paste("W:Wa1,a1:Bh8");
    await tab.sees("#open-fault", "a1 is used twice");
  },
  { expected: REFUSED },
);

visit("a file that may be misread says so", async (tab, page) => {
  await page.click("#open");
  const buffer = Buffer.from('[White "\x8eel"]\n[Result "3:1"]\n1. c3-d4 *', "latin1");
  await page.setInputFiles("#open-file", { name: "old.pdn", mimeType: "text/plain", buffer });
  await tab.sees("#bottom-name", "Žel");
  await tab.sees("#notice", /Line 2: the Result tag says "3:1".*\s.*read as Windows-1250/);
});

visit("a variation with a null move is shown, analysed and saved", async (tab, page) => {
  await tab.openGame("1. c3-d4 f6-g5 (1... -- 2. d4-c5) 2. b2-c3 *");
  await tab.press("ArrowRight", "ArrowRight", "Shift+ArrowDown");
  await tab.sees("#status", "White to move");
  await tab.press("End");
  await tab.tryMove("b6d4");
  const shown = ["1… --", "2. d4-c5", "b6xd4"];
  assert.deepEqual(await tab.variations(), shown);
  assert.equal(await page.getAttribute("#promote", "aria-disabled"), "true");
  const [saved, fen] = [await tab.pdn(), await tab.fen()];
  await tab.newGame({ button: "#play-from-here", role: "white" });
  await tab.reaches(fen);
  await tab.openGame(saved);
  assert.deepEqual([(await tab.mainLine()).length, await tab.variations()], [3, shown]);
});

visit("an edited game keeps its result, and its PlyCount is right", async (tab, page) => {
  await tab.openGame('[Result "2-0"] [PlyCount "3"] 1. c3-d4 f6-g5 (1... b6-a5) 2. b2-c3 2-0');
  await tab.press("End");
  await tab.confirm("#delete");
  assert.match(await tab.pdn(), /\[Result "(2|1)-0"\].*\[PlyCount "2"\].* f6-g5 \(/);
  await tab.press("Shift+ArrowDown");
  await tab.tryMove("b2c3");
  await page.click("#promote");
  const saved = await tab.pdn();
  assert.match(saved, /\[Result "(2|1)-0"\].*\[PlyCount "3"\]/);
  assert.ok(saved.endsWith("1. c3-d4 b6-a5 (1... f6-g5) 2. b2-c3 *"), saved);
});

visit("the result, date and round are edited, and the game downloads", async (tab, page) => {
  await tab.openGame("1. c3-d4 *");
  await page.click("#save");
  await page.fill("#save-Date", "31. 13. 2026");
  await tab.sees("#save-fault", "Write the date as");
  await page.fill("#save-Date", "1. 3. 2026");
  await page.fill("#save-Round", "4");
  await page.fill("#save-White", 'Žižkov "A"');
  await page.selectOption("#save-result", "1/2-1/2");
  await tab.screenshot("save");
  await page.click("#save-form .primary");
  const downloaded = () =>
    readdirSync(downloadsPath, { recursive: true })
      .filter((name) => !/\.(part|crdownload)$/.test(name))
      .map((name) => readFileSync(`${downloadsPath}/${name}`, "utf8"))
      .join("");
  await until(() => downloaded().includes("c3-d4"));
  const tags = ['Date "2026.03.01"', 'Round "4"', 'White "Žižkov \\"A\\""', 'Result "1/2-1/2"'];
  for (const tag of tags) assert.ok(downloaded().includes(`[${tag}]`), downloaded());
  await tab.reload();
  await tab.sees("#details", "2026.03.01 · Round 4");
  await tab.sees("#moves .result", "½–½");
});

visit("a pasted FEN names its rule set, and another can be chosen", async (tab, page) => {
  const paste = (text) =>
    page.evaluate((data) => {
      const clipboardData = { getData: () => data };
      document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
    }, text);
  await paste("W:Wb6:Bf6,c7");
  await tab.sees("#notice", "Opened as Czech Draughts.");
  await tab.screenshot("pasted");
  await page.selectOption("#reading-variant", "czech-federation");
  await tab.sees("#rules", "federation");
  await tab.click("b6d8");
  await tab.reaches("B:WKd8:Bf6");
  assert.ok(await page.isHidden("#reading"));

  // The dialog's last choice does not bind a paste.
  await tab.setUp("W:Wa1:Bh8", "czech");
  await paste("W:Wa2:Bh8");
  await tab.sees("#notice", "Opened as Gothic Checkers.");
  await page.selectOption("#reading-variant", "czech");
  await tab.sees("#notice", "light square");
  assert.equal(await page.inputValue("#reading-variant"), "gothic");
}, { expected: REFUSED });

visit("a lone FEN tag is read under the rule set in use, if that takes it", async (tab) => {
  await tab.setUp("W:Wa1:Bh8", "czech");
  await tab.openGame('[FEN "W:Wb6:Bf6,c7"]');
  await tab.sees("#notice", "Opened as Czech Draughts.");
  await tab.openGame('[FEN "W:Wa2:Bh8"]');
  await tab.sees("#notice", "Opened as Gothic Checkers.");
}, { expected: /status 400 .*\/api\/(position|pdn\/read)/ });

visit("Save shows the result that the last position gives", async (tab, page) => {
  await tab.openGame('[FEN "W:Wc3:Bd4"] 1. c3xe5 *');
  assert.match(await tab.pdn(), /\[Result "1-0"\]/);
  assert.equal(await page.inputValue("#save-result"), "1-0");
});

visit("Save works again once the server is back", async (tab, page, own) => {
  await tab.openGame("1. c3-d4 *");
  await own.stop("SIGKILL");
  await page.click("#save");
  await tab.sees("#save-fault", "not running");
  await own.restart();
  await until(async () => (await page.inputValue("#save-text")).includes("1. c3-d4"));
  assert.equal(await page.textContent("#save-fault"), "");
}, { expected: UNREACHABLE, flags: ["--threads", "1"] });
