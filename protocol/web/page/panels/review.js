// The review of the main line: running it, each side's mistakes, and the graph.

import { drawGraph } from "../../../pages/widgets/graph.js";
import { JUDGEMENTS, turnOf } from "../../../pages/widgets/notation.js";
import { byId, field, make, makeButton, setText, svgById } from "../dom.js";
import { requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { goTo } from "../game/actions.js";
import { positionFields } from "../game/game.js";
import { childFor, endOfLine, pathTo } from "../game/tree.js";
import { changed, movesChanged, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { expectation } from "../text/verdicts.js";
import { playerName } from "./players.js";

/** @typedef {import("../game/tree.js").Node} Node */
/** @typedef {import("../engine/api.js").Verdict} Verdict */
/** @typedef {import("../engine/api.js").Step} Step */
/** @typedef {{ verdict: Verdict, eval: string, mark: string, better: Step[] }} ReviewedMove */

const review = new Task();
/**
 * The game under review.
 * @type {import("../game/game.js").Game | null}
 */
let reviewedGame = null;
let listedRevision = -1;

const mainLine = () => pathTo(endOfLine(state.game.root));

/** @param {Node} node @param {ReviewedMove} move */
function applyReview(node, { verdict, mark, better, ...move }) {
  const flaw = mark || undefined;
  Object.assign(node, { verdict, eval: move.eval, flaw, better: better[0] });
  if (node.parent) better.reduce(childFor, node.parent);
}

function endReview() {
  review.abort();
  reviewedGame = null;
  state.reviewed = null;
  changed();
}

function beginReview() {
  const { game } = state;
  const line = mainLine();
  reviewedGame = game;
  Object.assign(state, { mode: "analyse", reviewed: 0 });
  changed();
  review.run([game], async (signal) => {
    try {
      /** @type {{ start: Verdict, moves: ReviewedMove[] }} */
      const found = await requestStream(
        "review",
        positionFields(game, endOfLine(game.root)),
        signal,
        showProgress,
      );
      game.root.verdict = found.start;
      line.forEach((node, index) => applyReview(node, found.moves[index]));
      movesChanged();
    } finally {
      if (!signal.aborted) endReview();
    }
  });
}

/** @param {{ share?: number }} line */
function showProgress({ share = 1 }) {
  state.reviewed = share;
  field("review-progress").value = `${share}`;
}

/**
 * Goes to the next of these moves, round and round.
 * @param {Node[]} nodes
 */
const goToNextOf = (nodes) => goTo(nodes.find(({ ply }) => ply > state.node.ply) ?? nodes[0]);

/** @param {import("../game/tree.js").Side} side */
function mistakeSummary(side) {
  const own = mainLine().filter(({ fen }) => turnOf(fen) !== side);
  const counts = Object.entries(JUDGEMENTS).map(([mark, name]) => {
    const nodes = own.filter(({ flaw }) => flaw === mark);
    const count = make("b", "", `${nodes.length}`);
    const button = makeButton(name, () => goToNextOf(nodes), count, `${t(name)} (${mark})`);
    return Object.assign(button, { disabled: nodes.length === 0 });
  });
  const heading = make("div", "player", make("i", ""), make("b", "", playerName(state.game, side)));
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
  if (reviewedGame && (reviewedGame !== state.game || state.mode !== "analyse")) endReview();
  const nodes = reviewedNodes();
  const isReviewed = nodes.length > 1;
  const hasMoves = state.game.root.children.length > 0;
  byId("review").hidden = !hasMoves;
  byId("review-ended").hidden = !hasMoves || state.game.result === "*";
  byId("review-progress").hidden = !reviewedGame;
  if (!reviewedGame) field("review-progress").value = "0";
  setText("review-start", t(reviewedGame ? "stop" : isReviewed ? "reviewAgain" : "review"));
  byId("graph").hidden = !isReviewed;
  if (isReviewed && state.mode === "analyse") renderGraph(nodes);
  if (listedRevision === state.revision) return;
  listedRevision = state.revision;
  byId("mistakes").replaceChildren(
    ...(isReviewed ? [mistakeSummary("white"), mistakeSummary("black")] : []),
  );
}

export function startReview() {
  byId("review-start").onclick = () => (reviewedGame ? endReview() : beginReview());
  byId("review-ended").onclick = beginReview;
  addEventListener("pagehide", endReview);
  addEventListener("resize", renderReview);
  onChange(renderReview);
}
