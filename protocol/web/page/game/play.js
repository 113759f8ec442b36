// A game being played: whose turn it is, the engine's moves, the clocks and the end.

import { squaresOf, turnOf } from "../../../pages/widgets/notation.js";
import { HOP_MS } from "../board/animation.js";
import { prefersReducedMotion } from "../dom.js";
import { requestPosition, requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { positionFields } from "../model/game.js";
import { agreeToDraw, beginMatch, isTimed, lose, personSide } from "../model/match.js";
import { recordMove, takeBack } from "../model/match.js";
import { notify } from "../notice.js";
import { changed, movesChanged, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { goTo, playSteps, tryMove } from "./actions.js";
import { runClock, stopClock, timeLeft } from "./clock.js";
import { showNewGame } from "./keeping.js";
import { judgeMove, mayTryMove } from "./puzzle.js";

/** @typedef {import("../model/match.js").Match} Match */
/** @typedef {import("../model/game.js").Game} Game */

const MOVE_MS = 1000;
const HINT_MS = 500;

const engineMove = new Task();
const hint = new Task();
const drawOffer = new Task();
/** @type {import("../model/tree.js").Node | null} */
let hintedNode = null;

/** @param {Game} game @param {import("../model/match.js").MatchSettings} settings */
export async function prepareMatch(game, settings) {
  const outcome = await requestPosition(positionFields(game, game.tip));
  beginMatch(game, settings, outcome, t("engineName", { level: settings.level }));
}

/** The match, if it is going on at this moment. */
function liveMatch() {
  const { game, mode, draft, online } = state;
  const isLive = mode === "play" && !draft && online && game.result === "*" && !game.match?.paused;
  return isLive ? game.match : null;
}

/** "person" or "engine" while the match is going on. */
export const playerToMove = () => liveMatch()?.players[turnOf(state.game.tip.fen)];

export function mayMove() {
  if (state.draft) return false;
  if (state.mode === "puzzle") return mayTryMove();
  return state.mode === "analyse" || (playerToMove() === "person" && state.node === state.game.tip);
}

/** @param {Awaited<ReturnType<typeof tryMove>>} answer */
function playMove(answer, hopsSeen = 0) {
  const { game } = state;
  const from = game.tip;
  stopClock();
  recordMove(game, answer);
  if (state.node === from) {
    goTo(game.tip, hopsSeen);
    state.position = answer;
  }
  movesChanged();
}

/**
 * A person's move, in any mode. Throws if it is illegal.
 * @param {string} move
 */
export async function enterMove(move, hopsSeen = 0) {
  const { node, mode } = state;
  const answer = await tryMove(node, move);
  if (state.node !== node || state.mode !== mode || !mayMove()) return;
  if (mode === "puzzle") return judgeMove(answer.step, hopsSeen);
  if (mode === "play") return playMove(answer, hopsSeen);
  playSteps([answer.step], hopsSeen);
  state.position = answer;
}

/**
 * How long the engine waits at the least, so that the last move can be seen.
 * @param {Match} match
 */
function minimumDelay(match) {
  const { route, fen } = state.game.tip;
  const animation = prefersReducedMotion() ? 0 : (squaresOf(route).length + 1) * HOP_MS;
  const pause = personSide(state.game) ? animation : match.pace;
  return match.base ? Math.min(pause, timeLeft(match, turnOf(fen)) / 100) : pause;
}

/** @param {Match} match @param {AbortSignal} signal */
async function playEngineMove(match, signal) {
  const { game } = state;
  const { level, base, increment, pace } = match;
  const limits = base
    ? { left: timeLeft(match, turnOf(game.tip.fen)), increment, movetime: state.about.movetime }
    : { movetime: personSide(game) ? MOVE_MS : pace };
  const pause = new Promise((resume) => setTimeout(resume, minimumDelay(match)));
  const position = positionFields(game, game.tip);
  const known = state.node === game.tip ? state.position : null;
  /** @type {import("../engine/api.js").Position} */
  const { routes } = known ?? (await requestPosition(position, signal));
  const isForced = routes.every(({ move }) => move === routes[0].move);
  const [{ route }] = isForced
    ? routes
    : (await requestStream("search", { ...position, level, ...limits }, signal)).lines[0].steps;
  const answer = await tryMove(game.tip, route, signal);
  await pause;
  if (!signal.aborted) playMove(answer);
}

/** @param {import("../model/tree.js").Side} loser @param {"resignation" | "time"} reason */
function endWithLoss(loser, reason) {
  lose(state.game, loser, reason);
  movesChanged();
}

export function resign() {
  const side = personSide(state.game);
  if (side) endWithLoss(side, "resignation");
}

export function offerDraw() {
  const { game } = state;
  const { tip } = game;
  drawOffer.run([{}], async (signal) => {
    const { accepts } = await requestStream("draw", positionFields(game, tip), signal);
    if (state.game !== game || game.tip !== tip || playerToMove() !== "person") return;
    if (!accepts) return notify(t("drawDeclined"));
    agreeToDraw(game);
    movesChanged();
  });
}

export function takeBackMove() {
  stopClock();
  const game = takeBack(state.game);
  if (game !== state.game) {
    showNewGame(game);
    notify(t("finishedKept"));
  }
  goTo(game.tip);
  movesChanged();
}

export function askForHint() {
  const { game } = state;
  if (playerToMove() !== "person") return;
  goTo(game.tip);
  hintedNode = game.tip;
  hint.run([game.tip], async (signal) => {
    const report = await requestStream(
      "search",
      { ...positionFields(game, game.tip), movetime: HINT_MS },
      signal,
    );
    state.hint = report.lines[0].steps[0].route;
    changed();
  });
}

export function togglePause() {
  if (state.game.match) state.game.match.paused = !state.game.match.paused;
  changed();
}

/** Starts and stops the engine and the clocks. */
function updateMatch() {
  const { game, leads, queued } = state;
  const match = leads ? liveMatch() : null;
  const side = turnOf(game.tip.fen);
  if (match && isTimed(game) && !queued) runClock(match, side, () => endWithLoss(side, "time"));
  else stopClock();
  if (playerToMove() !== "person" || state.node !== hintedNode) {
    hint.abort();
    state.hint = "";
  }
  if (match?.players[side] !== "engine") engineMove.abort();
  else engineMove.run([game.tip], (signal) => playEngineMove(match, signal));
}

export const startPlaying = () => onChange(updateMatch);
