// Playing a game, which alone writes its record: a move, the end, and taking back.

import { opponentOf, turnOf } from "../../../pages/widgets/notation.js";
import { gameUpTo, recordOf, recordUpTo } from "./game.js";
import { hasNotes } from "./notes.js";
import { pdnDate } from "./tags.js";
import { allNodes, childFor, detach } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./tree.js").Side} Side */
/**
 * @typedef {object} Match Who plays a game, and on what terms. Times are in milliseconds.
 * @property {Record<Side, "person" | "engine">} players
 * @property {number} level
 * @property {number} base 0 for no clock.
 * @property {number} increment
 * @property {number} pace The least time that an engine's move takes when it plays itself.
 * @property {number} firstPly Moves up to this one were given, not played.
 * @property {Record<Side, number>} left
 * @property {boolean} paused
 */
/** @typedef {Pick<Match, "players" | "level" | "base" | "increment" | "pace">} MatchSettings */
/** @typedef {Pick<Game, "result" | "reason">} Outcome */

/** @type {Side[]} */
const SIDES = ["white", "black"];

/**
 * @param {Game} game A new one.
 * @param {MatchSettings} settings
 * @param {Outcome} outcome At its tip.
 * @param {string} engineName
 */
export function beginMatch(game, settings, { result, reason }, engineName) {
  const { players, base, increment } = settings;
  const now = new Date();
  const name = (/** @type {Side} */ side) => (players[side] === "engine" ? engineName : "?");
  game.tags = [
    ["Date", `${pdnDate(`${now.getFullYear()}.${now.getMonth() + 1}.${now.getDate()}`)}`],
    ["White", name("white")],
    ["Black", name("black")],
  ];
  if (base) game.tags.push(["TimeControl", `${base / 1000}+${increment / 1000}`]);
  const left = { white: base, black: base };
  game.match = { ...settings, firstPly: game.tip.ply, left, paused: false };
  game.flipped = players.white === "engine" && players.black === "person";
  Object.assign(game, { result, reason });
}

/** @param {Game} game */
export const personSide = ({ match }) => SIDES.find((side) => match?.players[side] === "person");

/** No time runs before the first move. */
export const isTimed = (/** @type {Game} */ { match, tip }) =>
  Boolean(match?.base && tip.ply > match.firstPly);

/**
 * @param {Game} game
 * @param {Outcome & { step: import("./tree.js").Step }} move As the engine has judged it.
 */
export function recordMove(game, { step, result, reason }) {
  const { match, tip } = game;
  if (!match || game.result !== "*") return;
  if (isTimed(game)) match.left[turnOf(tip.fen)] += match.increment;
  recordUpTo(game, childFor(tip, step));
  if (match.base) game.tip.left = { ...match.left };
  Object.assign(game, { result, reason });
}

/** @param {Game} game @param {Side} loser @param {"resignation" | "time"} reason */
export function lose(game, loser, reason) {
  if (!game.match || game.result !== "*") return;
  Object.assign(game, { result: loser === "white" ? "0-1" : "1-0", reason });
}

/** @param {Game} game */
export function agreeToDraw(game) {
  if (!game.match || game.result !== "*") return;
  Object.assign(game, { result: "1/2-1/2", reason: "agreement" });
}

/**
 * The person's last move.
 * @param {Game} game
 */
export function moveToTakeBack(game) {
  const played = recordOf(game).filter(({ ply }) => game.match && ply > game.match.firstPly);
  return played.findLast(({ fen }) => opponentOf(turnOf(fen)) === personSide(game));
}

/**
 * A game that is being played as a finished one was.
 * @param {Game} game
 * @returns {Game}
 */
function rematchOf(game) {
  const { tags, match, flipped } = game;
  const copy = { ...gameUpTo(game, game.tip), ...structuredClone({ tags, match, flipped }) };
  const played = recordOf(game);
  recordOf(copy).forEach((node, index) => (node.left = played[index].left));
  return copy;
}

/**
 * Returns the game that goes on: a new one, if this one is finished. Moves that have been analysed
 * or written about stay as a variation.
 * @param {Game} given
 */
export function takeBack(given) {
  const game = given.result === "*" ? given : rematchOf(given);
  const move = moveToTakeBack(game);
  if (!move?.parent || !game.match) return given;
  const record = recordOf(game);
  if (allNodes(move).every((node) => record.includes(node) && !hasNotes(node))) detach(move);
  game.tip = move.parent;
  game.match.left = { white: game.match.base, black: game.match.base, ...game.tip.left };
  return game;
}
