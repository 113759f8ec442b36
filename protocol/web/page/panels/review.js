// The review of the main line: running it, each side's flaws, and the graph.

import { byId, field, make, makeButton, setText, svgById } from "../dom.js";
import { drawGraph } from "../../../pages/widgets/graph.js";
import { follow } from "../engine/api.js";
import { Errand } from "../engine/errand.js";
import { goTo } from "../game/actions.js";
import { placeOf } from "../game/game.js";
import { childFor, endOfLine, pathTo, turnOf } from "../game/tree.js";
import { changed, movesChanged, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { FLAWS, expectation } from "../text/verdicts.js";
import { playerName } from "./players.js";

/** @typedef {import("../game/tree.js").Node} Node */
/** @typedef {import("../engine/api.js").Verdict} Verdict */
/** @typedef {import("../engine/api.js").Step} Step */
/** @typedef {{ verdict: Verdict, eval: string, mark: string, better: Step[] }} ReviewedMove */

const review = new Errand();
/**
 * The game under review.
 * @type {import("../game/game.js").Game | null}
 */
let subject = null;
let listedRevision = -1;

const mainLine = () => pathTo(endOfLine(state.game.root));

/** @param {Node} node @param {ReviewedMove} move */
function noteVerdict(node, { verdict, mark, better, ...move }) {
  const flaw = mark || undefined;
  Object.assign(node, { verdict, eval: move.eval, flaw, better: better[0] });
  if (node.parent) better.reduce(childFor, node.parent);
}

function endReview() {
  review.drop();
  subject = null;
  state.reviewed = null;
  changed();
}

function beginReview() {
  const { game } = state;
  const line = mainLine();
  subject = game;
  Object.assign(state, { mode: "analyse", reviewed: 0 });
  changed();
  review.run([game], async (signal) => {
    try {
      /** @type {{ start: Verdict, moves: ReviewedMove[] }} */
      const found = await follow("review", placeOf(game, endOfLine(game.root)), signal, showShare);
      game.root.verdict = found.start;
      line.forEach((node, index) => noteVerdict(node, found.moves[index]));
      movesChanged();
    } finally {
      if (!signal.aborted) endReview();
    }
  });
}

/** @param {{ share?: number }} line */
function showShare({ share = 1 }) {
  state.reviewed = share;
  field("review-progress").value = `${share}`;
}

/**
 * Goes to the next of these moves, round and round.
 * @param {Node[]} nodes
 */
const goToNextOf = (nodes) => goTo(nodes.find(({ ply }) => ply > state.node.ply) ?? nodes[0]);

/** @param {import("../game/tree.js").Side} side */
function flawsOf(side) {
  const own = mainLine().filter(({ fen }) => turnOf(fen) !== side);
  const counts = Object.entries(FLAWS).map(([mark, name]) => {
    const nodes = own.filter(({ flaw }) => flaw === mark);
    const count = make("b", "", `${nodes.length}`);
    const button = makeButton(name, () => goToNextOf(nodes), count, `${t(name)} (${mark})`);
    return Object.assign(button, { disabled: nodes.length === 0 });
  });
  const heading = make("div", "seat", make("i", ""), make("b", "", playerName(state.game, side)));
  heading.dataset.side = side;
  return make("div", "", heading, ...counts);
}

/** The start, and the main line as far as it has been reviewed. */
function reviewedNodes() {
  const nodes = [state.game.root, ...mainLine()];
  const unreviewed = nodes.findIndex(({ verdict }) => !verdict);
  return unreviewed < 0 ? nodes : nodes.slice(0, unreviewed);
}

/** @param {Node[]} nodes */
function renderGraph(nodes) {
  const points = nodes.map(({ verdict, flaw = "" }) => ({
    value: verdict ? expectation(verdict) : 0.5,
    mark: flaw,
  }));
  const current = pathTo(state.node).filter((node) => nodes.includes(node)).length;
  drawGraph(svgById("curve"), { points, current, onPick: (index) => goTo(nodes[index]) });
}

function renderReview() {
  if (subject && (subject !== state.game || state.mode !== "analyse")) endReview();
  const nodes = reviewedNodes();
  const isReviewed = nodes.length > 1;
  const hasMoves = state.game.root.children.length > 0;
  byId("review").hidden = !hasMoves;
  byId("review-ended").hidden = !hasMoves || state.game.result === "*";
  byId("review-progress").hidden = !subject;
  if (!subject) field("review-progress").value = "0";
  setText("review-start", t(subject ? "stop" : isReviewed ? "reviewAgain" : "review"));
  byId("graph").hidden = !isReviewed;
  if (isReviewed && state.mode === "analyse") renderGraph(nodes);
  if (listedRevision === state.revision) return;
  listedRevision = state.revision;
  byId("flaws").replaceChildren(...(isReviewed ? [flawsOf("white"), flawsOf("black")] : []));
}

export function startReview() {
  byId("review-start").onclick = () => (subject ? endReview() : beginReview());
  byId("review-ended").onclick = beginReview;
  addEventListener("pagehide", endReview);
  addEventListener("resize", renderReview);
  onChange(renderReview);
}
