// Keeps the games in the browser's storage. A tab locks the game that it shows, so that no other
// tab writes over it.

import { allNodes, flatten, pathTo, unflatten } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ game: Game, node: import("./tree.js").Node, mode: "play" | "analyse" }} View */
/**
 * @typedef {Omit<Game, "root" | "tip"> & {
 *   version: number, time: number, plies: number, nodes: import("./tree.js").FlatNode[],
 *   tip: number, node: number, mode: View["mode"],
 * }} StoredGame
 */

const FORMAT_VERSION = 1;
const GAME_KEY = "orloj.game.";
const TAB_KEY = "orloj.tab";
// After a reload, the page that has gone may hold its lock a moment longer.
const LOCK_WAIT_MS = 500;

let releaseLock = () => {};

/**
 * Makes a game this tab's own. False if another tab has it.
 * @param {string} id
 */
export function lockGame(id, wait = false) {
  const options = wait ? { signal: AbortSignal.timeout(LOCK_WAIT_MS) } : { ifAvailable: true };
  return new Promise((/** @type {(granted: boolean) => void} */ answer) => {
    /** @param {Lock | null} lock */
    const hold = (lock) => {
      answer(lock !== null);
      if (!lock) return null;
      releaseLock();
      return new Promise((release) => (releaseLock = () => release(null)));
    };
    navigator.locks.request(GAME_KEY + id, options, hold).catch(() => answer(false));
  });
}

/**
 * Null for a game that is damaged, or of a later release; it is left as it is.
 * @param {string} key
 */
function read(key) {
  try {
    /** @type {StoredGame} */
    const stored = JSON.parse(localStorage.getItem(key) ?? "");
    return stored.version === FORMAT_VERSION && viewOf(stored).node ? stored : null;
  } catch {
    return null;
  }
}

/** @param {StoredGame} stored @returns {View} */
function viewOf({ id, variant, tags, result, reason, match, flipped, mode, ...tree }) {
  const nodes = unflatten(tree.nodes);
  const [root, tip] = [nodes[0], nodes[tree.tip]];
  const game = { id, variant, tags, root, tip, result, reason, match, flipped };
  return { game, node: nodes[tree.node], mode };
}

/** The latest first. */
export function storedGames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(GAME_KEY));
  return keys.flatMap((key) => read(key) ?? []).sort((one, other) => other.time - one.time);
}

/**
 * Throws if the browser's storage is full.
 * @param {View} view
 */
export function store({ game, node, mode }) {
  const { root, tip, ...rest } = game;
  const nodes = allNodes(root);
  /** @type {StoredGame} */
  const stored = {
    ...rest,
    version: FORMAT_VERSION,
    time: Date.now(),
    plies: pathTo(tip).length || nodes.length - 1,
    nodes: flatten(root),
    tip: nodes.indexOf(tip),
    node: nodes.indexOf(node),
    mode,
  };
  sessionStorage.setItem(TAB_KEY, game.id);
  localStorage.setItem(GAME_KEY + game.id, JSON.stringify(stored));
}

/** @param {string} id */
export function removeStoredGame(id) {
  localStorage.removeItem(GAME_KEY + id);
}

/**
 * A stored game, or a copy of it if another tab has it.
 * @param {string} id
 */
export async function loadGame(id, wait = false) {
  const stored = read(GAME_KEY + id);
  if (!stored) return null;
  const view = viewOf(stored);
  if (!(await lockGame(id, wait))) {
    view.game.id = crypto.randomUUID();
    await lockGame(view.game.id);
  }
  return view;
}

/**
 * The game that this tab had before a reload or else the latest one, if no other tab has that.
 * @param {string | null} variant The rule set that the latest must have, if any.
 */
export async function gameToResume(variant) {
  const own = await loadGame(sessionStorage.getItem(TAB_KEY) ?? "", true);
  if (own) return own;
  const latest = storedGames().find((stored) => !variant || stored.variant === variant);
  return latest && (await lockGame(latest.id)) ? viewOf(latest) : null;
}
