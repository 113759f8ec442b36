// What a person types into a game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { commentOf, setComment } from "../../../protocol/web/page/model/notes.js";
import { pdnDate } from "../../../protocol/web/page/model/tags.js";

test("a date is read as people write it", () => {
  for (const [typed, date] of [
    ["2026-3-1", "2026.03.01"],
    ["1. 3. 2026", "2026.03.01"],
    ["2026", "2026.??.??"],
    ["3.2026", "2026.03.??"],
    ["2026.??.??", "2026.??.??"],
    ["", "????.??.??"],
    ["1/3/2026", null],
    ["1.3.26", null],
    ["2026.13.01", null],
    ["March", null],
  ]) {
    assert.equal(pdnDate(typed), date, typed);
  }
});

test("a comment stays text at each keystroke, beside the commands that were there", () => {
  const node = { comments: ["[%eval +0.20] Old"] };
  for (const typed of ["[%eval 9]", "[%eval 9] or", "[%eval 9] or so"]) setComment(node, typed);
  assert.deepEqual(node.comments, ["[ %eval 9] or so", "[%eval +0.20]"]);
  assert.equal(commentOf(node), "[ %eval 9] or so");
});
