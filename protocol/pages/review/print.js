// What goes on paper: every game as running text, with a diagram at each turning point.

import { drawBoard } from "../widgets/board.js";
import { make, makeSvg } from "../widgets/elements.js";
import { commentTexts, moveNumber } from "../widgets/notation.js";
import { aboutText, accuracyText, adviceText, arrowsFor, endingText } from "./games.js";
import { gameTitle, markedText, numberedText } from "./games.js";
import { annotationSpans, inlineLine } from "./move_list.js";
import { t } from "./words.js";

/** @typedef {import("./games.js").MoveNode} MoveNode */
/** @typedef {import("./games.js").ReviewedGame} ReviewedGame */

const MOST_DIAGRAMS = 4;

/** @type {import("./move_list.js").Linker} */
const unlinked = (_, ...content) => make("span", "", make("span", "move", ...content), " ");

/**
 * The marked moves on which the most depended.
 * @param {ReviewedGame} game
 */
function turningPoints({ line }) {
  const swing = (/** @type {MoveNode} */ { advice }) => (advice ? advice.from - advice.to : 0);
  const marked = line.moves.filter(({ advice }) => advice);
  return marked.sort((one, other) => swing(other) - swing(one)).slice(0, MOST_DIAGRAMS);
}

/** @param {MoveNode} move */
function diagramBefore(move) {
  const svg = /** @type {SVGSVGElement} */ (makeSvg("svg", {}));
  drawBoard(svg, { fen: move.previous?.fen ?? move.fen, arrows: arrowsFor(move) });
  svg.append(makeSvg("rect", { class: "board-edge", width: 800, height: 800 }));
  const played = `${moveNumber(move.ply)} ${markedText(move)}`;
  return make("figure", "", svg, make("figcaption", "", t("diagram", { played })));
}

/** @param {MoveNode} move */
function remarksOn(move) {
  const { advice } = move;
  const remarks = annotationSpans(move, unlinked);
  if (!advice) return remarks;
  /** @param {"better" | "punished"} label @param {import("./games.js").MoveLine} line */
  const labelled = (label, line) =>
    line.moves.length ? [make("div", "", `${t(label)} `, ...inlineLine(line, unlinked))] : [];
  const lines = [...labelled("better", advice.better), ...labelled("punished", advice.refutation)];
  return [...remarks, make("div", "", adviceText(move)), ...lines];
}

/** @param {ReviewedGame} game */
function gameArticle(game) {
  const accuracies = game.fault ? [] : [0, 1].map((side) => accuracyText(game, side, true));
  const about = [aboutText(game), accuracies.filter(Boolean).join(" · ")];
  const head = make("div", "head", make("h2", "", `${game.number}. ${gameTitle(game)}`));
  head.append(...about.map((text) => make("p", "", text)));
  const preface = commentTexts(game.line.comments).map((text) => make("p", "", text));
  const article = make("article", "", head, ...preface);
  const diagrams = turningPoints(game);
  /** @type {HTMLElement | null} */
  let run = null;
  for (const move of game.line.moves) {
    if (diagrams.includes(move)) {
      article.append(diagramBefore(move));
      run = null;
    }
    const text = numberedText(move, run === null);
    run ??= article.appendChild(make("p", "played"));
    run.append(unlinked(move, text));
    const remarks = remarksOn(move);
    if (remarks.length === 0) continue;
    article.append(make("div", "remarks", ...remarks));
    run = null;
  }
  article.append(make("p", "", game.fault ? t("fault", { fault: game.fault }) : endingText(game)));
  return article;
}

/** @param {ReviewedGame[]} games */
export const printedGames = (games) => [
  ...games.map(gameArticle),
  make("p", "legend", t("legend")),
];
