// The games that the page holds, and the links that lead from each position to the next.

/**
 * @typedef {object} Remarks
 * @property {number[]} [nags]
 * @property {string[]} [comments]
 * @property {MoveLine[]} [variations]
 */
/** @typedef {Remarks & { moves: Played[], afterword?: string[] }} MoveLine */
/**
 * @typedef {object} Criticism
 * @property {string} mark
 * @property {string} text
 * @property {number} from The mover's expected result with the best move, in percent.
 * @property {number} to And with the move played.
 * @property {string} score Of the better line.
 * @property {MoveLine} better
 */
/**
 * A position: the start, or the one after a move.
 * @typedef {object} Spot
 * @property {string} fen
 * @property {string} [score]
 * @property {number} [value] White's expected result, from 0 to 1.
 * @property {string} [certain]
 * @property {string} [text] The move that led here.
 * @property {number} [ply] 0 for White's move 1.
 * @property {string} [mark]
 * @property {boolean} [forced]
 * @property {Criticism} [criticism]
 * @property {Spot} [previous]
 * @property {Played} [next]
 * @property {Spot} [branch] In a variation: the game's position that it leaves.
 */
/** @typedef {Spot & Remarks & { text: string, ply: number }} Played */
/**
 * @typedef {object} ReviewedGame
 * @property {number} number
 * @property {Record<string, string>} tags
 * @property {string} result
 * @property {string} rules
 * @property {Spot} start
 * @property {MoveLine} line
 * @property {string} [fault]
 * @property {string} [ending]
 */

const NAG_SIGNS = new Map(
  Object.entries({
    1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 10: " =", 13: " ∞",
    14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
  }),
);

/**
 * @param {MoveLine} line
 * @param {Spot} origin
 * @param {Spot} [branch]
 */
function linkLine(line, origin, branch) {
  for (const variation of line.variations ?? []) linkLine(variation, origin, branch ?? origin);
  line.moves.forEach((move, index) => {
    const previous = line.moves[index - 1] ?? origin;
    Object.assign(move, { previous, branch, next: line.moves[index + 1] });
    const others = [...(move.variations ?? []), ...(move.criticism ? [move.criticism.better] : [])];
    for (const other of others) linkLine(other, previous, branch ?? previous);
  });
}

/** @returns {ReviewedGame[]} */
export function embeddedGames() {
  return [...document.querySelectorAll("script.game")].map((element) => {
    /** @type {ReviewedGame} */
    const game = JSON.parse(element.textContent ?? "");
    game.start.next = game.line.moves[0];
    linkLine(game.line, game.start);
    return game;
  });
}

/** @param {number} ply */
export function numberText(ply) {
  return `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."}`;
}

/** @param {Played} move */
export function markedText({ text, mark, criticism, nags = [] }) {
  const signs = nags.map((nag) => NAG_SIGNS.get(`${nag}`) ?? ` $${nag}`);
  return [text, mark ?? criticism?.mark ?? "", ...signs].join("");
}

/** @param {ReviewedGame} game */
export function gameTitle({ tags, result }) {
  const outcome = result === "*" ? "" : `, ${result.replaceAll("1/2", "½").replace("-", "–")}`;
  return `${tags.White || "White"} – ${tags.Black || "Black"}${outcome}`;
}
