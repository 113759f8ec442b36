// A game as the engine reads it from PDN, and as the engine is asked to write it.

import { makeGame, recordOf } from "./game.js";
import { hasNotes } from "./notes.js";
import { detach, flatten, unflatten } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").FlatNode} FlatNode */

const SCORE = /\[%eval [^[\]]*\]/;

/**
 * PDN can go on from a game's last move only by repeating it as a variation. Here such lines hang
 * from the move itself.
 * @param {Game} game
 */
export function joinRepeatsOfTip({ tip }) {
  for (const twin of tip.parent?.children.slice(1) ?? []) {
    if (twin.fen !== tip.fen || hasNotes(twin)) continue;
    detach(twin);
    for (const child of twin.children) tip.children.push(Object.assign(child, { parent: tip }));
  }
}

/**
 * @param {Pick<Game, "variant" | "tags" | "result"> & { plies: number, nodes: FlatNode[] }} read
 * @returns {Game}
 */
export function gameOfPdn({ variant, tags, result, plies, nodes }) {
  const [root] = unflatten(nodes);
  const game = { ...makeGame(variant, root.fen), tags, result, root, tip: root };
  for (let ply = 0; ply < plies; ply += 1) game.tip = game.tip.children[0];
  joinRepeatsOfTip(game);
  return game;
}

/**
 * The review's score replaces an older one, and its mark yields to a person's.
 * @param {FlatNode} node
 */
function withReview({ route, fen, parent, ply, before, comments = [], mark, nags, ...review }) {
  const written = { ...(route ? { route } : { fen }), parent, ply, before, comments, mark, nags };
  if (!review.eval) return written;
  const score = `[%eval ${review.eval}]`;
  const scored = comments.some((text) => SCORE.test(text))
    ? comments.map((text) => text.replace(SCORE, score))
    : [...comments, score];
  return { ...written, mark: mark || review.flaw, comments: scored };
}

/** @param {Game} game */
export function pdnFields(game) {
  const { variant, tags, root, result } = game;
  const nodes = flatten(root).map(withReview);
  return { variant, fen: root.fen, tags, result, nodes, plies: recordOf(game).length };
}

/**
 * The same for the record alone, with what people have written about it.
 * @param {Game} game
 */
export function recordFields(game) {
  const nodes = [game.root, ...recordOf(game)].map((node, index) =>
    withReview({ ...node, parent: index - 1, ply: index ? undefined : node.ply, eval: undefined }),
  );
  return { ...pdnFields(game), nodes };
}
