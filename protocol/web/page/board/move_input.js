// A move being entered on the board, hop by hop, out of the routes that the engine has listed.

import { fenOf, piecesOf, squaresOf, turnOf } from "../../../pages/widgets/notation.js";
import { requestPosition } from "../engine/api.js";
import { positionKnown, tryMove } from "../game/actions.js";
import { enterMove, mayMove } from "../game/play.js";
import { positionFields } from "../model/game.js";
import { notify, notifyOfFailure } from "../notice.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";

/** @typedef {import("../engine/api.js").LegalRoute} LegalRoute */
/** @typedef {import("../../../pages/widgets/board.js").Mark} Mark */

const MAX_NAMED = 4;

/** The squares so far, such as "a1e5". */
let path = "";
/** The end that the player has asked for, if several moves lead there. */
let wantedEnd = "";
/**
 * The routes that go on from the path, in a position that has too many to list.
 * @type {LegalRoute[] | null}
 */
let sample = null;
let pressedOnSelected = false;
let pathNode = state.node;

const hopsMade = () => Math.max(0, path.length / 2 - 1);
const legalRoutes = () => (mayMove() && state.position?.routes) || [];
const openRoutes = () => (sample ?? legalRoutes()).filter(({ route }) => route.startsWith(path));
/** @param {LegalRoute} legal */
const nextSquare = ({ route }) => route.slice(path.length, path.length + 2);

/** @param {LegalRoute[]} routes */
function onePerMove(routes) {
  return [...new Map(routes.toReversed().map((legal) => [legal.move, legal])).values()].reverse();
}

/** The moves that end where the player has asked. */
export function routeChoices() {
  return wantedEnd ? onePerMove(openRoutes().filter(({ route }) => route.endsWith(wantedEnd))) : [];
}

export function cancelMoveInput() {
  [path, wantedEnd, sample] = ["", "", null];
  changed("board");
}

/** @param {string} squares @param {import("../state.js").MoveAnimation | null} animation */
async function setPath(squares, animation = null) {
  const { game, node, position } = state;
  const fields = { ...positionFields(game, node), along: squares };
  const found = position?.sampled ? await requestPosition(fields).catch(notifyOfFailure) : {};
  if (!found || node !== state.node) return;
  [path, wantedEnd, sample] = [squares, "", found.routes ?? null];
  state.animation = animation;
  changed("board");
}

/** @param {LegalRoute} legal */
export async function finishMoveInput({ route }, hopsSeen = hopsMade()) {
  await enterMove(route, hopsSeen).catch(notifyOfFailure);
  cancelMoveInput();
}

/** @param {string} square */
const isOwn = (square) => piecesOf(state.node.fen).get(square)?.colour === turnOf(state.node.fen);

/**
 * Why the piece there cannot be moved.
 * @param {string} square
 */
function obstacleText(square) {
  const moves = onePerMove(legalRoutes());
  const named = moves.map(({ text }, index) => (index < MAX_NAMED ? text : "…"));
  if (!mayMove()) return t("notYourMove");
  if (!isOwn(square)) return t("toMove", { side: t(turnOf(state.node.fen)) });
  if (!moves[0]?.takes) return t("blocked");
  return t("mustCapture", { moves: named.slice(0, MAX_NAMED + 1).join(", ") });
}

/** @param {string} square */
async function select(square) {
  cancelMoveInput();
  if (!state.position || !piecesOf(state.node.fen).has(square)) return;
  const canMove = legalRoutes().some(({ route }) => route.startsWith(square));
  notify(canMove ? "" : obstacleText(square));
  if (canMove) await setPath(square);
}

/**
 * Has the engine name the rule that a move breaks.
 * @param {string} route
 */
const explain = (route) => tryMove(state.node, route).catch(notifyOfFailure);

/**
 * Takes the selected piece to a square: its next landing, or the end of its move.
 * @param {string} square
 * @param {boolean} dragged
 * @returns {Promise<boolean>} Whether a legal route goes there.
 */
async function advance(square, dragged) {
  const routes = path ? openRoutes() : [];
  const hop = routes.find((legal) => nextSquare(legal) === square);
  const endings = onePerMove(routes.filter(({ route }) => route.endsWith(square)));
  if (hop?.route === path + square) {
    await finishMoveInput(hop, hopsMade() + Number(dragged));
  } else if (hop) {
    const move = { ...hop, route: path + square, takes: "" };
    const animation = { move, before: state.node.fen, fromHop: hopsMade() };
    await setPath(move.route, dragged ? null : animation);
  } else if (endings.length === 1) {
    await finishMoveInput(endings[0]);
  } else if (endings.length > 1) {
    wantedEnd = square;
    changed("board");
  }
  return Boolean(hop) || endings.length > 0;
}

/** @type {import("./gestures.js").GestureHandler} */
export const moveInputHandler = {
  async press(square) {
    await positionKnown();
    pressedOnSelected = path === square;
    if (path.endsWith(square) || (await advance(square, false))) return;
    if (!path || isOwn(square)) return select(square);
    await explain(path + square);
    cancelMoveInput();
  },
  async release(from, to) {
    if (from === to && pressedOnSelected) cancelMoveInput();
    if (!to || from === to || !path.endsWith(from)) return;
    if (!(await advance(to, true))) await explain(path + to);
  },
  canDrag: (square) => path.endsWith(square),
};

/** @param {string[]} squares @param {Mark["kind"]} kind @returns {Mark[]} */
const marksOn = (squares, kind) => [...new Set(squares)].map((square) => ({ square, kind }));

/** The position as the input has left it, with what may be done next. */
export function moveInputView() {
  const { fen, route: lastMove } = state.node;
  const routes = openRoutes();
  if (!path || routes.length === 0) {
    const forced = routes.filter(({ takes }) => takes).map(nextSquare);
    return { fen, lastMove, marks: marksOn(forced, "movable") };
  }
  const [start, here] = [path.slice(0, 2), path.slice(-2)];
  const targets = [...new Set(routes.map(nextSquare))];
  const ends = routes.map(({ route }) => route.slice(-2));
  const marks = [
    ...marksOn([here], "selected"),
    ...marksOn(targets, "target"),
    ...marksOn(
      ends.filter((end) => end !== here && !targets.includes(end)),
      "end",
    ),
    ...marksOn(squaresOf(routes[0].takes).slice(0, hopsMade()), "captured"),
  ];
  if (hopsMade() === 0) return { fen, lastMove, marks };
  const pieces = piecesOf(fen);
  const king = pieces.get(start)?.king || (routes[0].crowns > 0 && routes[0].crowns <= hopsMade());
  pieces.delete(start);
  pieces.set(here, { colour: turnOf(fen), king });
  return { fen: fenOf(pieces, turnOf(fen)), lastMove: path, marks };
}

export function startMoveInput() {
  onChange(() => {
    if (pathNode !== state.node || !mayMove()) [path, wantedEnd, sample] = ["", "", null];
    pathNode = state.node;
  });
}
