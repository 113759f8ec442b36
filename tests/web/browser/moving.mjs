// Making moves on the board, and setting up positions.

import assert from "node:assert/strict";

import { MANY_ROUTES } from "../server.mjs";
import { REFUSED, SITE, server, visit } from "./visit.mjs";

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
  assert.deepEqual(await tab.variations(), ["1. c1xa3xc5"]);
  await page.click("#promote");
  assert.deepEqual(await tab.mainLine(), ["c1xa3xc5"]);
  await tab.confirm("#delete");
  assert.deepEqual([await tab.mainLine(), await tab.variations()], [[], ["1. c1xe3xc5"]]);

  await tab.setUp("W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6", "gothic");
  await tab.click("e3g7");
  await tab.sees("#choices", "go hop by hop");
});

visit("a man is crowned in mid-capture, and moves hop by hop", async (tab, page) => {
  // With motion, which not every browser can be told to allow.
  await page.evaluate(() => void (window.matchMedia = () => ({ matches: false })));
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
});

visit("one of 82,537 routes is entered hop by hop, from small answers", async (tab, page) => {
  const { routes } = await server.ask("position", { variant: "gothic", fen: MANY_ROUTES });
  const { route, text } = routes.findLast((legal) => legal.route.startsWith("f3"));
  await tab.setUp(MANY_ROUTES, "gothic");
  for (const square of route.match(/../g)) {
    await page.waitForSelector(`#board .mark:is(.movable, .target)[data-square="${square}"]`);
    await tab.click(square);
  }
  await tab.hasPlies(1);
  assert.deepEqual(await tab.mainLine(), [text]);
  if (SITE) return;
  const sizes = await page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name, encodedBodySize }) => {
      return name.endsWith("/api/position") ? [encodedBodySize] : [];
    }),
  );
  assert.ok(sizes.length > 10 && Math.max(...sizes) < 50_000, `${sizes}`);
});

visit("a click or a drag that is illegal says why", async (tab) => {
  for (const [clicks, reason] of [
    ["a1", "This piece has no move."],
    ["b6", "White to move"],
    ["c3e5", "A man steps only one square"],
    ["c3c4", "light square"],
  ]) {
    await tab.click(clicks);
    await tab.sees("#notice", reason);
  }
  await tab.drag("c3", "b2");
  await tab.sees("#notice", "b2 is occupied");
  await tab.setUp("W:Wa1,c3:Bd4,h8", "czech");
  await tab.click("a1");
  await tab.sees("#notice", "You must capture: c3xe5");
}, { expected: REFUSED });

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

visit("a set-up outlasts a reload, and Play, Analyse and Save", async (tab, page) => {
  const setUp = async (fen) => {
    await page.click("#mode-edit");
    await page.fill("#editor-fen", fen);
    await page.waitForSelector(`#board .piece[data-square="${fen.slice(-2)}"]`);
  };
  await tab.play("c3d4");
  await setUp("W:Wa1:Bh2");
  await tab.reload();
  assert.equal(await page.inputValue("#editor-fen"), "W:Wa1:Bh2");
  await page.click("#mode-play");
  await page.click("#new-form .close");
  assert.equal(await page.inputValue("#editor-fen"), "W:Wa1:Bh2");
  await tab.newGame({ button: "#mode-play", role: "white" });
  await tab.reaches("W:Wa1:Bh2");

  await setUp("W:Wa1:Bh4");
  await page.click("#mode-analyse");
  await tab.reaches("W:Wa1:Bh4");
  await setUp("W:Wa1:Bh6");
  assert.match(await tab.pdn(), /\[FEN "W:Wa1:Bh6"\]/);

  await setUp("W:Wa1,a1:Bh6");
  await page.click("#mode-analyse");
  await tab.sees("#notice", "a1 is used twice");
  assert.equal(await page.inputValue("#editor-fen"), "W:Wa1,a1:Bh6");
  assert.equal((await tab.myGames()).length, 4);
}, { expected: REFUSED });
