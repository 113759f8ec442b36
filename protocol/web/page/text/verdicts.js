// Scores, results and marks in words and signs.

import { preferences } from "../preferences.js";
import { t } from "./language.js";

/** @typedef {import("../engine/api.js").Verdict} Verdict */

/** @param {number} centimen */
export const menText = (centimen) =>
  (centimen / 100).toLocaleString(preferences.language, { minimumFractionDigits: 2 });

/**
 * White's expected result, from 0 to 1.
 * @param {Verdict} verdict
 */
export const expectation = ({ wdl }) => (wdl[0] + wdl[1] / 2) / 1000;

/** @param {string} result @returns {Verdict | null} */
export function verdictOfResult(result) {
  const index = ["1-0", "1/2-1/2", "0-1"].indexOf(result);
  return index < 0 ? null : { wdl: [0, 1, 2].map((other) => (other === index ? 1000 : 0)) };
}

/**
 * "+0.23", "#5" for a win in five, or a result that is certain.
 * @param {Verdict} verdict
 */
export function scoreText({ cp, mate, exact, wdl }) {
  if (mate) return `#${mate}`.replace("-", "−");
  if (cp === undefined || exact) return ["1–0", "½–½", "0–1"][wdl.indexOf(Math.max(...wdl))];
  return `${cp > 0 ? "+" : cp < 0 ? "−" : ""}${menText(Math.abs(cp))}`;
}

/**
 * What is known for certain, if anything.
 * @param {Verdict} verdict
 */
export function certaintyText({ cp, mate, table, exact, spoiled, uncertain }) {
  const winner = t((mate ?? table ?? cp ?? 0) > 0 ? "white" : "black");
  if (uncertain) return t("byTablebases", { verdict: t("uncertainWin", { winner }) });
  const draw = exact ? t(spoiled ? "spoiledWin" : "itIsADraw") : "";
  const win = mate ? t("winsIn", { winner, moves: Math.abs(mate) }) : t("wins", { winner });
  const text = mate || table ? win : draw;
  return exact ? t("byTablebases", { verdict: text }) : text;
}

/**
 * Empty while the game goes on.
 * @param {{ result: string, reason: string }} end
 */
export function endText({ result, reason }) {
  if (result === "*") return "";
  const whiteWon = result === "1-0";
  const sides = { winner: t(whiteWon ? "white" : "black"), loser: t(whiteWon ? "black" : "white") };
  if (reason === "no-moves") return t("noMoves", sides);
  if (reason === "resignation") return t("resigned", sides);
  if (reason === "agreement") return t("agreed");
  if (reason === "time") return t("outOfTime", sides);
  if (reason === "repetition") return t("repetition");
  if (reason === "no-progress") return t("noProgress");
  if (reason === "few-pieces") return t("fewPieces");
  if (result === "1/2-1/2") return t("draw");
  return whiteWon || result === "0-1" ? t("won", sides) : "";
}
