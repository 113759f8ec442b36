// Draws an 8x8 draughts position as SVG, out of shapes.svg. It knows no rules.

import SHAPES from "../shapes/shapes.svg";
import { makeSvg } from "./elements.js";
import { FILES, piecesOf, squaresOf, turnOf } from "./notation.js";

/** @typedef {import("./notation.js").Square} Square */
/** @typedef {{ x: number, y: number }} Point In SVG units, from the top left of the squares. */
/** @typedef {{ square: Square, kind: keyof typeof MARK_SHAPES }} Mark */
/** @typedef {{ route: string, kind?: "best" | "other" | "bad" | "drawn" }} Arrow */
/**
 * @typedef {object} BoardView
 * @property {string} fen A canonical FEN, such as "W:Wa1,Kc3:Bb8".
 * @property {boolean} [flipped] Whether Black is at the bottom.
 * @property {string} [lastMove] The route that led here, such as "a1e5g3".
 * @property {Mark[]} [marks]
 * @property {Arrow[]} [arrows]
 */

const SQUARE = 100;
const FRAME = 36;
const MARK_SHAPES = {
  selected: "ring", movable: "ring", target: "dot", end: "dot", captured: "cross", cursor: "box",
};

const shapes = new DOMParser().parseFromString(SHAPES, "image/svg+xml").documentElement;
shapes.classList.add("board-shapes");
shapes.ariaHidden = "true";
document.body.append(shapes);

/**
 * @param {Square} square
 * @param {boolean} flipped
 * @returns {Point}
 */
export function centreOf(square, flipped) {
  const file = FILES.indexOf(square[0]);
  const rank = Number(square[1]) - 1;
  const [column, row] = flipped ? [7 - file, rank] : [file, 7 - rank];
  return { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
}

/**
 * @param {string} id In shapes.svg.
 * @param {string} classes
 * @param {Square} square
 * @param {boolean} flipped
 */
export function shapeOn(id, classes, square, flipped) {
  const { x, y } = centreOf(square, flipped);
  const transform = `translate(${x} ${y})`;
  return makeSvg("use", { class: classes, href: `#${id}`, "data-square": square, transform });
}

/** @param {boolean} flipped */
function emptyBoard(flipped) {
  const frame = makeSvg("use", { class: "frame", href: "#frame", x: 4 * SQUARE, y: 4 * SQUARE });
  // An edge that falls on the middle of a pixel leaves a seam, where the frame would show.
  const transform = `translate(${4 * SQUARE} ${4 * SQUARE}) scale(8)`;
  const ground = makeSvg("use", { class: "square dark", href: "#square", transform });
  const lines = [...FILES].flatMap((letter, file) => {
    const { x, y } = centreOf(`${letter}${file + 1}`, flipped);
    const coordinate = { class: "coordinate", dy: "0.35em" };
    const squares = [...FILES].map((_, rank) => {
      const shade = (file + rank) % 2 ? "light" : "dark";
      return shapeOn("square", `square ${shade}`, `${letter}${rank + 1}`, flipped);
    });
    return [
      makeSvg("text", { ...coordinate, x, y: 8 * SQUARE + FRAME / 2 }, letter),
      makeSvg("text", { ...coordinate, x: -FRAME / 2, y }, `${file + 1}`),
      ...squares,
    ];
  });
  return [frame, ground, ...lines];
}

/**
 * @param {Square} square
 * @param {import("./notation.js").Piece} piece
 * @param {boolean} flipped
 */
export function pieceShape(square, { colour, king }, flipped) {
  const kind = king ? "king" : "man";
  return shapeOn(`${colour}-${kind}`, `piece ${colour} ${kind}`, square, flipped);
}

/**
 * @param {Arrow} arrow
 * @param {boolean} flipped
 */
function arrowShape({ route, kind = "best" }, flipped) {
  const points = squaresOf(route).map((square) => centreOf(square, flipped));
  const [from, to] = points.slice(-2);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${to.x} ${to.y}) rotate(${degrees})`;
  return makeSvg(
    "g",
    { class: `arrow ${kind}` },
    makeSvg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    makeSvg("use", { href: "#arrow-head", transform }),
  );
}

/**
 * The position in words, for a screen reader.
 * @param {string} fen
 */
function describe(fen) {
  const pieces = [...piecesOf(fen)];
  const sides = ["white", "black"].map((side) => {
    const own = pieces.filter(([, piece]) => piece.colour === side);
    const names = own.map(([square, piece]) => (piece.king ? `king ${square}` : square));
    return `${side}: ${names.join(", ") || "no pieces"}`;
  });
  return [`${turnOf(fen)} to move`, ...sides].join("; ");
}

/**
 * Replaces the marks and arrows of a drawn board. Its pieces stay, so an animation goes on.
 * @param {SVGSVGElement} svg
 * @param {Omit<BoardView, "fen">} view
 */
export function drawBoardMarks(svg, { flipped = false, marks = [], arrows = [] }) {
  for (const old of svg.querySelectorAll(".mark, .arrow")) old.remove();
  svg.append(
    ...arrows.map((arrow) => arrowShape(arrow, flipped)),
    ...marks.map(({ square, kind }) => shapeOn(MARK_SHAPES[kind], `mark ${kind}`, square, flipped)),
  );
}

/**
 * Draws `view` in `svg`, in place of what it held. The board fills the element's width.
 * Squares (`.square`) and pieces (`.piece`) carry `data-square`; only squares take the pointer.
 * @param {SVGSVGElement} svg
 * @param {BoardView} view
 */
export function drawBoard(svg, { fen, flipped = false, lastMove = "", marks = [], arrows = [] }) {
  const side = 8 * SQUARE + 2 * FRAME;
  const visited = [...new Set(squaresOf(lastMove))];
  svg.classList.add("draughts-board");
  svg.setAttribute("viewBox", `${-FRAME} ${-FRAME} ${side} ${side}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", describe(fen));
  svg.replaceChildren(
    ...emptyBoard(flipped),
    ...visited.map((square) => shapeOn("square", "last-move", square, flipped)),
    ...[...piecesOf(fen)].map(([square, piece]) => pieceShape(square, piece, flipped)),
  );
  drawBoardMarks(svg, { flipped, marks, arrows });
}
