// Each version of the stored games opens whole.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Library } from "../../../protocol/web/page/model/library.js";
import { pathTo } from "../../../protocol/web/page/model/tree.js";
import { Storage, fixtureItems } from "./storage.mjs";

/** Each move with its notes, and what follows it: in brackets, unless that is the record. */
function treeText(game, node = game.root) {
  const texts = node.children.map((child) => {
    const notes = [child.mark, child.comments, child.verdict && "scored", child.left && "timed"];
    const text = [child.text, ...notes, treeText(game, child)].filter(Boolean).join(" ");
    return pathTo(game.tip).includes(child) ? text : `(${text})`;
  });
  return texts.join(" ");
}

const summaryOf = ({ game, node }) =>
  `${game.variant} ${game.result} ${game.reason} at ${node.text || "start"}: ${treeText(game)}`;

const POSITION = "czech * none at start: ";
const GOTHIC = "gothic * none at e7-e6: d2-d3 d7-d6 (e7-e6)";
const UNFINISHED = "czech * none at a3-b4: a1-b2 timed h8-g7 timed (b2-c3) (a3-b4)";
const RESIGNED = "czech 0-1 resignation at g7-h6: a1-b2 scored h8-g7 scored";
const FIXTURES = {
  "browser.json": ["czech 0-1 none at start: c3-d4 Bold. f6-g5 ?! b2-c3 (b6-a5 (b2-c3))"],
  "browser-played.json": [UNFINISHED, POSITION, GOTHIC, `${RESIGNED} (b2-c3 (g7-h6))`, POSITION],
  "browser-2.json": [UNFINISHED, GOTHIC, `${RESIGNED} (b2-c3 (g7-h6 ?! Žižkov))`, POSITION],
};

const libraryOf = (localStorage) => new Library({ localStorage, sessionStorage: new Storage() });

for (const [name, summaries] of Object.entries(FIXTURES)) {
  test(`${name} opens whole, and is the same once it has been looked at`, () => {
    const items = fixtureItems(name);
    const library = libraryOf(new Storage(items));
    assert.deepEqual(library.list().map(summaryOf), summaries);
    for (const { game } of library.list()) library.sync(library.open(game.id), true);
    assert.deepEqual(library.list().map(summaryOf), summaries);
    for (const { game, time } of library.list()) {
      const stored = JSON.parse(items[`orloj.game.${game.id}`]);
      assert.deepEqual([game.tags, game.match, time], [stored.tags, stored.match, stored.time]);
    }
  });
}

test("a game of a later version, or a damaged one, is passed over and left as it is", () => {
  const [, text] = Object.values(fixtureItems("browser.json"));
  const items = {
    "orloj.game.later": JSON.stringify({ ...JSON.parse(text), version: 3 }),
    "orloj.game.cut": text.slice(0, 200),
    "orloj.game.empty": "{}",
  };
  const storage = new Storage(items);
  assert.deepEqual(libraryOf(storage).list(), []);
  assert.deepEqual({ ...storage }, items);
});
