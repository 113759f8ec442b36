// A game being played: whose turn it is, the engine's moves, the clocks and the end.

import { opponentOf, squaresOf, turnOf } from "../../../pages/widgets/notation.js";
import { HOP_MS } from "../board/animation.js";
import { prefersReducedMotion } from "../dom.js";
import { request, requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { changed, movesChanged, onChange, state } from "../state.js";
import { deleteFrom, goTo, playSteps, showNewGame, tryMove } from "./actions.js";
import { runClock, runningSide, stopClock, timeLeft } from "./clock.js";
import { WIN_FOR, positionFields } from "./game.js";
import { childFor, makeMainLine, pathTo } from "./tree.js";

/** @typedef {import("./game.js").Match} Match */
/** @typedef {import("./tree.js").Side} Side */
/** @typedef {Pick<Match, "players" | "level" | "base" | "increment" | "pace">} MatchSettings */

const MOVE_MS = 1000;
const HINT_MS = 500;
const RETRY_MS = 1000;
/** @type {Side[]} */
const SIDES = ["white", "black"];

const engineMove = new Task();
const hint = new Task();
/** @type {import("./tree.js").Node | null} */
let hintedNode = null;

/** @param {import("./game.js").Game} game @param {MatchSettings} settings */
export async function startMatch(game, settings) {
  const { result, reason } = await request("position", positionFields(game, game.tip));
  const { players, level, base, increment } = settings;
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  /** @param {Side} side */
  const name = (side) => (players[side] === "engine" ? `Orloj, level ${level}` : "?");
  game.tags = [
    ["Date", date.map((part) => `${part}`.padStart(2, "0")).join(".")],
    ["White", name("white")],
    ["Black", name("black")],
  ];
  if (base) game.tags.push(["TimeControl", `${base / 1000}+${increment / 1000}`]);
  const left = { white: base, black: base };
  game.match = { ...settings, firstPly: game.tip.ply, left, paused: false };
  game.flipped = players.white === "engine" && players.black === "person";
  await showNewGame(Object.assign(game, { result, reason }));
}

/** The match, if it is going on at this moment. */
function liveMatch() {
  const { game, mode, draft, online } = state;
  const isLive = mode === "play" && !draft && online && game.result === "*" && !game.match?.paused;
  return isLive ? game.match : null;
}

/** "person" or "engine" while the match is going on. */
export const playerToMove = () => liveMatch()?.players[turnOf(state.game.tip.fen)];

export const personSide = () => SIDES.find((side) => state.game.match?.players[side] === "person");

export function mayMove() {
  if (state.draft) return false;
  return state.mode === "analyse" || (playerToMove() === "person" && state.node === state.game.tip);
}

/** @param {Match} match @param {Awaited<ReturnType<typeof tryMove>>} answer */
function recordMove(match, answer, hopsSeen = 0) {
  const { game } = state;
  const from = game.tip;
  if (runningSide()) match.left[turnOf(from.fen)] += match.increment;
  stopClock();
  const tip = childFor(from, answer.step);
  if (match.base) tip.left = { ...match.left };
  makeMainLine(tip);
  Object.assign(game, { tip, result: answer.result, reason: answer.reason });
  if (state.node === from) {
    goTo(tip, hopsSeen);
    state.position = answer;
  }
  movesChanged();
}

/**
 * A person's move, in play or in analysis. Throws if it is illegal.
 * @param {string} move
 */
export async function enterMove(move, hopsSeen = 0) {
  const { node } = state;
  const answer = await tryMove(node, move);
  if (state.node !== node || !mayMove()) return;
  const match = liveMatch();
  if (match) return recordMove(match, answer, hopsSeen);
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
  const pause = personSide() ? animation : match.pace;
  return match.base ? Math.min(pause, timeLeft(match, turnOf(fen)) / 100) : pause;
}

/** @param {Match} match @param {AbortSignal} signal */
async function playEngineMove(match, signal) {
  const { game } = state;
  const { level, base, increment, pace } = match;
  const limits = base
    ? { left: timeLeft(match, turnOf(game.tip.fen)), increment, movetime: state.about.movetime }
    : { movetime: personSide() ? MOVE_MS : pace };
  const pause = new Promise((resume) => setTimeout(resume, minimumDelay(match)));
  const position = positionFields(game, game.tip);
  const known = state.node === game.tip ? state.position : null;
  /** @type {import("../engine/api.js").Position} */
  const { routes } = known ?? (await request("position", position, signal));
  const isForced = routes.every(({ move }) => move === routes[0].move);
  const [{ route }] = isForced
    ? routes
    : (await requestStream("search", { ...position, level, ...limits }, signal)).lines[0].steps;
  const answer = await tryMove(game.tip, route, signal);
  await pause;
  if (!signal.aborted) recordMove(match, answer);
}

/** @param {Side} loser @param {string} reason */
function lose(loser, reason) {
  Object.assign(state.game, { result: WIN_FOR[opponentOf(loser)], reason });
  movesChanged();
}

export function resign() {
  const side = personSide();
  if (side && state.game.result === "*") lose(side, "resignation");
}

/** The person's last move, which taking back would remove. */
export function moveToTakeBack() {
  const { match, tip } = state.game;
  const played = pathTo(tip).filter(({ ply }) => match && ply > match.firstPly);
  return played.findLast(({ fen }) => opponentOf(turnOf(fen)) === personSide());
}

export function takeBack() {
  const { game } = state;
  const move = moveToTakeBack();
  if (!move || !game.match || state.mode !== "play") return;
  stopClock();
  deleteFrom(move);
  game.match.left = { white: game.match.base, black: game.match.base, ...game.tip.left };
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

/** Starts and stops the engine and the clocks. No time runs before the first move. */
function updateMatch() {
  const match = liveMatch();
  const { tip } = state.game;
  const side = turnOf(tip.fen);
  if (match?.base && tip.ply > match.firstPly) runClock(match, side, () => lose(side, "time"));
  else stopClock();
  if (playerToMove() !== "person" || state.node !== hintedNode) {
    hint.abort();
    state.hint = "";
  }
  if (match?.players[side] === "engine") {
    engineMove.run([tip], (signal) =>
      playEngineMove(match, signal).catch((failure) => {
        // Other tabs may be keeping the engine busy, and the game must go on once they stop.
        if (!signal.aborted) setTimeout(changed, RETRY_MS);
        throw failure;
      }),
    );
  } else {
    engineMove.abort();
  }
}

export const startPlaying = () => onChange(updateMatch);
