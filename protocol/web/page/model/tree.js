// A game's moves with their variations. The first child of a node continues its line.
// A node with no route is the start or, in a variation from a file, a null move or a set-up.

import { turnOf } from "../../../pages/widgets/notation.js";

/** @typedef {import("../../../pages/widgets/notation.js").Side} Side */
/** @typedef {import("../engine/api.js").Step} Step */
/**
 * @typedef {object} Notes
 * @property {string[]} [before] The comments before the move.
 * @property {string[]} [comments] Those after it.
 * @property {string} [mark] Such as "?!".
 * @property {number[]} [nags] PDN's numbered marks.
 * @property {import("../engine/api.js").Verdict} [verdict] What the review made of the position.
 * @property {string} [eval] That verdict as PDN writes it.
 * @property {string} [flaw] The mark that the review gave the move.
 * @property {Step} [better] The move that it would have played instead.
 * @property {Partial<Record<Side, number>>} [accuracy] At the start: each side's, in percent.
 * @property {Record<Side, number>} [left] The clocks after the move, in milliseconds.
 */
/** @typedef {Step & Notes & { parent: Node | null, children: Node[], ply: number }} Node */
/** @typedef {Step & Notes & { parent: number, ply?: number }} FlatNode */

/** @param {string} fen @returns {Node} */
export function makeRoot(fen) {
  const ply = turnOf(fen) === "black" ? 1 : 0;
  return { route: "", text: "", takes: "", crowns: 0, fen, parent: null, children: [], ply };
}

/** @param {Node} parent @param {Step & Notes} step */
function addChild(parent, step) {
  const ply = parent.ply + Number(turnOf(step.fen) !== turnOf(parent.fen));
  /** @type {Node} */
  const node = { ...step, parent, children: [], ply };
  parent.children.push(node);
  return node;
}

/**
 * The child that a step leads to, which is added if it is new.
 * @param {Node} parent
 * @param {Step} step
 */
export function childFor(parent, { route, text, takes, crowns, fen }) {
  const known = parent.children.find((child) => child.route && child.fen === fen);
  return known ?? addChild(parent, { route, text, takes, crowns, fen });
}

/** @param {Node} node */
export function detach(node) {
  if (node.parent) node.parent.children = node.parent.children.filter((child) => child !== node);
}

/**
 * The moves that lead to a node, its own last.
 * @param {Node} node
 */
export function pathTo(node) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/**
 * The moves that lead to a node with no break, and the node that they start from.
 * @param {Node} node
 */
export function unbrokenPathTo(node) {
  const moves = [];
  let start = node;
  for (; start.route && start.parent; start = start.parent) moves.push(start);
  return { start, moves: moves.reverse() };
}

/** @param {Node} node */
export function endOfLine(node) {
  let end = node;
  while (end.children.length > 0) end = end.children[0];
  return end;
}

/**
 * Makes each move on the way to a node the first among its siblings.
 * @param {Node} node
 */
export function putFirst(node) {
  for (const at of pathTo(node)) {
    const siblings = at.parent?.children ?? [];
    siblings.unshift(...siblings.splice(siblings.indexOf(at), 1));
  }
}

/**
 * Every node, each after its parent and its elder siblings.
 * @param {Node} root
 */
export function allNodes(root) {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/**
 * The tree as a list that JSON can hold, in the order of allNodes(). A parent is an index into it.
 * @param {Node} root
 * @returns {FlatNode[]}
 */
export function flatten(root) {
  const nodes = allNodes(root);
  const indices = new Map(nodes.map((node, index) => [node, index]));
  return nodes.map((node) => ({
    ...node,
    parent: (node.parent && indices.get(node.parent)) ?? -1,
    children: undefined,
    ply: node === root ? node.ply : undefined,
  }));
}

/**
 * The nodes of such a list, linked again. The first is the root.
 * @param {FlatNode[]} list
 */
export function unflatten([first, ...rest]) {
  /** @type {Node[]} */
  const nodes = [{ ...makeRoot(first.fen), ...first, parent: null, children: [] }];
  for (const flat of rest) nodes.push(addChild(nodes[flat.parent], flat));
  return nodes;
}
