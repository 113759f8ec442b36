// Reads and writes the bits of notation that every page shows: FENs, routes, results and marks.

/** @typedef {string} Square A name from "a1" to "h8". */
/** @typedef {"white" | "black"} Side */
/** @typedef {{ colour: Side, king: boolean }} Piece */

export const FILES = "abcdefgh";

/**
 * By their marks. Each name is also a class of graph.css.
 * @type {Record<string, "inaccuracy" | "mistake" | "blunder">}
 */
export const JUDGEMENTS = { "?!": "inaccuracy", "?": "mistake", "??": "blunder" };

/** PDN's first six numbered marks. */
export const NAG_MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** @param {string} fen @returns {Side} */
export const turnOf = (fen) => (fen.startsWith("B") ? "black" : "white");

/** @param {Side} side @returns {Side} */
export const opponentOf = (side) => (side === "white" ? "black" : "white");

/**
 * The pieces of a canonical FEN.
 * @param {string} fen
 * @returns {Map<Square, Piece>}
 */
export function piecesOf(fen) {
  /** @type {Map<Square, Piece>} */
  const pieces = new Map();
  for (const field of fen.split(":").slice(1)) {
    for (const [, crown, square] of field.matchAll(/(K?)([a-h][1-8])/g)) {
      pieces.set(square, { colour: turnOf(field), king: crown === "K" });
    }
  }
  return pieces;
}

/** @param {Map<Square, Piece>} pieces @param {Side} turn */
export function fenOf(pieces, turn) {
  const inOrder = [...pieces].sort(([a], [b]) => (a[1] + a[0]).localeCompare(b[1] + b[0], "en"));
  /** @param {Side} side */
  const listOf = (side) =>
    inOrder
      .filter(([, piece]) => piece.colour === side)
      .map(([square, piece]) => (piece.king ? `K${square}` : square));
  return `${turn === "white" ? "W" : "B"}:W${listOf("white")}:B${listOf("black")}`;
}

/**
 * The squares of a route, written with or without separators.
 * @param {string} route
 * @returns {Square[]}
 */
export const squaresOf = (route) => route.match(/[a-h][1-8]/g) ?? [];

/**
 * "12." before White's move and "12…" before Black's.
 * @param {number} ply 1 for White's first move.
 */
export const moveNumber = (ply) => `${Math.ceil(ply / 2)}${ply % 2 ? "." : "…"}`;

/** @param {string} result As PDN writes it. */
export const resultText = (result) => result.replaceAll("1/2", "½").replace("-", "–");

/** @param {string} [mark] */
export const markClass = (mark = "") => JUDGEMENTS[mark] ?? "";

/** The parts of a comment that are for programs, such as [%clk 0:05:00]. */
export const COMMANDS = /\[%[^[\]]*\]/g;

/**
 * Without their commands.
 * @param {string[]} [comments]
 */
export function commentTexts(comments = []) {
  return comments.map((text) => text.replace(COMMANDS, "").trim()).filter(Boolean);
}
