// The games that the page holds, and the links that lead from each position to the next.

import { embeddedJson } from "../widgets/elements.js";
import { NAG_MARKS, resultText } from "../widgets/notation.js";

/**
 * @typedef {object} Annotations
 * @property {number[]} [nags]
 * @property {string[]} [comments]
 * @property {MoveLine[]} [variations]
 */
/** @typedef {Annotations & { moves: MoveNode[], commentsAfter?: string[] }} MoveLine */
/**
 * @typedef {object} Advice
 * @property {string} mark
 * @property {string} text
 * @property {number} from The mover's expected result with the best move, in percent.
 * @property {number} to And with the move played.
 * @property {string} score Of the better line.
 * @property {MoveLine} better
 */
/**
 * A position: the start, or the one after a move.
 * @typedef {object} GameNode
 * @property {string} fen
 * @property {string} [score]
 * @property {number} [value] White's expected result, from 0 to 1.
 * @property {string} [certain]
 * @property {string} [text] The move that led here.
 * @property {number} [ply] 1 for White's first move.
 * @property {string} [mark]
 * @property {boolean} [forced]
 * @property {Advice} [advice]
 * @property {GameNode} [previous]
 * @property {MoveNode} [next]
 * @property {GameNode} [branch] In a variation: the game's position that it leaves.
 */
/** @typedef {GameNode & Annotations & { text: string, ply: number }} MoveNode */
/**
 * @typedef {object} ReviewedGame
 * @property {number} number
 * @property {Record<string, string>} tags
 * @property {string} result
 * @property {string} rules
 * @property {GameNode} start
 * @property {MoveLine} line
 * @property {string} [fault]
 * @property {string} [ending]
 */

/** @type {Record<number, string>} */
const NAG_SIGNS = {
  7: " □", 10: " =", 13: " ∞", 14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
};

/**
 * @param {MoveLine} line
 * @param {GameNode} origin
 * @param {GameNode} [branch]
 */
function linkLine(line, origin, branch) {
  for (const variation of line.variations ?? []) linkLine(variation, origin, branch ?? origin);
  line.moves.forEach((move, index) => {
    const previous = line.moves[index - 1] ?? origin;
    Object.assign(move, { previous, branch, next: line.moves[index + 1] });
    const others = [...(move.variations ?? []), ...(move.advice ? [move.advice.better] : [])];
    for (const other of others) linkLine(other, previous, branch ?? previous);
  });
}

/** @returns {ReviewedGame[]} */
export function embeddedGames() {
  return embeddedJson("game").map((/** @type {ReviewedGame} */ game) => {
    game.start.next = game.line.moves[0];
    linkLine(game.line, game.start);
    return game;
  });
}

/** @param {MoveNode} move */
export function markedText({ text, mark, advice, nags = [] }) {
  const signs = nags.map((nag) => NAG_MARKS[nag] || NAG_SIGNS[nag] || ` $${nag}`);
  return [text, mark ?? advice?.mark ?? "", ...signs].join("");
}

/** @param {ReviewedGame} game */
export function gameTitle({ tags, result }) {
  const outcome = result === "*" ? "" : `, ${resultText(result)}`;
  return `${tags.White || "White"} – ${tags.Black || "Black"}${outcome}`;
}
