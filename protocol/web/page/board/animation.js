// Animates a move, on a board that already holds the position after it.

import { centreOf, pieceShape } from "../../../pages/widgets/board.js";
import { piecesOf, squaresOf } from "../../../pages/widgets/notation.js";
import { prefersReducedMotion } from "../dom.js";

export const HOP_MS = 190;

/** @param {SVGSVGElement} svg @param {string} square @returns {SVGElement | null} */
export const pieceAt = (svg, square) =>
  svg.querySelector(`.piece[data-square="${square}"]:not(.ghost)`);

/**
 * A piece that the new position no longer has. It is unseen but for its animation.
 * @param {SVGSVGElement} svg
 * @param {SVGElement} piece
 */
function addGhost(svg, piece) {
  piece.classList.add("ghost");
  svg.append(piece);
  return piece;
}

/**
 * @param {SVGSVGElement} svg
 * @param {import("../state.js").MoveAnimation} animation
 * @param {boolean} flipped
 */
export function animateMove(svg, { move, before, fromHop }, flipped) {
  const squares = squaresOf(move.route);
  const mover = pieceAt(svg, squares[squares.length - 1]);
  if (!mover || prefersReducedMotion()) return;
  const pieces = piecesOf(before);
  const travel = squares.slice(fromHop).map((square) => {
    const { x, y } = centreOf(square, flipped);
    return { transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" };
  });
  const duration = (travel.length - 1) * HOP_MS;

  // Captured pieces stay until the move ends, as they do on a real board.
  for (const square of squaresOf(move.takes)) {
    const piece = pieces.get(square);
    if (!piece || pieceAt(svg, square)) continue;
    const ghost = addGhost(svg, pieceShape(square, piece, flipped));
    const fading = ghost.animate([{ opacity: 1 }, { opacity: 0 }], {
      delay: duration,
      duration: HOP_MS,
      fill: "backwards",
    });
    fading.onfinish = () => ghost.remove();
  }
  if (duration === 0) return;
  svg.append(mover);
  mover.animate(travel, duration);

  const man = pieces.get(squares[0]);
  if (!man || move.crowns <= fromHop || move.crowns >= squares.length) return;
  const untilCrowned = (move.crowns - fromHop) * HOP_MS;
  const ghost = addGhost(svg, pieceShape(squares[0], man, flipped));
  ghost.animate(travel, duration).onfinish = () => ghost.remove();
  ghost.animate({ opacity: [1, 1] }, untilCrowned);
  mover.animate({ opacity: [0, 0] }, untilCrowned);
}
