// The data in the page: the overview, a row for each game, and the games themselves on demand.

import { embeddedJson } from "../../../../protocol/pages/widgets/elements.js";
import {
  fenOf,
  opponentOf,
  piecesOf,
  squaresOf,
  turnOf,
} from "../../../../protocol/pages/widgets/notation.js";

/** @typedef {number | null} Figure Null where there is none, or it has no bound. */
/** @typedef {{ games: number, elo: Figure, low: Figure, high: Figure, llr: number }} CurvePoint */
/**
 * @typedef {object} Overview
 * @property {string} title
 * @property {string} variant
 * @property {string[]} names
 * @property {string[]} limits
 * @property {[string, string][]} figures
 * @property {string[][]} standings
 * @property {string[][]} crossTable
 * @property {[string, number][]} reasons
 * @property {[string, number][]} results
 * @property {string[]} faults The reasons that are an engine's fault.
 * @property {CurvePoint[][]} curves
 * @property {[number, number] | null} bounds Of the SPRT.
 * @property {[string, string][]} settings
 * @property {number} mate
 * @property {number} maxCentimen
 */
/**
 * @typedef {object} GameRow
 * @property {number} number
 * @property {string} white
 * @property {string} black
 * @property {string} result
 * @property {string} reason
 * @property {number} plies
 * @property {string} packed The batch that holds the game.
 * @property {number} place In that batch.
 */
/**
 * @typedef {object} PlayedGame
 * @property {string} fen
 * @property {string[]} moves
 * @property {string[]} captures
 * @property {number[]} crownings
 * @property {Figure[]} scores
 * @property {Figure[]} depths
 * @property {Figure[]} times
 * @property {string} detail
 */
/** @typedef {{ rows: [number, number, number, string, string, number][], packed: string }} Batch */

/** @type {Overview} */
export const overview = embeddedJson("overview")[0];

/** @type {GameRow[]} */
export const gameRows = embeddedJson("batch")
  .flatMap((/** @type {Batch} */ { rows, packed }) =>
    rows.map(([number, first, second, result, reason, plies], place) => {
      const [white, black] = [overview.names[first], overview.names[second]];
      return { number, white, black, result, reason, plies, packed, place };
    }),
  )
  .sort((one, other) => one.number - other.number);

/**
 * @param {GameRow} row
 * @returns {Promise<PlayedGame>}
 */
export async function unpackGame({ packed, place }) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[place];
}

/**
 * The FEN before each move and after the last. What a move takes and crowns is the referee's word.
 * @param {PlayedGame} game
 */
export function positionsOf({ fen, moves, captures, crownings }) {
  const pieces = piecesOf(fen);
  const after = moves.map((route, ply) => {
    const squares = squaresOf(route);
    const piece = pieces.get(squares[0]);
    for (const square of [squares[0], ...squaresOf(captures[ply])]) pieces.delete(square);
    if (piece) {
      const king = piece.king || crownings.includes(ply);
      pieces.set(squares[squares.length - 1], { ...piece, king });
    }
    return fenOf(pieces, ply % 2 ? turnOf(fen) : opponentOf(turnOf(fen)));
  });
  return [fen, ...after];
}
