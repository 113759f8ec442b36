// Lays out a game's moves with their comments and variations, and each side's mistakes.

import { make } from "../widgets/elements.js";
import { commentTexts, markClass, moveNumber } from "../widgets/notation.js";
import { adviceText, endingText, isMistake, markedText, numberedText } from "./games.js";
import { t } from "./words.js";

/** @typedef {import("./games.js").MoveLine} MoveLine */
/** @typedef {import("./games.js").MoveNode} MoveNode */
/** @typedef {import("./games.js").GameNode} GameNode */
/**
 * Makes the button that goes to a position.
 * @typedef {(node: GameNode, ...content: (Node | string)[]) => HTMLElement} Linker
 */

/** @param {string[] | undefined} comments */
const commentSpans = (comments) =>
  commentTexts(comments).map((text) => make("span", "comment", ` ${text} `));

/**
 * @param {import("./games.js").Annotations} annotations
 * @param {Linker} link
 * @returns {HTMLElement[]}
 */
export function annotationSpans({ comments, variations = [] }, link) {
  return [
    ...commentSpans(comments),
    ...variations.flatMap((line) => [
      make("span", "", " (", ...inlineLine(line, link), ") "),
      ...commentSpans(line.commentsAfter),
    ]),
  ];
}

/**
 * @param {MoveLine} line
 * @param {Linker} link
 */
export function inlineLine(line, link) {
  const moves = line.moves.flatMap((move, index) => [
    link(move, numberedText(move, index === 0)),
    ...annotationSpans(move, link),
  ]);
  return [...annotationSpans(line, link), ...moves];
}

/**
 * @param {MoveNode} move
 * @param {Linker} link
 */
function annotationRows(move, link) {
  const annotations = annotationSpans(move, link);
  const rows = annotations.length ? [make("div", "aside", ...annotations)] : [];
  if (!move.advice) return rows;
  const { mark, better, refutation, score } = move.advice;
  const advice = make("div", "aside", make("div", markClass(mark), adviceText(move)));
  if (isMistake(move)) {
    advice.append(make("div", "", ...inlineLine(better, link), make("span", "score", ` ${score}`)));
  }
  if (refutation.moves.length) {
    advice.append(make("div", "", `${t("punished")} `, ...inlineLine(refutation, link)));
  }
  return [...rows, advice];
}

/**
 * The cells of a grid of three columns: the number, White's move and Black's.
 * @param {import("./games.js").ReviewedGame} game
 * @param {Linker} link
 */
export function scoreSheet(game, link) {
  const { line } = game;
  const preface = annotationSpans(line, link);
  /** @type {HTMLElement[]} */
  const cells = preface.length ? [make("div", "aside", ...preface)] : [];
  let isRowOpen = false;
  for (const move of line.moves) {
    const isBlacks = move.ply % 2 === 0;
    const number = moveNumber(isBlacks ? move.ply - 1 : move.ply);
    if (!isBlacks || !isRowOpen) cells.push(make("span", "number", number));
    if (isBlacks && !isRowOpen) cells.push(make("span", "number", "…"));
    const name = make("span", markClass(move.advice?.mark), markedText(move));
    const rows = annotationRows(move, link);
    cells.push(link(move, name, make("span", "score", move.score ?? "")), ...rows);
    isRowOpen = !isBlacks && rows.length === 0;
  }
  const last = endingText(game);
  return last ? [...cells, make("div", "aside", last)] : cells;
}

/**
 * Each leads to the position before the mistake, where the board shows both moves.
 * @param {MoveNode[]} moves
 * @param {Linker} link
 */
export function mistakeRows(moves, link) {
  const rows = moves.flatMap(({ advice, previous, ply, text }) => {
    if (!advice || !previous || advice.mark === "!") return [];
    const { mark, from, to } = advice;
    const name = make("span", markClass(mark), `${moveNumber(ply)} ${text}${mark}`);
    return [link(previous, name, make("span", "score", `${from}% → ${to}%`))];
  });
  return rows.length ? rows : [make("small", "", t("noMistakes"))];
}
