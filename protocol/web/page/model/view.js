// A place in a game, and the ways on from it. In play, only the record can be seen.

import { isRecorded } from "./game.js";
import { endOfLine, pathTo } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/**
 * @typedef {object} View What one tab shows.
 * @property {Game} game
 * @property {import("./tree.js").Node} node
 * @property {"play" | "analyse" | "puzzle"} mode A puzzle is never stored.
 */

/** @param {Game} game @returns {View} */
export const viewOfNew = (game, node = game.tip) => ({
  game,
  node,
  mode: game.match ? "play" : "analyse",
});

/**
 * The end of the record, and only from there that of the analysis beyond it.
 * @param {View} view
 */
export function lastNode({ game, node, mode }) {
  const staysOnRecord = mode === "play" || (node !== game.tip && isRecorded(game, node));
  return staysOnRecord ? game.tip : endOfLine(node);
}

/** @param {View} view */
export const nextNode = (view) =>
  view.node === lastNode(view) ? view.node : view.node.children[0];

/**
 * Another move that was tried in place of this one.
 * @param {View} view
 * @param {number} offset
 */
export function siblingNode({ node, mode }, offset) {
  const siblings = (mode === "analyse" && node.parent?.children) || [node];
  return siblings.at((siblings.indexOf(node) + offset) % siblings.length) ?? node;
}

/**
 * The same place in a later state of the game, or as near as it still has one. Play follows the
 * record to its end.
 * @param {View} view
 * @param {Game} game
 * @returns {View}
 */
export function follow(view, game) {
  let node = game.root;
  for (const { fen } of pathTo(view.node)) {
    const next = node.children.find((child) => child.fen === fen);
    if (!next) break;
    node = next;
  }
  game.flipped = view.game.flipped;
  return { game, node: view.mode === "play" ? game.tip : node, mode: view.mode };
}
