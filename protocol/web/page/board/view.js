// The board on the page: the position, its marks and arrows, and the choice between routes.

import { byId, makeButton, setText, svgById } from "../dom.js";
import {
  centreOf, drawBoard, drawBoardMarks, piecesOf, shape,
} from "../../../pages/widgets/board.js";
import { editorHand } from "../panels/editor.js";
import { changed, onChange, state } from "../state.js";
import { pieceName, t } from "../text/language.js";
import { FLAWS, markOf } from "../text/verdicts.js";
import { entryHand, entryScene, finishEntry, routeChoices } from "./entry.js";
import { gestures, listenToKeys, listenToPointer } from "./gestures.js";
import { showMotion } from "./motion.js";

/** @typedef {import("../../../pages/widgets/board.js").Arrow} Arrow */
/** @typedef {import("../../../pages/widgets/board.js").Mark} Mark */

const MOST_CHOICES = 12;
// In expected result, out of 1000. A move that gives away more than this gets no arrow.
const MOST_LOSS_SHOWN = 120;

let drawnScene = "";
let drawnMarking = "";
let drawnNode = state.node;
let listedChoices = "";
let pointedRoute = "";

const isAnnotated = () => state.mode === "analyse" && !state.draft;

/** @returns {Arrow[]} */
function analysisArrows() {
  const lines = state.report?.lines ?? [];
  const worths = lines.map(({ wdl }) => wdl[0] + wdl[1] / 2);
  return lines
    .filter((_, rank) => Math.abs(worths[rank] - worths[0]) <= MOST_LOSS_SHOWN)
    .map(
      ({ steps }, rank) =>
        /** @type {Arrow} */ ({ route: steps[0].route, kind: rank ? "other" : "best" }),
    )
    .reverse();
}

/** @returns {Arrow[]} */
function arrows() {
  const choices = routeChoices();
  if (choices.length > MOST_CHOICES) return [];
  if (choices.length > 0) {
    return choices.map(({ route }) => ({ route, kind: route === pointedRoute ? "best" : "other" }));
  }
  /** @type {Arrow[]} */
  const own = [...gestures.drawn].map((route) => ({ route, kind: "drawn" }));
  const { better } = state.node;
  if (better && isAnnotated()) own.push({ route: better.route, kind: "drawn" });
  return [...analysisArrows(), ...(state.hint ? [{ route: state.hint }] : []), ...own];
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
  const button = makeButton("", () => finishEntry(legal), legal.text);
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
  const buttons = choices.length <= MOST_CHOICES ? choices.map(choiceButton) : [t("goHopByHop")];
  byId("choice-list").replaceChildren(...buttons);
}

/**
 * The last move's mark, at the corner of its square.
 * @param {string} mark
 * @param {boolean} flipped
 */
function badge(mark, flipped) {
  const { x, y } = centreOf(state.node.route.slice(-2), flipped);
  const look = {
    class: `mark badge ${FLAWS[mark] ?? ""}`,
    transform: `translate(${x + 38} ${y - 38})`,
  };
  return shape("g", look, shape("circle", { r: 21 }), shape("text", { y: 8 }, mark));
}

function renderBoard() {
  const svg = svgById("board");
  const { flipped } = state.game;
  if (drawnNode !== state.node) gestures.drawn.clear();
  drawnNode = state.node;
  const { fen, lastMove, marks } = state.draft
    ? { fen: state.draft.fen, lastMove: "", marks: [] }
    : entryScene();
  const scene = [fen, lastMove, flipped].join();
  if (scene !== drawnScene) {
    drawBoard(svg, { fen, lastMove, flipped });
    if (state.motion) showMotion(svg, state.motion, flipped);
  }
  const overlay = { flipped, marks: [...marks, ...ownMarks()], arrows: arrows() };
  const mark = isAnnotated() && state.node.parent ? markOf(state.node) : "";
  // Most reports leave the arrows as they are, and painting them again would slow the search.
  const marking = JSON.stringify([scene, overlay, mark]);
  if (marking !== drawnMarking) {
    drawBoardMarks(svg, overlay);
    if (mark) svg.append(badge(mark.slice(0, 2), flipped));
  }
  [drawnScene, drawnMarking] = [scene, marking];
  state.motion = null;
  const { cursor } = gestures;
  setText("square-name", cursor && `${cursor} ${pieceName(piecesOf(fen).get(cursor))}`);
  renderChoices();
}

export function startBoard() {
  const currentHand = () => (state.draft ? editorHand : entryHand);
  listenToPointer(svgById("board"), currentHand);
  listenToKeys(byId("board-frame"), currentHand);
  onChange(renderBoard, "board", "report");
}
