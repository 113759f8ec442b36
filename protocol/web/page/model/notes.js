// What is written about moves: comments and marks, by a person or by the review.

import { COMMANDS, NAG_MARKS, commentTexts } from "../../../pages/widgets/notation.js";
import { isRecorded } from "./game.js";
import { childFor, pathTo } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("../engine/api.js").Verdict} Verdict */
/**
 * @typedef {object} Review
 * @property {Verdict} start
 * @property {Node["accuracy"]} accuracy
 * @property {{
 *   verdict: Verdict, eval: string, mark: string, better: import("./tree.js").Step[],
 *   refutation?: import("./tree.js").Step[],
 * }[]} moves
 */

/** @param {Node} node */
export const hasNotes = ({ before, comments, mark, nags }) =>
  [before, comments, mark, nags].some((note) => note?.length);

/** @param {Node} node */
export const commentOf = (node) => commentTexts(node.comments).join("\n");

/**
 * Commands such as a score stay, and none can be typed.
 * @param {Node} node
 * @param {string} text
 */
export function setComment(node, text) {
  const commands = node.comments?.join("").match(COMMANDS) ?? [];
  node.comments = [text.trim().replaceAll("[%", "[ %"), ...commands].filter(Boolean);
}

/**
 * A person's mark, else the review's.
 * @param {Node} node
 */
export function markOf({ mark, nags = [], flaw = "" }) {
  return mark || nags.map((nag) => NAG_MARKS[nag]).find(Boolean) || flaw;
}

/**
 * Replaces whatever mark the move has.
 * @param {Node} node
 * @param {string} mark Empty for none.
 */
export function setMark(node, mark) {
  const nags = node.nags?.filter((nag) => !NAG_MARKS[nag]);
  if (node.route) Object.assign(node, { mark, nags, flaw: undefined });
}

/**
 * Scores the record, and adds the better lines and the refutations as variations.
 * @param {import("./game.js").Game} game
 * @param {Node} tip Where the record ended when the review began. If that is gone, so is this.
 * @param {Review} review
 */
export function applyReview(game, tip, { start, accuracy, moves }) {
  if (!isRecorded(game, tip)) return;
  Object.assign(game.root, { verdict: start, accuracy });
  pathTo(tip).forEach((node, index) => {
    const { verdict, mark, better, refutation = [], ...move } = moves[index];
    Object.assign(node, { verdict, eval: move.eval, flaw: mark || undefined, better: better[0] });
    if (node.parent) better.reduce(childFor, node.parent);
    refutation.reduce(childFor, node);
  });
}
