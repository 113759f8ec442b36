// One game as the page keeps it.

import { childFor, makeRoot, pathTo } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./tree.js").Side} Side */
/**
 * @typedef {object} Match Who plays a game, and on what terms. Times are in milliseconds.
 * @property {Record<Side, "person" | "engine">} players
 * @property {number} level
 * @property {number} base 0 for no clock.
 * @property {number} increment
 * @property {number} pace The least time that an engine's move takes when it plays itself.
 * @property {number} firstPly Moves up to this one were given, not played.
 * @property {Record<Side, number>} left
 * @property {boolean} paused
 */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} variant
 * @property {[string, string][]} tags
 * @property {Node} root
 * @property {Node} tip The last move that was really played. What follows it is analysis.
 * @property {string} result At the tip, as PDN writes it.
 * @property {string} reason The engine's reason, "resignation", "time" or "none".
 * @property {Match | null} match
 * @property {boolean} flipped
 */

/** @type {Record<Side, string>} */
export const WIN_FOR = { white: "1-0", black: "0-1" };

/** @param {string} variant @param {string} fen @returns {Game} */
export function makeGame(variant, fen) {
  const root = makeRoot(fen);
  const unplayed = { tip: root, result: "*", reason: "none", match: null };
  return { id: crypto.randomUUID(), variant, tags: [], root, flipped: false, ...unplayed };
}

/**
 * A new game of the moves that lead to a node.
 * @param {Game} game
 * @param {Node} node
 */
export function gameUpTo(game, node) {
  const copy = makeGame(game.variant, game.root.fen);
  copy.tip = pathTo(node).reduce(childFor, copy.root);
  return copy;
}

/**
 * What tells the engine where a node is.
 * @param {Game} game
 * @param {Node} node
 */
export function positionFields(game, node) {
  return { variant: game.variant, fen: game.root.fen, moves: pathTo(node).map((at) => at.route) };
}

/**
 * Empty also for PDN's "?" and "????.??.??".
 * @param {[string, string][]} tags
 * @param {string} name
 */
export function tagOf(tags, name) {
  const value = tags.find((tag) => tag[0] === name)?.[1] ?? "";
  return /^[?.\s-]*$/.test(value) ? "" : value;
}

/** @param {Game} game @param {string} name @param {string} value */
export function setTag(game, name, value) {
  const tag = game.tags.find(([known]) => known === name);
  if (tag) tag[1] = value;
  else game.tags.push([name, value]);
}
