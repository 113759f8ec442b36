// The puzzle on the board: judges the player's moves, and plays the replies.

import { squaresOf, turnOf } from "../../../pages/widgets/notation.js";
import { HOP_MS } from "../board/animation.js";
import { Task } from "../engine/task.js";
import { makeGame, recordOf } from "../model/game.js";
import { PuzzleProgress } from "../model/puzzle_progress.js";
import { notify } from "../notice.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { goTo, playSteps, tryMove } from "./actions.js";
import { showGame } from "./keeping.js";

/** @typedef {import("../model/puzzle_progress.js").Puzzle} Puzzle */
/**
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {"" | "right" | "wrong"} last How the player's last move was.
 * @property {boolean} hasErred
 * @property {boolean} hasGivenUp
 */

const REPLY_MS = 350;

export const progress = new PuzzleProgress(window);
const reply = new Task();
/** @type {Attempt | null} */
let attempt = null;

export const currentAttempt = () => (state.mode === "puzzle" ? attempt : null);

function moveDue() {
  const { solution = [], continuation = [] } = currentAttempt()?.puzzle ?? {};
  return [...solution, ...continuation][recordOf(state.game).length];
}

export const isPuzzleOver = () =>
  recordOf(state.game).length >= (currentAttempt()?.puzzle.solution.length ?? 0);
const isPlayersTurn = () =>
  !isPuzzleOver() &&
  !attempt?.hasGivenUp &&
  turnOf(state.game.tip.fen) === turnOf(state.game.root.fen);

export const mayTryMove = () => isPlayersTurn() && state.node === state.game.tip;

/** @param {Puzzle} puzzle */
export function showPuzzle(puzzle) {
  const game = makeGame(puzzle.variant, puzzle.fen);
  game.flipped = turnOf(puzzle.fen) === "black";
  attempt = { puzzle, last: "", hasErred: false, hasGivenUp: false };
  showGame({ game, node: game.root, mode: "puzzle" });
}

/** @param {Attempt} tried @param {import("../model/puzzle_progress.js").PuzzleResult} result */
function record({ puzzle }, result) {
  try {
    progress.record(puzzle, result);
  } catch {
    notify(t("progressLost"));
  }
}

/**
 * @param {import("../engine/api.js").Step} step A legal move of the player's.
 * @param {number} hopsSeen
 */
export async function judgeMove(step, hopsSeen) {
  const [tried, { node }] = [attempt, state];
  const wanted = await tryMove(node, moveDue() ?? "");
  if (!tried || state.node !== node || !mayTryMove()) return;
  tried.last = step.fen === wanted.step.fen ? "right" : "wrong";
  tried.hasErred ||= tried.last === "wrong";
  if (tried.last === "right") playSteps([step], hopsSeen);
  if (tried.hasErred || isPuzzleOver()) record(tried, tried.hasErred ? "missed" : "solved");
  changed();
}

/** Plays the rest of the solution. */
export function giveUp() {
  const tried = currentAttempt();
  if (!tried || isPuzzleOver()) return;
  tried.hasGivenUp = true;
  record(tried, "missed");
  changed();
}

function playReply() {
  const [move, { tip }] = [moveDue(), state.game];
  if (!move || isPlayersTurn() || state.draft || !state.online) return reply.abort();
  reply.run([tip], async (signal) => {
    const delay = REPLY_MS + squaresOf(tip.route).length * HOP_MS;
    const pause = new Promise((resume) => setTimeout(resume, delay));
    const [{ step }] = await Promise.all([tryMove(tip, move, signal), pause]);
    if (signal.aborted) return;
    goTo(tip);
    playSteps([step]);
  });
}

export const startPuzzleReplies = () => onChange(playReply);
