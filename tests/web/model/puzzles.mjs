// What the browser keeps about puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PuzzleProgress } from "../../../protocol/web/page/model/puzzle_progress.js";
import { Storage, fixtureItems } from "./storage.mjs";

const [A, B, C] = ["a", "b", "c"].map((fen) => ({ variant: "czech", fen }));

test("version 1 of the progress in puzzles opens whole", () => {
  const localStorage = new Storage(fixtureItems("browser-puzzles.json"));
  const progress = new PuzzleProgress({ localStorage });
  assert.deepEqual(
    progress.own.map((puzzle) => progress.resultOf(puzzle)),
    ["solved"],
  );
  assert.equal(progress.own[0].solution.length, 5);
});

test("two tabs keep each other's results, and the untried come first", () => {
  const browser = { localStorage: new Storage() };
  const [one, other] = [new PuzzleProgress(browser), new PuzzleProgress(browser)];
  one.record(A, "solved");
  other.record(B, "missed");
  other.record(A, "missed");
  assert.equal(one.add([C]) + other.add([C]), 1);
  assert.deepEqual(new PuzzleProgress(browser).queue([A, B, C]), [C, B, A]);
  assert.deepEqual(one.queue([A, B, C], C), [B, A, C]);
});
