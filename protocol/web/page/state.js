// What the page shows, and the calls that tell its parts of a change.

import { makeGame } from "./model/game.js";

/** @typedef {import("./model/tree.js").Node} Node */
/**
 * @typedef {object} MoveAnimation A move, or a part of it, to be animated once.
 * @property {import("./engine/api.js").Route} move
 * @property {string} before The position before the move.
 * @property {number} fromHop The hops that have been seen already.
 */
/**
 * "game" is any change to the game, the place in it or the mode. The others come more often, and
 * spare most of the page: "board" is for marks and half-entered moves, "report" for analysis.
 * @typedef {"game" | "board" | "report"} Topic
 */

const blank = makeGame("", "W:W:B");

export const state = {
  about: /** @type {import("./engine/api.js").About} */ ({}),
  game: blank,
  node: blank.root,
  /** @type {import("./model/view.js").View["mode"]} */
  mode: "play",
  /**
   * The position in the editor, while that is open.
   * @type {import("./model/library.js").Draft | null}
   */
  draft: null,
  /**
   * The engine's account of the node, once it has come.
   * @type {import("./engine/api.js").Position | null}
   */
  position: null,
  /** @type {import("./engine/api.js").Report | null} */
  report: null,
  /** The route of the engine's hint for the node, once it has come. */
  hint: "",
  /**
   * The part of the review that is done, while it runs.
   * @type {number | null}
   */
  reviewed: null,
  buildsTables: false,
  /** @type {import("./model/tree.js").Node | null} */
  proving: null,
  /** @type {MoveAnimation | null} */
  animation: null,
  /** Counts the changes to the moves and their notes. */
  revision: 0,
  online: true,
  /** A search waits, because other tabs have all the engines. */
  queued: false,
  /** This tab, of all that show the game, runs its engine and clocks. */
  leads: false,
};

/** @type {{ topics: Topic[], listener: () => void }[]} */
const listeners = [];
/** @type {Set<Topic>} */
const pending = new Set();

/** Calls the listener after each change to the game or to the other topics. */
export function onChange(/** @type {() => void} */ listener, /** @type {Topic[]} */ ...topics) {
  listeners.push({ topics: ["game", ...topics], listener });
}

function notifyListeners() {
  const due = listeners.filter(({ topics }) => topics.some((topic) => pending.has(topic)));
  pending.clear();
  for (const { listener } of due) listener();
}

/**
 * Listeners hear of it when the running code is done.
 * @param {Topic} topic
 */
export function changed(topic = "game") {
  if (pending.size === 0) queueMicrotask(notifyListeners);
  pending.add(topic);
}

export function movesChanged() {
  state.revision += 1;
  changed();
}

/** @param {string} name */
export function variantNamed(name) {
  return state.about.variants.find((variant) => variant.name === name) ?? state.about.variants[0];
}

/**
 * A position under another rule set: the same, but that one start becomes the other.
 * @param {string} variant
 * @param {import("./model/library.js").Draft} position
 */
export function positionUnder(variant, position) {
  const isStart = position.fen === variantNamed(position.variant).start;
  return { variant, fen: isStart ? variantNamed(variant).start : position.fen };
}
