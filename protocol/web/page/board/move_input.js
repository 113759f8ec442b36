// A move being entered on the board, hop by hop, out of the routes that the engine has listed.

import { fenOf, piecesOf, squaresOf, turnOf } from "../../../pages/widgets/notation.js";
import { positionKnown } from "../game/actions.js";
import { enterMove, mayMove } from "../game/match.js";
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
let pressedOnSelected = false;
let pathNode = state.node;

const hopsMade = () => Math.max(0, path.length / 2 - 1);
const legalRoutes = () => (mayMove() && state.position?.routes) || [];
const openRoutes = () => legalRoutes().filter(({ route }) => route.startsWith(path));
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

/** @param {string} squares */
function setPath(squares) {
  path = squares;
  wantedEnd = "";
  changed("board");
}

export const cancelMoveInput = () => setPath("");

/** @param {LegalRoute} legal */
export async function finishMoveInput({ route }, hopsSeen = hopsMade()) {
  await enterMove(route, hopsSeen).catch(notifyOfFailure);
  cancelMoveInput();
}

/** @param {string} square */
function select(square) {
  const routes = legalRoutes();
  const canMove = routes.some(({ route }) => route.startsWith(square));
  const isOwn = piecesOf(state.node.fen).get(square)?.colour === turnOf(state.node.fen);
  const moves = isOwn && !canMove && routes[0]?.takes ? onePerMove(routes) : [];
  const named = moves.map(({ text }, index) => (index < MAX_NAMED ? text : "…"));
  if (moves.length) notify(t("mustCapture", { moves: named.slice(0, MAX_NAMED + 1).join(", ") }));
  else if (canMove) notify("");
  setPath(canMove ? square : "");
}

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
    state.animation = dragged ? null : { move, before: state.node.fen, fromHop: hopsMade() };
    setPath(move.route);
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
    if (!path.endsWith(square) && !(await advance(square, false))) select(square);
  },
  async release(from, to) {
    if (from === to && pressedOnSelected) cancelMoveInput();
    else if (to && from !== to && path.endsWith(from)) await advance(to, true);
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
    if (pathNode !== state.node || !mayMove()) [path, wantedEnd] = ["", ""];
    pathNode = state.node;
  });
}
