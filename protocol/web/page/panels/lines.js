// What the engine thinks: the score, the bar, the chances and its lines.

import { drawBoard } from "../../../pages/widgets/board.js";
import { moveNumber } from "../../../pages/widgets/notation.js";
import { byId, field, make, setOptions, setText, svgById } from "../dom.js";
import { goDeeper, mayGoDeeper, toggleAnalysis } from "../engine/analysis.js";
import { playSteps } from "../game/actions.js";
import { prefer, preferences } from "../preferences.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import {
  certaintyText,
  endText,
  expectation,
  menText,
  scoreText,
  verdictOfResult,
} from "../text/verdicts.js";

/** @typedef {import("../engine/api.js").Line} Line */
/** @typedef {import("../engine/api.js").Verdict} Verdict */

const MAX_TAP_PIXELS = 10;
const MIN_PERCENT_NAMED = 9;
const GAUGE_STEPS = 40;
// So the key 0 plays it, as 1 plays the first line.
const PROGRESS_RANK = -1;

/** @type {unknown} */
let listedReport = null;
/** It keeps room for the way forward, so the moves below do not jump as that comes and goes. */
let gameWithProgress = "";

/** @param {Line} line @param {number} rank */
function lineRow(line, rank) {
  const moves = line.steps.map(({ text }, index) => {
    const ply = state.node.ply + index + 1;
    const number = ply % 2 || index === 0 ? make("span", "number", `${moveNumber(ply)} `) : "";
    const move = make("span", "step", number, text);
    move.dataset.step = `${index}`;
    return move;
  });
  const score = make("b", expectation(line) < 0.5 ? "for-black" : "for-white", scoreText(line));
  const row = make("li", "", score, make("span", "steps", ...moves));
  row.dataset.rank = `${rank}`;
  return row;
}

/**
 * The best way forward, and how much it gives up against waiting.
 * @param {Line} progress
 * @param {Line} best
 */
function progressRow(progress, best) {
  const row = lineRow(progress, PROGRESS_RANK);
  const cost = Math.abs((best.cp ?? NaN) - (progress.cp ?? NaN));
  const label = cost ? t("forwardAtCost", { cost: menText(cost) }) : t("forward");
  row.children[0].after(make("i", "", label));
  row.title = t("forwardMeaning");
  row.className = "forward";
  return row;
}

/** @param {number} rank */
const lineAt = (rank) =>
  rank === PROGRESS_RANK ? state.report?.progress : state.report?.lines[rank];

/**
 * The line under the pointer, up to the move under it.
 * @param {Event} event
 */
function stepsAt({ target }) {
  const part = target instanceof HTMLElement ? target : null;
  const rank = Number(part?.closest("li")?.dataset.rank);
  const step = Number(part?.closest(".step")?.getAttribute("data-step") ?? 0);
  return lineAt(rank)?.steps.slice(0, step + 1) ?? [];
}

/**
 * Plays at the release what was under the press, since the lines may be replaced in between. A
 * finger that scrolls the page plays nothing.
 * @param {PointerEvent} down
 */
function followPress(down) {
  const [node, steps] = [state.node, down.button === 0 ? stepsAt(down) : []];
  byId("lines").onpointerup = ({ clientX, clientY }) => {
    const distance = Math.hypot(clientX - down.clientX, clientY - down.clientY);
    if (distance < MAX_TAP_PIXELS && node === state.node) playSteps(steps.splice(0));
  };
}

/** @param {PointerEvent} event */
function preview(event) {
  const step = event.pointerType === "mouse" ? stepsAt(event).at(-1) : undefined;
  byId("preview").hidden = !step;
  if (!step) return;
  const svg = svgById("preview-board");
  drawBoard(svg, { ...step, ...state.game, lastMove: step.route });
  // The widget's is in English, and the line itself is there to be read out.
  svg.removeAttribute("aria-label");
}

/**
 * Plays the first move of a line.
 * @param {number} rank
 */
export function playLine(rank) {
  const line = lineAt(rank);
  if (line) playSteps(line.steps.slice(0, 1));
}

/** @param {Verdict} verdict */
function renderChances(verdict) {
  const white = Math.round(verdict.wdl[0] / 10);
  const draw = Math.round((verdict.wdl[0] + verdict.wdl[1]) / 10) - white;
  const percents = { white, draw, black: 100 - white - draw };
  for (const [name, percent] of Object.entries(percents)) {
    byId(`chance-${name}`).style.flexGrow = `${percent}`;
    setText(`chance-${name}`, percent >= MIN_PERCENT_NAMED ? `${percent}%` : "");
  }
  byId("chances").title = byId("chances").ariaLabel = t("chances", percents);
  // In steps, so that it is not set sliding by every wobble of the score.
  const share = Math.round(expectation(verdict) * GAUGE_STEPS) / GAUGE_STEPS;
  byId("gauge").style.setProperty("--white", `${share}`);
}

function searchInfoText() {
  if (state.queued) return t("queued");
  if (state.reviewed !== null) return t("reviewing");
  if (!preferences.analysis) return t("analysisOff");
  if (!state.report) return t("thinking");
  const { depth, nps, lines, done } = state.report;
  if (done && (lines[0]?.exact ?? true)) return "";
  const speed = (nps / 1e6).toLocaleString(preferences.language, { maximumFractionDigits: 1 });
  return t("searchInfo", { depth, speed });
}

function renderLines() {
  const { report, position, node } = state;
  const best = report?.lines[0];
  const verdict = verdictOfResult(position?.result ?? "*") ?? best ?? node.verdict;
  const known = (position && endText(position)) || (best && certaintyText(best));
  if (verdict) renderChances(verdict);
  const isIdle = !verdict && !preferences.analysis;
  byId("gauge").classList.toggle("idle", isIdle);
  byId("chances").hidden = isIdle;
  setText("score", verdict ? scoreText(verdict) : "");
  setText("certainty", known || "Orloj");
  setText("search-info", searchInfoText());
  byId("deeper").hidden = !mayGoDeeper();
  field("analysis").checked = preferences.analysis;
  byId("lines").hidden = !preferences.analysis;
  if (report?.progress) gameWithProgress = state.game.id;
  const rows = preferences.lines + Number(gameWithProgress === state.game.id);
  byId("lines").style.setProperty("--rows", `${rows}`);
  if (report === listedReport) return;
  listedReport = report;
  byId("lines").replaceChildren(...(report?.lines ?? []).map(lineRow));
  if (best && report.progress) byId("lines").append(progressRow(report.progress, best));
  if (!report) byId("preview").hidden = true;
}

export function startLines() {
  const counts = Array.from({ length: state.about.lines }, (_, index) => index + 1);
  setOptions(
    "line-count",
    counts.map((count) => [count, `≡ ${count}`]),
    preferences.lines,
  );
  byId("line-count").onchange = () => {
    prefer({ lines: Number(field("line-count").value) });
    changed();
  };
  byId("analysis").onchange = toggleAnalysis;
  byId("deeper").onclick = goDeeper;
  byId("lines").onpointerdown = followPress;
  byId("lines").onpointerover = preview;
  byId("lines").onpointerleave = () => (byId("preview").hidden = true);
  onChange(renderLines, "report");
}
