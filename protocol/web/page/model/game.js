// One game: its record, which is the moves up to `tip` with the result, and the analysis round it.
//
// The record is the first child all the way, and every other move is a variation, those beyond the
// tip included. Analysis only adds variations, except in an open game, which it writes as it goes.

import { randomId } from "./id.js";
import { childFor, detach, makeRoot, pathTo, putFirst, unbrokenPathTo } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} variant
 * @property {[string, string][]} tags
 * @property {Node} root
 * @property {Node} tip The last move of the record.
 * @property {string} result As PDN writes it.
 * @property {string} reason How it ended on this board: the engine's reason, "resignation",
 *   "agreement" or "time". Else "none".
 * @property {import("./match.js").Match | null} match For a game that is, or was, played here.
 * @property {boolean} flipped
 */

/** @param {string} variant @param {string} fen @returns {Game} */
export function makeGame(variant, fen) {
  const root = makeRoot(fen);
  const unplayed = { tip: root, result: "*", reason: "none", match: null };
  return { id: randomId(), variant, tags: [], root, flipped: false, ...unplayed };
}

/** @param {Game} game */
export const recordOf = (game) => pathTo(game.tip);

/** @param {Game} game @param {Node} node */
export const isRecorded = (game, node) => !node.parent || recordOf(game).includes(node);

/** Nobody plays it, and it has no result. */
const isOpen = (/** @type {Game} */ game) => !game.match && game.result === "*";

/** @param {Game} game @param {Node} node */
export function recordUpTo(game, node) {
  putFirst(node);
  game.tip = node;
}

/**
 * Adds moves in analysis, and returns the last.
 * @param {Game} game
 * @param {Node} from
 * @param {import("./tree.js").Step[]} steps
 */
export function addLine(game, from, steps) {
  const end = steps.reduce(childFor, from);
  const passesTip = isRecorded(game, from) && [game.root, ...pathTo(end)].includes(game.tip);
  if (isOpen(game) && passesTip) recordUpTo(game, end);
  return end;
}

// These two correct a record on purpose. Its result stays, and one that was played here is final.

/** @param {Game} game @param {Node} node */
export const mayPromote = (game, node) =>
  !game.match && !isRecorded(game, node) && unbrokenPathTo(node).start === game.root;

/** @param {Game} game @param {Node} node */
export const mayDelete = (game, node) =>
  Boolean(node.parent) && !(game.match && isRecorded(game, node));

/** @param {Game} game @param {Node} node */
export function promote(game, node) {
  if (!mayPromote(game, node)) return;
  let end = node;
  while (end.children[0]?.route) end = end.children[0];
  recordUpTo(game, end);
}

/**
 * Removes a move and all after it. No variation takes its place. Returns the node to go to.
 * @param {Game} game
 * @param {Node} node
 */
export function deleteFrom(game, node) {
  const { parent } = node;
  if (!parent || !mayDelete(game, node)) return node;
  detach(node);
  if (isRecorded(game, node)) game.tip = parent;
  return parent;
}

/** @param {Game} game */
export const maySetResult = (game) => game.reason === "none";

/** @param {Game} game @param {string} result */
export function setResult(game, result) {
  if (maySetResult(game)) game.result = result;
}

/** A lone position has no moves that would tie it to its rule set. */
export const maySetRules = (/** @type {Game} */ game) =>
  !game.match && game.root.children.length === 0;

/** @param {Game} game @param {string} variant @param {string} fen */
export function setRules(game, variant, fen) {
  if (!maySetRules(game)) return;
  const root = { ...game.root, fen };
  Object.assign(game, { variant, root, tip: root });
}

/**
 * A new game of the moves that lead to a node.
 * @param {Game} game
 * @param {Node} node
 */
export function gameUpTo(game, node) {
  const { start, moves } = unbrokenPathTo(node);
  const copy = makeGame(game.variant, start.fen);
  copy.root.ply = start.ply;
  copy.tip = moves.reduce(childFor, copy.root);
  return copy;
}

/**
 * What tells the engine where a node is.
 * @param {Game} game
 * @param {Node} node
 */
export function positionFields(game, node) {
  const { start, moves } = unbrokenPathTo(node);
  return { variant: game.variant, fen: start.fen, moves: moves.map(({ route }) => route) };
}
