// Positions and games as links.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";

import { AFTER_C3_D4, visit } from "./visit.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const packed = (text) => `game=${deflateSync(text).toString("base64url")}`;

visit("a link brings a game with its notes, or a position, to another tab", async (tab, page) => {
  await tab.openGame(`[White "${MARKUP}"] [Variant "czech"] 1. c3-d4 {Žluť} f6-g5 (1... b6-a5) *`);
  await tab.press("ArrowRight");
  await page.click("#link");
  await page.waitForFunction(() => document.getElementById("link-game").value);
  await tab.screenshot("link");
  const links = await Promise.all(
    ["#link-game", "#link-position"].map((id) => page.inputValue(id)),
  );
  await page.evaluate(() => localStorage.clear());
  const other = await tab.another(links[0]);
  await other.sees("#bottom-name", MARKUP);
  await other.reaches(AFTER_C3_D4);
  assert.match(await other.pdn(), /1\. c3-d4 \{Žluť\} 1\.\.\. f6-g5 \(1\.\.\. b6-a5\)/);
  assert.equal(await other.page.evaluate(() => location.hash), "");
  await (await tab.another(links[1])).reaches(AFTER_C3_D4);
});

visit("a link is followed in a tab that was left at a puzzle", async (tab, page) => {
  await tab.press("u");
  await tab.sees("#puzzle-count", "of 200");
  const address = page.url();
  await page.goto(`${address}?from-the-club#variant=czech&fen=${AFTER_C3_D4}`);
  await tab.reaches(AFTER_C3_D4);
  await page.waitForTimeout(1000);
  assert.equal(await tab.fen(), AFTER_C3_D4);
});

visit(
  "a bad or oversized link says so, and changes no game",
  async (tab, page) => {
    await tab.play("c3d4");
    const [games, fen] = [await tab.myGames(), await tab.fen()];
    for (const [fragment, cause] of [
      [packed("1. c3-d4 f6-g5 *").slice(0, -9), "damaged or cut short"],
      [packed(" ".repeat(2 ** 22)), "too much for a link"],
      [packed("1. c3-d4 f6-e5 2. a3-b4 *"), "capturing is compulsory"],
      [`game=${"A".repeat(70_000)}`, "too much for a link"],
      [`variant=${MARKUP}&fen=W:Wa1:Bh8`, "<img src=x"],
      ["variant=czech&fen=W:Wa1,a1:Bh8", "used twice"],
    ]) {
      await page.evaluate((text) => (location.hash = text), fragment);
      await tab.sees("#notice", cause);
    }
    assert.deepEqual([await tab.myGames(), await tab.fen()], [games, fen]);
  },
  { expected: /status 400 .*\/api\/position$/ },
);
