// Playing a game: its record, the hint, the end, and taking back.

import assert from "node:assert/strict";

import { orloj } from "../server.mjs";
import { REFUSED, SITE, server, visit } from "./visit.mjs";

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
    await tab.click((await server.ask("position", { variant, fen })).routes[0].route);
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

visit("taking back after the end keeps the finished game", async (tab, page) => {
  await tab.setUp("W:Wc3:Bd4", "czech");
  await tab.newGame({ button: "#play-from-here", role: "white" });
  for (const takeBack of [() => page.click("#take-back"), () => tab.press("t")]) {
    await tab.click("c3e5");
    await tab.sees("#status", "White wins");
    await takeBack();
    await tab.sees("#notice", "The finished game is kept");
    await tab.sees("#status", "Your move");
  }
  await tab.reload();
  const finished = (await tab.myGames()).filter((row) => /1–0.*moves: 1 /.test(row));
  assert.equal(finished.length, 2);
});

visit("moves tried in mid-game are saved as variations", async (tab, page) => {
  await tab.setUp("W:Wa1,a3:Bh8", "czech");
  await tab.newGame({ button: "#play-from-here", role: "white" });
  await tab.play("a1b2");
  await tab.press("a");
  for (const move of ["b2c3", "g7h6"]) await tab.tryMove(move);
  assert.equal(await page.getAttribute("#promote", "aria-disabled"), "true");
  await tab.press("Home");
  await tab.tryMove("a3b4");
  await tab.press("p");
  await tab.confirm("#resign");
  await tab.sees("#status", "White resigned");
  const saved = await tab.pdn();
  assert.match(saved, /\[Result "0-1"\]/);
  const moves = "1. a1-b2 (1. a3-b4) 1... h8-g7 (1... h8-g7 2. b2-c3 g7-h6) *";
  assert.equal(saved.split("] ").at(-1), moves);
  assert.match((await tab.myGames())[0], /moves: 1 /);
});

visit("a double click confirms nothing", async (tab, page) => {
  await tab.play("c3d4");
  await tab.doubleClick("#resign");
  await page.waitForSelector("#resign.armed");
  await tab.sees("#status", "Your move");
  await page.click("#games");
  await tab.doubleClick("#stored-games .quiet");
  await page.waitForSelector("#stored-games .armed");
  await tab.press("Escape");
  await tab.openGame("1. a3-b4 *");
  await tab.press("End");
  await tab.doubleClick("#delete");
  assert.deepEqual(await tab.mainLine(), ["a3-b4"]);
  await page.click("#delete");
  assert.deepEqual(await tab.mainLine(), []);
});

visit(
  "by keyboard alone: a move, a hint, a take-back, resigning and losing on time",
  async (tab, page) => {
    await tab.press("b", "Enter", "ArrowUp", "ArrowRight", "Enter", "Escape");
    await tab.hasPlies(2);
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
  await tab.play("a1b2");
  await page.click("#hint");
  await page.waitForSelector("#board .arrow.best");
  const hinted = () => page.getAttribute("#board .arrow polyline", "points");
  assert.match(await hinted(), /^(150,650|50,550) /);
  if (SITE) return;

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
  await tab.play("c3d4");
  const pressed = [];
  // Backwards, so that the buttons that step through the game come before those that shorten it.
  for (const mode of ["#mode-analyse", "#mode-play", "#mode-edit"]) {
    await page.click(mode);
    const ids = await page.locator("button[id]:visible").evaluateAll((all) => all.map((b) => b.id));
    for (const id of ids.reverse().filter((name) => !/^mode-|editor-analyse/.test(name))) {
      await page.dispatchEvent(mode, "click");
      await page.click(`#${id}`, { force: true });
      if (/editor-play|play-from-here|save/.test(id)) await page.waitForSelector("[open]");
      if (id === "hint") await page.waitForSelector("#board .arrow.best");
      await tab.press("Escape");
      pressed.push(id);
    }
  }
  for (const id of ["editor-start", "review-start", "hint"]) assert.ok(pressed.includes(id), id);
});
