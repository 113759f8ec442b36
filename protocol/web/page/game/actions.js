// Moves about in the game on the board, analyses it, and finds the legal moves there.

import { requestPosition } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { addLine, deleteFrom, positionFields, promote } from "../model/game.js";
import { changed, movesChanged, onChange, state } from "../state.js";

/** @typedef {import("../model/tree.js").Node} Node */
/** @typedef {import("../engine/api.js").Position} Position */

const positionRequest = new Task();
/** @type {Promise<unknown>} */
let pendingPosition = Promise.resolve();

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

/**
 * Has the engine judge a move. Throws if it is illegal.
 * @param {Node} from
 * @param {string} move In any spelling.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Position & { step: import("../engine/api.js").Step }>}
 */
export function tryMove(from, move, signal) {
  return requestPosition({ ...positionFields(state.game, from), play: move }, signal);
}

/**
 * Plays steps that come from the engine, in analysis.
 * @param {import("../engine/api.js").Step[]} steps
 */
export function playSteps(steps, hopsSeen = 0) {
  goTo(addLine(state.game, state.node, steps), hopsSeen);
  movesChanged();
}

export function promoteLine() {
  promote(state.game, state.node);
  movesChanged();
}

export function deleteLine() {
  goTo(deleteFrom(state.game, state.node));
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
    const answer = requestPosition(positionFields(game, node), signal).then((found) => {
      state.position = found;
      changed();
    });
    pendingPosition = answer.catch(() => {});
    return answer;
  });
}

export const startActions = () => onChange(findPosition);
