// My games: reloads, tabs, and what earlier releases stored.

import assert from "node:assert/strict";

import { fixtureItems } from "../model/storage.mjs";
import { UNREACHABLE, visit } from "./visit.mjs";

visit("a reload or a restart loses no game, and a new tab has its own", async (tab, page, own) => {
  await tab.newGame({ role: "white", minutes: 30, increment: 0 });
  await tab.play("c3d4");
  const played = await tab.mainLine();
  const other = await tab.another();
  assert.deepEqual(await other.mainLine(), []);
  await other.newGame({ role: "analyse", variant: "gothic" });
  await other.tryMove("d2d3");
  await other.page.close();

  await tab.reload();
  await tab.sees("#bottom-clock.running", /^29:/);
  assert.deepEqual(await tab.mainLine(), played);
  await own.stop("SIGKILL");
  await tab.press("h");
  await tab.sees("#banner", "not running");
  assert.equal(await tab.count("time.running"), 0);
  await own.restart();
  await tab.sees("#status", "Your move");
  assert.deepEqual(await tab.mainLine(), played);
  await tab.resume("Gothic");
  await tab.sees("#moves", "d2-d3");
}, { expected: UNREACHABLE, flags: ["--threads", "1"] });

visit("tabs share one game, and deleted is deleted", async (tab, page) => {
  await tab.setUp("W:Wa1,a3:Bh6,h8", "czech");
  await tab.newGame({ button: "#play-from-here", role: "white" });
  await tab.play("a1b2");
  const other = await tab.another();
  await other.resume("Orloj");
  await tab.sees("#status", "another tab");
  await other.play("a3b4");
  await tab.hasPlies(4);
  await page.bringToFront();
  await tab.play("b4a5");
  await other.hasPlies(6);
  assert.deepEqual(await other.mainLine(), await tab.mainLine());
  assert.equal((await tab.myGames()).length, 2, "the position, and the game");

  await other.page.bringToFront();
  await other.page.click("#games");
  await other.confirm("#stored-games [aria-current] .quiet");
  await tab.sees("#notice", "deleted");
  assert.deepEqual(await tab.mainLine(), []);
  await other.page.close();
  await tab.reload();
  assert.equal((await tab.myGames()).length, 1);
});

visit("My games dates, counts and finds games, even one with no moves", async (tab, page) => {
  const game = '[White "Žižkov"] [Variant "czech"] 1. c3-d4 (1. a3-b4 f6-g5 2. b4-a5) *';
  await tab.openGame(game);
  const [first] = await tab.myGames();
  assert.match(first, /moves: 1 /);
  await tab.openGame('[White "Absent"] [Result "0-1"] *');
  await tab.newGame({ role: "white" });
  await tab.confirm("#resign");
  await tab.newGame({ role: "white" });

  await page.evaluate(() => void (Date.now = () => 4e12));
  await tab.resume("Žižkov");
  await tab.press("End", "f");
  await tab.openGame(game);
  const rows = await tab.myGames();
  assert.deepEqual(rows.map((row) => row.split(" ")[0]), ["You", "Absent", "Žižkov"]);
  assert.equal(rows[2], first);
  await page.click("#games");
  await tab.screenshot("my-games");
  await page.fill("#games-filter", "zizk");
  assert.deepEqual(await tab.texts("#stored-games .game"), [first]);
});

visit("a full storage is said to be full, and loses nothing on the board", async (tab, page) => {
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.play("c3d4");
  await tab.sees("#banner", "cannot keep this game");
  assert.match(await tab.pdn(), /1\. c3-d4/);
  await page.evaluate(() => localStorage.clear());
  await tab.press("f");
  await page.waitForSelector("#banner", { state: "hidden" });
  assert.equal((await tab.myGames()).length, 1);
});

async function restore(tab, fixture) {
  const store = (items) => void Object.assign(localStorage, items);
  await tab.page.evaluate(store, fixtureItems(fixture));
  await tab.reload();
}

visit("what the first release stored opens whole", async (tab, page) => {
  await restore(tab, "browser.json");
  assert.equal(await page.getAttribute("html", "lang"), "cs");
  await tab.resume("Žižkov");
  await tab.sees("#top-name", "Žižkov");
  const saved = await tab.pdn();
  const moves = "1. c3-d4 {Bold.} 1... f6-g5?! (1... b6-a5 2. b2-c3) 2. b2-c3 *";
  assert.match(saved, /\[Event "Přebor"\].*\[Result "0-1"\]/);
  assert.equal(saved.split("] ").at(-1), moves);
});

visit("a game that the first release left unfinished goes on", async (tab, page) => {
  await restore(tab, "browser-played.json");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await tab.resume("level 2");
  await tab.press("p");
  await tab.sees("#bottom-clock.running", /^(29|30):/);
  await tab.play("a3b4");
  assert.deepEqual((await tab.mainLine()).slice(0, 3), ["a1-b2", "h8-g7", "a3-b4"]);
});
