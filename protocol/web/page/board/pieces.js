// Writes pieces as a FEN, for positions that are only on show: the editor's, and mid-capture.

/**
 * @param {Map<string, import("../../../pages/widgets/board.js").Piece>} pieces
 * @param {import("../game/tree.js").Side} turn
 */
export function fenOf(pieces, turn) {
  const inOrder = [...pieces].sort(([a], [b]) => (a[1] + a[0]).localeCompare(b[1] + b[0], "en"));
  /** @param {string} side */
  const listOf = (side) =>
    inOrder
      .filter(([, piece]) => piece.colour === side)
      .map(([square, piece]) => (piece.king ? `K${square}` : square));
  return `${turn === "white" ? "W" : "B"}:W${listOf("white")}:B${listOf("black")}`;
}
