// The board on the page: the position, its marks and arrows, and the choice between routes.

import { centreOf, drawBoard, drawBoardMarks } from "../../../pages/widgets/board.js";
import { makeSvg } from "../../../pages/widgets/elements.js";
import { markClass, piecesOf, turnOf } from "../../../pages/widgets/notation.js";
import { byId, makeButton, setText, svgById } from "../dom.js";
import { markOf } from "../model/notes.js";
import { editorHandler } from "../panels/editor.js";
import { changed, onChange, state } from "../state.js";
import { pieceName, t } from "../text/language.js";
import { animateMove } from "./animation.js";
import { gestures, listenToKeys, listenToPointer } from "./gestures.js";
import { moveInputHandler, moveInputView, finishMoveInput, routeChoices } from "./move_input.js";

/** @typedef {import("../../../pages/widgets/board.js").Arrow} Arrow */
/** @typedef {import("../../../pages/widgets/board.js").Mark} Mark */

const MAX_CHOICES = 12;
// In expected result, out of 1000. A move that gives away more than this gets no arrow.
const MAX_LOSS_SHOWN = 120;

let drawnPosition = "";
let drawnOverlay = "";
let drawnNode = state.node;
let listedChoices = "";
let pointedRoute = "";

const isAnnotated = () => state.mode === "analyse" && !state.draft;

/** @returns {Arrow[]} */
function analysisArrows() {
  const lines = state.report?.lines ?? [];
  const expectations = lines.map(({ wdl }) => wdl[0] + wdl[1] / 2);
  const shown = lines.filter(
    (_, rank) => Math.abs(expectations[rank] - expectations[0]) <= MAX_LOSS_SHOWN,
  );
  return shown.map(({ steps }, rank) => ({ route: steps[0].route, kind: rank ? "other" : "best" }));
}

/** @param {string} fen As it is drawn. @returns {Arrow[]} */
function arrows(fen) {
  const choices = routeChoices();
  if (choices.length > MAX_CHOICES) return [];
  if (choices.length > 0) {
    return choices.map(({ route }) => ({ route, kind: route === pointedRoute ? "best" : "other" }));
  }
  // In mid-capture they would start from where the piece no longer is.
  if (!state.draft && fen !== state.node.fen) return [];
  /** @type {Arrow[]} */
  const own = [...gestures.drawn]
    .filter((figure) => figure.length > 2)
    .map((route) => ({ route, kind: "drawn" }));
  const { better } = state.node;
  if (better && isAnnotated()) own.push({ route: better.route, kind: "drawn" });
  return [...analysisArrows().reverse(), ...(state.hint ? [{ route: state.hint }] : []), ...own];
}

/** @returns {Mark[]} */
function ownMarks() {
  const rings = [...gestures.drawn].filter((figure) => figure.length === 2);
  /** @type {Mark[]} */
  const marks = rings.map((square) => ({ square, kind: "selected" }));
  return gestures.cursor ? [...marks, { square: gestures.cursor, kind: "cursor" }] : marks;
}

/** @param {import("../engine/api.js").LegalRoute} legal */
function choiceButton(legal) {
  const button = makeButton("", () => finishMoveInput(legal), legal.text);
  button.onpointerenter = button.onfocus = () => {
    pointedRoute = legal.route;
    changed("board");
  };
  return button;
}

function renderChoices() {
  const choices = routeChoices();
  const listed = choices.map(({ route }) => route).join();
  if (listed === listedChoices) return;
  listedChoices = listed;
  byId("choices").hidden = choices.length === 0;
  const buttons = choices.length <= MAX_CHOICES ? choices.map(choiceButton) : [t("goHopByHop")];
  byId("choice-list").replaceChildren(...buttons);
}

/**
 * The last move's mark, at the corner of its square.
 * @param {string} mark
 * @param {boolean} flipped
 */
function badge(mark, flipped) {
  const { x, y } = centreOf(state.node.route.slice(-2), flipped);
  const attributes = {
    class: `mark badge ${markClass(mark)}`,
    transform: `translate(${x + 38} ${y - 38})`,
  };
  return makeSvg("g", attributes, makeSvg("circle", { r: 21 }), makeSvg("text", { y: 8 }, mark));
}

/**
 * The position in words, for a screen reader.
 * @param {string} fen
 */
function positionText(fen) {
  const pieces = [...piecesOf(fen)].map(([square, piece]) => `${pieceName(piece)} ${square}`);
  return [t("toMove", { side: t(turnOf(fen)) }), ...pieces].join(", ");
}

function renderBoard() {
  const svg = svgById("board");
  const { flipped } = state.game;
  if (drawnNode !== state.node) gestures.drawn.clear();
  drawnNode = state.node;
  const { fen, lastMove, marks } = state.draft
    ? { fen: state.draft.fen, lastMove: "", marks: [] }
    : moveInputView();
  const positionKey = [fen, lastMove, flipped].join();
  if (positionKey !== drawnPosition) {
    drawBoard(svg, { fen, lastMove, flipped });
    if (state.animation) animateMove(svg, state.animation, flipped);
  }
  svg.setAttribute("aria-label", positionText(fen));
  const overlay = { flipped, marks: [...marks, ...ownMarks()], arrows: arrows(fen) };
  const mark = isAnnotated() && state.node.route ? markOf(state.node) : "";
  // Most reports leave the arrows as they are, and painting them again would slow the search.
  const overlayKey = JSON.stringify([positionKey, overlay, mark]);
  if (overlayKey !== drawnOverlay) {
    drawBoardMarks(svg, overlay);
    if (mark) svg.append(badge(mark.slice(0, 2), flipped));
  }
  [drawnPosition, drawnOverlay] = [positionKey, overlayKey];
  state.animation = null;
  const { cursor } = gestures;
  setText("square-name", cursor && `${cursor} ${pieceName(piecesOf(fen).get(cursor))}`);
  renderChoices();
}

export function startBoard() {
  const currentHandler = () => (state.draft ? editorHandler : moveInputHandler);
  listenToPointer(svgById("board"), currentHandler);
  listenToKeys(byId("board-frame"), currentHandler);
  onChange(renderBoard, "board", "report");
}
