// Moves about in the game on the board, changes it, and keeps it stored.

import { request } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { notify } from "../notice.js";
import { changed, movesChanged, onChange, state, variantNamed } from "../state.js";
import { t } from "../text/language.js";
import { timeLeft } from "./clock.js";
import { positionFields } from "./game.js";
import { lockGame, removeStoredGame, store } from "./storage.js";
import { childFor, endOfLine, makeMainLine, pathTo, repeatAsVariation } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("../engine/api.js").Position} Position */

const positionRequest = new Task();
/** @type {Promise<unknown>} */
let pendingPosition = Promise.resolve();
let storeFailed = false;

/** @param {Node} node @param {number} hopsSeen Of the move to it, if it is the next one. */
export function goTo(node, hopsSeen = 0) {
  if (node === state.node) return;
  const isNext = node.parent === state.node;
  state.animation = isNext ? { move: node, before: state.node.fen, fromHop: hopsSeen } : null;
  state.node = node;
  state.position = null;
  state.report = null;
  changed();
}

/** In play, only what was played can be seen. */
export const lastNode = () => (state.mode === "play" ? state.game.tip : endOfLine(state.node));

export function nextNode() {
  return pathTo(lastNode()).find((node) => node.parent === state.node) ?? state.node;
}

/**
 * Goes to another move that was tried in place of this one.
 * @param {number} offset
 */
export function goToSibling(offset) {
  const siblings = state.node.parent?.children ?? [state.node];
  const index = (siblings.indexOf(state.node) + offset) % siblings.length;
  if (state.mode === "analyse") goTo(siblings.at(index) ?? state.node);
}

/** @param {import("./storage.js").View} view */
export function showGame({ game, node, mode }) {
  autosave();
  const { root, variant, id } = state.game;
  const isUntouched = root.children.length === 0 && root.fen === variantNamed(variant).start;
  if (isUntouched && !storeFailed) removeStoredGame(id);
  Object.assign(state, { game, node, mode, draft: null, position: null, report: null });
  notify("");
  movesChanged();
}

/** @param {import("./game.js").Game} game */
export async function showNewGame(game, node = game.tip) {
  await lockGame(game.id);
  showGame({ game, node, mode: game.match ? "play" : "analyse" });
}

/**
 * Has the engine judge a move. Throws if it is illegal.
 * @param {Node} from
 * @param {string} move In any spelling.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Position & { step: import("../engine/api.js").Step }>}
 */
export function tryMove(from, move, signal) {
  return request("position", { ...positionFields(state.game, from), play: move }, signal);
}

/**
 * Plays steps that come from the engine.
 * @param {import("../engine/api.js").Step[]} steps
 */
export function playSteps(steps, hopsSeen = 0) {
  if (steps.length === 0) return;
  if (state.node === state.game.tip && state.game.result !== "*")
    goTo(repeatAsVariation(state.node));
  goTo(steps.reduce(childFor, state.node), hopsSeen);
  movesChanged();
}

export function promoteLine() {
  makeMainLine(state.node);
  movesChanged();
}

/**
 * Removes a move and all after it.
 * @param {Node} node
 */
export function deleteFrom(node) {
  const { game } = state;
  if (!node.parent) return;
  if (pathTo(game.tip).includes(node)) {
    Object.assign(game, { tip: node.parent, result: "*", reason: "none" });
  }
  node.parent.children = node.parent.children.filter((child) => child !== node);
  goTo(node.parent);
  movesChanged();
}

export function flipBoard() {
  state.game.flipped = !state.game.flipped;
  changed();
}

/** Settles when the legal moves of the node have come, or cannot be had. */
export const positionKnown = () => pendingPosition;

function findPosition() {
  const { game, node, position, online } = state;
  if (position || !online) return positionRequest.abort();
  positionRequest.run([node], (signal) => {
    const answer = request("position", positionFields(game, node), signal).then((found) => {
      state.position = found;
      changed();
    });
    pendingPosition = answer.catch(() => {});
    return answer;
  });
}

function autosave() {
  const { game, node, mode } = state;
  if (!game.variant) return;
  const match = game.match && {
    ...game.match,
    left: { white: timeLeft(game.match, "white"), black: timeLeft(game.match, "black") },
  };
  try {
    store({ game: { ...game, match }, node, mode });
    storeFailed = false;
  } catch {
    storeFailed = true;
  }
}

export const warningText = () => (storeFailed ? t("storageFull") : "");

export function startActions() {
  onChange(findPosition);
  onChange(autosave);
  addEventListener("pagehide", autosave);
}
