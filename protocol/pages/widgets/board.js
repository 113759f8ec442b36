// Draws an 8x8 draughts position as SVG. It knows no rules, and goes with board.css.

/** @typedef {string} Square A name from "a1" to "h8". */
/** @typedef {{ colour: "white" | "black", king: boolean }} Piece */
/** @typedef {{ x: number, y: number }} Point In SVG units, from the top left of the squares. */
/** @typedef {"selected" | "movable" | "target" | "end" | "captured" | "cursor"} MarkKind */
/** @typedef {{ square: Square, kind: MarkKind }} Mark */
/** @typedef {{ route: string, kind?: "best" | "other" | "bad" | "drawn" }} Arrow */
/**
 * @typedef {object} BoardView
 * @property {string} fen A canonical FEN, such as "W:Wa1,Kc3:Bb8".
 * @property {boolean} [flipped] Whether Black is at the bottom.
 * @property {string} [lastMove] The route that led here, such as "a1e5g3".
 * @property {Mark[]} [marks]
 * @property {Arrow[]} [arrows]
 */

const FILES = "abcdefgh";
const SQUARE = 100;
const FRAME = 36;
const ARROW_HEAD = 34;
const CROWN = "M-21 9-25-12-12-2 0-19 12-2 25-12 21 9ZM-21 13H21V18H-21Z";

/**
 * The pieces of a canonical FEN.
 * @param {string} fen
 * @returns {Map<Square, Piece>}
 */
export function piecesOf(fen) {
  /** @type {Map<Square, Piece>} */
  const pieces = new Map();
  for (const field of fen.split(":").slice(1)) {
    const colour = field.startsWith("W") ? "white" : "black";
    for (const [, crown, square] of field.matchAll(/(K?)([a-h][1-8])/g)) {
      pieces.set(square, { colour, king: crown === "K" });
    }
  }
  return pieces;
}

/**
 * The squares of a route, written with or without separators.
 * @param {string} route
 * @returns {Square[]}
 */
export function squaresOf(route) {
  return route.match(/[a-h][1-8]/g) ?? [];
}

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
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {Square} square
 * @param {boolean} flipped
 * @param {string} classes
 */
function tile(square, flipped, classes) {
  const { x, y } = centreOf(square, flipped);
  const box = { x: x - SQUARE / 2, y: y - SQUARE / 2, width: SQUARE, height: SQUARE };
  return shape("rect", { class: classes, "data-square": square, ...box });
}

/** @param {boolean} flipped */
function squareShapes(flipped) {
  return [...FILES].flatMap((letter, file) =>
    [...FILES].map((_, rank) =>
      tile(`${letter}${rank + 1}`, flipped, `square ${(file + rank) % 2 ? "light" : "dark"}`),
    ),
  );
}

/** @param {boolean} flipped */
function coordinateShapes(flipped) {
  return [...FILES].flatMap((letter, index) => {
    const { x, y } = centreOf(`${letter}${index + 1}`, flipped);
    return [
      shape("text", { class: "coordinate", x, y: 8 * SQUARE + FRAME / 2 }, letter),
      shape("text", { class: "coordinate", x: -FRAME / 2, y }, `${index + 1}`),
    ];
  });
}

/**
 * @param {Square} square
 * @param {Piece} piece
 * @param {boolean} flipped
 */
export function pieceShape(square, { colour, king }, flipped) {
  const { x, y } = centreOf(square, flipped);
  const classes = `piece ${colour} ${king ? "king" : "man"}`;
  // A king is drawn as on a real board: one man on top of another.
  const top = king ? -8 : -3;
  const rims = king ? [5, -1] : [3];
  return shape(
    "g",
    { class: classes, "data-square": square, transform: `translate(${x} ${y})` },
    shape("circle", { class: "shadow", cy: rims[0] + 3, r: 39 }),
    ...rims.map((cy) => shape("circle", { class: "rim", cy, r: 38 })),
    shape("circle", { class: "face", cy: top, r: 38 }),
    shape("circle", { class: "groove", cy: top, r: king ? 32 : 28 }),
    king
      ? shape("path", { class: "crown", d: CROWN, transform: `translate(0 ${top}) scale(.92)` })
      : shape("circle", { class: "groove", cy: top, r: 17 }),
  );
}

/**
 * @param {Mark} mark
 * @param {boolean} flipped
 */
function markShape({ square, kind }, flipped) {
  const { x, y } = centreOf(square, flipped);
  const common = { class: `mark ${kind}`, transform: `translate(${x} ${y})` };
  if (kind === "captured") return shape("path", { ...common, d: "M-16-16 16 16M16-16-16 16" });
  if (kind === "cursor") return shape("path", { ...common, d: "M-46-46H46V46H-46Z" });
  return shape("circle", { ...common, r: kind === "target" || kind === "end" ? 15 : 45 });
}

/** @param {Point[]} points */
function pointList(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

/**
 * @param {Arrow} arrow
 * @param {boolean} flipped
 */
function arrowShape({ route, kind = "best" }, flipped) {
  const points = squaresOf(route).map((square) => centreOf(square, flipped));
  const group = shape("g", { class: `arrow ${kind}` });
  if (points.length < 2) return group;
  const [from, tip] = points.slice(-2);
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const [dx, dy] = [Math.cos(angle) * ARROW_HEAD, Math.sin(angle) * ARROW_HEAD];
  const neck = { x: tip.x - dx, y: tip.y - dy };
  const wings = [0.6, -0.6].map((side) => ({ x: neck.x + side * dy, y: neck.y - side * dx }));
  group.append(
    shape("polyline", { points: pointList([...points.slice(0, -1), neck]) }),
    shape("polygon", { points: pointList([tip, ...wings]) }),
  );
  return group;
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
  return [`${fen.startsWith("B") ? "black" : "white"} to move`, ...sides].join("; ");
}

/**
 * Replaces the marks and arrows of a drawn board. Its pieces stay, so one in motion moves on.
 * @param {SVGSVGElement} svg
 * @param {Omit<BoardView, "fen">} view
 */
export function drawBoardMarks(svg, { flipped = false, marks = [], arrows = [] }) {
  for (const old of svg.querySelectorAll(".mark, .arrow")) old.remove();
  svg.append(
    ...marks.map((mark) => markShape(mark, flipped)),
    ...arrows.map((arrow) => arrowShape(arrow, flipped)),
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
  svg.classList.add("draughts-board");
  svg.setAttribute("viewBox", `${-FRAME} ${-FRAME} ${side} ${side}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", describe(fen));
  svg.replaceChildren(
    shape("rect", { class: "frame", x: -FRAME, y: -FRAME, width: side, height: side, rx: 14 }),
    ...coordinateShapes(flipped),
    ...squareShapes(flipped),
    ...[...new Set(squaresOf(lastMove))].map((square) => tile(square, flipped, "last-move")),
    ...[...piecesOf(fen)].map(([square, piece]) => pieceShape(square, piece, flipped)),
  );
  drawBoardMarks(svg, { flipped, marks, arrows });
}
