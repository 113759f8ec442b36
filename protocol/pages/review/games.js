// The games that the page holds, and the links that lead from each position to the next.

import { embeddedJson } from "../widgets/elements.js";
import { NAG_MARKS, moveNumber, resultText } from "../widgets/notation.js";
import { t, translated } from "./words.js";

/**
 * @typedef {object} Annotations
 * @property {number[]} [nags]
 * @property {string[]} [comments]
 * @property {MoveLine[]} [variations]
 */
/** @typedef {Annotations & { moves: MoveNode[], commentsAfter?: string[] }} MoveLine */
/**
 * @typedef {object} Advice
 * @property {"!" | "?!" | "?" | "??"} mark
 * @property {number} from The mover's expected result with the best move, in percent.
 * @property {number} to And with the move played; for an only move, with the next best.
 * @property {string} score Of the better line.
 * @property {MoveLine} better It has no moves for an only move, nor has the next.
 * @property {MoveLine} refutation
 */
/**
 * @typedef {object} Certainty
 * @property {"white" | "black" | ""} winner
 * @property {number} moves To the end, or 0.
 * @property {"tables" | "proof" | ""} by
 */
/**
 * A position: the start, or the one after a move.
 * @typedef {object} GameNode
 * @property {string} fen
 * @property {string} [score]
 * @property {number} [value] White's expected result, from 0 to 1.
 * @property {Certainty} [certain]
 * @property {string} [text] The move that led here.
 * @property {number} [ply] 1 for White's first move.
 * @property {string} [mark]
 * @property {boolean} [forced]
 * @property {Advice} [advice]
 * @property {GameNode} [previous]
 * @property {MoveNode} [next]
 * @property {GameNode} [branch] In a variation: the game's position that it leaves.
 */
/** @typedef {GameNode & Annotations & { text: string, ply: number }} MoveNode */
/**
 * @typedef {object} ReviewedGame
 * @property {number} number
 * @property {Record<string, string>} tags
 * @property {string} result
 * @property {{ name: string, title: string }} [rules]
 * @property {(number | null)[]} accuracy White's and Black's.
 * @property {GameNode} start
 * @property {MoveLine} line
 * @property {string} [fault]
 * @property {{ text: string, reason: string }} [ending]
 */

/** @type {Record<number, string>} */
const NAG_SIGNS = {
  7: " □", 10: " =", 13: " ∞", 14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
};

/**
 * @param {MoveLine} line
 * @param {GameNode} origin
 * @param {GameNode} [branch]
 */
function linkLine(line, origin, branch) {
  for (const variation of line.variations ?? []) linkLine(variation, origin, branch ?? origin);
  line.moves.forEach((move, index) => {
    const previous = line.moves[index - 1] ?? origin;
    Object.assign(move, { previous, branch, next: line.moves[index + 1] });
    const others = [...(move.variations ?? []), ...(move.advice ? [move.advice.better] : [])];
    for (const other of others) linkLine(other, previous, branch ?? previous);
    if (move.advice) linkLine(move.advice.refutation, move, branch ?? move);
  });
}

/** @returns {ReviewedGame[]} */
export function embeddedGames() {
  return embeddedJson("game").map((/** @type {ReviewedGame} */ game) => {
    game.start.next = game.line.moves[0];
    linkLine(game.line, game.start);
    return game;
  });
}

/** @param {MoveNode} move */
export function markedText({ text, mark, advice, nags = [] }) {
  const signs = nags.map((nag) => NAG_MARKS[nag] || NAG_SIGNS[nag] || ` $${nag}`);
  return [text, mark ?? advice?.mark ?? "", ...signs].join("");
}

/** @param {ReviewedGame} game */
export function gameTitle({ tags, result }) {
  const outcome = result === "*" ? "" : `, ${resultText(result)}`;
  return `${tags.White || t("white")} – ${tags.Black || t("black")}${outcome}`;
}

/** @param {MoveNode} move @param {boolean} opensLine */
export function numberedText(move, opensLine) {
  return (opensLine || move.ply % 2 === 1 ? `${moveNumber(move.ply)} ` : "") + markedText(move);
}

/** @param {MoveNode | undefined} move */
export const isMistake = (move) => Boolean(move?.advice && move.advice.mark !== "!");

/** @param {MoveNode} move */
export function adviceText({ advice, ply }) {
  if (!advice) return "";
  const { mark, from, to, better } = advice;
  const values = { side: t(ply % 2 ? "white" : "black"), from, to };
  if (mark === "!") return t("onlyMove", values);
  return t("falls", { ...values, name: t(mark), better: better.moves[0].text });
}

/**
 * For the position before a move.
 * @param {MoveNode | undefined} move
 * @returns {import("../widgets/board.js").Arrow[]}
 */
export function arrowsFor(move) {
  if (!move?.advice || !isMistake(move)) return [];
  return [
    { route: move.text, kind: "bad" },
    { route: move.advice.better.moves[0].text, kind: "best" },
  ];
}

/** @param {ReviewedGame} game */
export function aboutText({ tags, rules }) {
  const round = /\w/.test(tags.Round) ? t("round", { round: tags.Round }) : "";
  const date = /\d/.test(tags.Date) ? tags.Date : "";
  const title = rules && translated(rules.name, rules.title);
  return [tags.Event, tags.Site, date, round, title].filter(Boolean).join(" · ");
}

/** @param {ReviewedGame} game @param {number} side 0 for White. */
export function accuracyText({ accuracy }, side, namesSide = false) {
  const percent = accuracy[side];
  const name = namesSide ? `${t(side ? "black" : "white")}: ` : "";
  return percent === null ? "" : name + t("accuracy", { percent: Math.round(percent) });
}

/** @param {ReviewedGame} game */
export function endingText({ line, ending }) {
  if (line.moves.length === 0) return `${t("noMoves")}.`;
  return ending ? `${translated(ending.reason, ending.text)}.` : "";
}
