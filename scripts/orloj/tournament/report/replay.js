// The board that replays one game, with its moves and what the engines thought.

import { drawBoard } from "../../../../protocol/pages/widgets/board.js";
import { byId, make, svgById } from "../../../../protocol/pages/widgets/elements.js";
import { resultText, squaresOf } from "../../../../protocol/pages/widgets/notation.js";
import { wireStepper } from "../../../../protocol/pages/widgets/stepper.js";
import { overview, positionsOf, unpackGame } from "./games.js";

/** @typedef {import("./games.js").GameRow} GameRow */
/** @typedef {import("./games.js").PlayedGame} PlayedGame */

/** @type {{ row: GameRow, game: PlayedGame, positions: string[], ply: number } | null} */
let shown = null;
/** @type {GameRow | null} */
let requested = null;
let isFlipped = false;

/** @param {number} score */
function scoreText(score) {
  const size = Math.abs(score);
  const text = size > overview.maxCentimen ? `M${overview.mate - size}` : (size / 100).toFixed(2);
  return (score < 0 ? "−" : "+") + text;
}

/**
 * @param {PlayedGame} game
 * @param {number} index
 */
function moveText({ moves, captures }, index) {
  return squaresOf(moves[index]).join(captures[index] ? "x" : "-");
}

/**
 * @param {PlayedGame} game
 * @param {number} index
 */
function searchInfoText(game, index) {
  const [score, depth, time] = [game.scores[index], game.depths[index], game.times[index]];
  if (time === null) return `${moveText(game, index)}: from the opening`;
  const parts = [
    score === null ? "" : `${scoreText(score)} for the mover`,
    depth === null ? "" : `depth ${depth}`,
    `${time} ms`,
  ];
  return `${moveText(game, index)}: ${parts.filter(Boolean).join(", ")}`;
}

/** @param {number} wanted How many moves have been played. */
function showPly(wanted) {
  if (!shown) return;
  const { row, game, positions } = shown;
  const ply = (shown.ply = Math.min(Math.max(wanted, 0), game.moves.length));
  const view = { fen: positions[ply], flipped: isFlipped, lastMove: game.moves[ply - 1] };
  drawBoard(svgById("board"), view);
  byId(isFlipped ? "top-player" : "bottom-player").textContent = `White: ${row.white}`;
  byId(isFlipped ? "bottom-player" : "top-player").textContent = `Black: ${row.black}`;
  byId("search-info").textContent = ply ? searchInfoText(game, ply - 1) : "The start";
  byId("fen").textContent = positions[ply];
  const list = byId("moves");
  list.querySelectorAll("button").forEach((button, index) => {
    if (button.classList.toggle("chosen", index === ply - 1)) {
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
    }
  });
}

/** @param {PlayedGame} game */
function moveCells(game) {
  const skipped = game.fen.startsWith("B") ? 1 : 0;
  const cells = game.moves.flatMap((_, index) => {
    const button = make("button", game.times[index] === null ? "given" : "", moveText(game, index));
    button.onclick = () => showPly(index + 1);
    const ply = index + skipped;
    return ply % 2 ? [button] : [make("span", "", `${ply / 2 + 1}.`), button];
  });
  return skipped ? [make("span", "", "1."), make("span", "", "…"), ...cells] : cells;
}

/**
 * Shows a game where the engines took over.
 * @param {GameRow} row
 */
export async function replayGame(row) {
  requested = row;
  const game = await unpackGame(row);
  if (requested !== row) return;
  shown = { row, game, positions: positionsOf(game), ply: 0 };
  byId("game-heading").textContent = `Game ${row.number}: ${resultText(row.result)}`;
  byId("ending").textContent = game.detail ? `${row.reason}: ${game.detail}` : row.reason;
  byId("moves").replaceChildren(...moveCells(game));
  showPly(game.times.filter((time) => time === null).length);
}

export function wireReplay() {
  const stepBy = (/** @type {number} */ plies) => showPly((shown?.ply ?? 0) + plies);
  wireStepper(stepBy, () => {
    isFlipped = !isFlipped;
    stepBy(0);
  });
}
