// Lays out a game's moves with their comments and variations, and each side's mistakes.

import { markClass } from "../widgets/graph.js";
import { make } from "../widgets/elements.js";
import { markedText, numberText } from "./games.js";

/** @typedef {import("./games.js").MoveLine} ListedLine */
/** @typedef {import("./games.js").Played} ListedMove */
/** @typedef {import("./games.js").Spot} ListedSpot */
/**
 * Makes the button that goes to a position.
 * @typedef {(spot: ListedSpot, ...content: (Node | string)[]) => HTMLElement} Linker
 */

/** @param {string[]} comments */
function commentSpans(comments = []) {
  // Commands such as [%clk 1:55:21] are for programs.
  const texts = comments.map((text) => text.replace(/\[%[^[\]]*\]/g, "").trim()).filter(Boolean);
  return texts.map((text) => make("span", "comment", ` ${text} `));
}

/**
 * @param {import("./games.js").Remarks} remarks
 * @param {Linker} link
 * @returns {HTMLElement[]}
 */
function remarkSpans({ comments, variations = [] }, link) {
  return [
    ...commentSpans(comments),
    ...variations.flatMap((line) => [
      make("span", "", " (", ...runningLine(line, link), ") "),
      ...commentSpans(line.afterword),
    ]),
  ];
}

/**
 * @param {ListedLine} line
 * @param {Linker} link
 */
function runningLine(line, link) {
  const moves = line.moves.flatMap((move, index) => {
    const number = index === 0 || move.ply % 2 === 0 ? `${numberText(move.ply)} ` : "";
    return [link(move, number + markedText(move)), ...remarkSpans(move, link)];
  });
  return [...remarkSpans(line, link), ...moves];
}

/**
 * @param {ListedMove} move
 * @param {Linker} link
 */
function asidesOf(move, link) {
  const remarks = remarkSpans(move, link);
  const asides = remarks.length ? [make("div", "aside", ...remarks)] : [];
  if (!move.criticism) return asides;
  const { mark, text, better, score } = move.criticism;
  const line = make("div", "", ...runningLine(better, link), make("span", "score", ` ${score}`));
  return [...asides, make("div", "aside", make("div", markClass(mark), text), line)];
}

/**
 * The cells of a grid of three columns: the number, White's move and Black's.
 * @param {import("./games.js").ReviewedGame} game
 * @param {Linker} link
 */
export function scoreSheet({ line, ending }, link) {
  const opening = remarkSpans(line, link);
  /** @type {HTMLElement[]} */
  const cells = opening.length ? [make("div", "aside", ...opening)] : [];
  let isRowOpen = false;
  for (const move of line.moves) {
    const isBlacks = move.ply % 2 === 1;
    const number = numberText(isBlacks ? move.ply - 1 : move.ply);
    if (!isBlacks || !isRowOpen) cells.push(make("span", "number", number));
    if (isBlacks && !isRowOpen) cells.push(make("span", "number", "…"));
    const name = make("span", markClass(move.criticism?.mark), markedText(move));
    const asides = asidesOf(move, link);
    cells.push(link(move, name, make("span", "score", move.score ?? "")), ...asides);
    isRowOpen = !isBlacks && asides.length === 0;
  }
  const last = line.moves.length ? ending : "The game has no moves";
  return last ? [...cells, make("div", "aside", `${last}.`)] : cells;
}

/**
 * Each leads to the position before the mistake, where the board shows both moves.
 * @param {ListedMove[]} moves
 * @param {Linker} link
 */
export function mistakeRows(moves, link) {
  const rows = moves.flatMap(({ criticism, previous, ply, text }) => {
    if (!criticism || !previous) return [];
    const { mark, from, to } = criticism;
    const name = make("span", markClass(mark), `${numberText(ply)} ${text}${mark}`);
    return [link(previous, name, make("span", "score", `${from}% → ${to}%`))];
  });
  return rows.length ? rows : [make("small", "", "No mistakes found.")];
}
