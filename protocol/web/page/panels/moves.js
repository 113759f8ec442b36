// The list of moves: the record in two columns, broken by comments and variations.

import {
  JUDGEMENTS,
  commentTexts,
  markClass,
  moveNumber,
  resultText,
} from "../../../pages/widgets/notation.js";
import { byId, make } from "../dom.js";
import { goTo } from "../game/actions.js";
import { recordOf } from "../model/game.js";
import { markOf } from "../model/notes.js";
import { onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { scoreText } from "../text/verdicts.js";

/** @typedef {import("../model/tree.js").Node} Node */

/** @type {Map<Node, HTMLElement>} */
const cells = new Map();
let listed = "";

/** @param {Node} node @param {string} prefix */
function moveCell(node, prefix = "") {
  const mark = markOf(node);
  // A long capture may break after any hop.
  const hops = node.text.split(/(?<=x)/).flatMap((hop) => [make("wbr", ""), hop]);
  const text = make("span", "", prefix, ...hops.slice(1), mark);
  const cell = make("span", `move ${markClass(mark)}`, text);
  cell.onclick = () => goTo(node);
  cells.set(node, cell);
  return cell;
}

/** @param {string[] | undefined} comments */
const commentSpans = (comments) =>
  commentTexts(comments).map((text) => make("span", "comment", text));

/**
 * The other moves that were tried in place of the first.
 * @param {Node} node
 */
const alternativesTo = (node) =>
  node.parent?.children[0] === node ? node.parent.children.slice(1) : [];

/** @param {Node} first @returns {HTMLElement} */
function variation(first) {
  const line = make("div", "variation");
  let needsNumber = true;
  for (let node = first; node; node = node.children[0]) {
    const number = needsNumber || node.ply % 2 ? `${moveNumber(node.ply)} ` : "";
    const others = node === first ? [] : alternativesTo(node);
    const annotations = [...commentSpans(node.comments), ...others.map(variation)];
    line.append(...commentSpans(node.before), moveCell(node, number), " ", ...annotations);
    needsNumber = annotations.length > 0;
  }
  return line;
}

/** @param {Node} node */
function annotationsAfter(node) {
  const flaw = JUDGEMENTS[node.flaw ?? ""];
  const advice = t("better", { move: node.better?.text ?? "" });
  return [
    ...(flaw ? [make("span", `comment ${flaw}`, `${t(flaw)}. ${advice}`)] : []),
    ...(node.flaw === "!" ? [make("span", "comment", t("onlyMove"))] : []),
    ...commentSpans(node.comments),
    ...alternativesTo(node).map(variation),
  ];
}

/** @param {boolean} withNotes */
function mainLineParts(withNotes) {
  const { root, tip, result } = state.game;
  /** @type {HTMLElement[]} */
  const parts = [];
  /** @type {HTMLElement | null} */
  let openRow = null;
  /** @param {HTMLElement[]} annotations */
  const interrupt = (annotations) => {
    if (annotations.length === 0) return;
    parts.push(make("div", "annotations", ...annotations));
    openRow = null;
  };
  if (withNotes) interrupt(commentSpans(root.comments));
  for (const node of recordOf(state.game)) {
    if (withNotes) interrupt(commentSpans(node.before));
    const isWhite = node.ply % 2 === 1;
    if (isWhite || !openRow) {
      openRow = make("div", "row", make("span", "number", `${Math.ceil(node.ply / 2)}`));
      if (!isWhite) openRow.append(make("span", "gap", "…"));
      parts.push(openRow);
    }
    const cell = moveCell(node);
    if (withNotes && node.verdict) cell.append(make("small", "", scoreText(node.verdict)));
    openRow.append(cell);
    if (withNotes) interrupt(annotationsAfter(node));
  }
  if (!withNotes) return parts;
  if (result !== "*") parts.push(make("div", "result", resultText(result)));
  interrupt(tip.children.map(variation));
  return parts;
}

/**
 * Scrolls the list alone, never the page.
 * @param {HTMLElement} list
 * @param {HTMLElement} [cell]
 */
function scrollToCell(list, cell) {
  const top = cell
    ? cell.getBoundingClientRect().top - list.getBoundingClientRect().top
    : -Infinity;
  const margin = Math.min(60, list.clientHeight / 3);
  if (top > margin && top < list.clientHeight - margin) return;
  list.scrollTop = Math.max(0, list.scrollTop + top - list.clientHeight / 2);
}

function renderMoves() {
  const list = byId("moves");
  const version = `${state.revision} ${state.mode}`;
  if (version !== listed) {
    cells.clear();
    list.replaceChildren(...mainLineParts(state.mode === "analyse"));
  }
  listed = version;
  const cell = cells.get(state.node);
  if (cell?.ariaCurrent) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  cell?.setAttribute("aria-current", "step");
  scrollToCell(list, cell);
}

export const startMoves = () => onChange(renderMoves);
