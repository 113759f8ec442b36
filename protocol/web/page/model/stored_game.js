// The format in which the browser keeps a game, with the place in it.

import { recordUpTo } from "./game.js";
import { joinRepeatsOfTip } from "./pdn.js";
import { allNodes, endOfLine, flatten, unflatten } from "./tree.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {{ time: number, seen: number }} Times When it was last changed, and last shown. */
/**
 * `tip` and `node` are indices of `nodes`.
 * @typedef {Omit<View["game"], "root" | "tip"> & Times & {
 *   version: number, nodes: import("./tree.js").FlatNode[], tip: number, node: number,
 *   mode: View["mode"],
 * }} StoredGame
 */

const FORMAT_VERSION = 2;

/** @param {View} view @param {Times} times @returns {StoredGame} */
export function storedGameOf({ game, node, mode }, { time, seen }) {
  const { root, tip, ...rest } = game;
  const nodes = allNodes(root);
  const places = { tip: nodes.indexOf(tip), node: nodes.indexOf(node) };
  return { ...rest, version: FORMAT_VERSION, time, seen, nodes: flatten(root), ...places, mode };
}

/**
 * In version 1 analysis could displace the record, a game that nobody played had no tip to speak
 * of, and a line beyond a finished game repeated its last move.
 * @param {View} view
 */
function upgradeFirstVersion(view) {
  const { game } = view;
  recordUpTo(game, game.match || game.result !== "*" ? game.tip : endOfLine(game.root));
  joinRepeatsOfTip(game);
  if (!allNodes(game.root).includes(view.node)) view.node = game.tip;
}

/**
 * Null for a game that is damaged, or of a later release.
 * @param {string | null} text
 * @returns {(View & Times) | null}
 */
export function readStoredGame(text) {
  try {
    /** @type {StoredGame} */
    const stored = JSON.parse(text ?? "");
    const { id, variant, tags, result, reason, match, flipped, mode, time, seen = time } = stored;
    const nodes = unflatten(stored.nodes);
    const [root, tip, node] = [nodes[0], nodes[stored.tip], nodes[stored.node]];
    if (!tip || !node || !(stored.version <= FORMAT_VERSION)) return null;
    const game = { id, variant, tags, root, tip, result, reason, match, flipped };
    const view = { game, node, mode, time, seen };
    if (stored.version === 1) upgradeFirstVersion(view);
    return view;
  } catch {
    return null;
  }
}
