// The review of the record: running it, each side's mistakes, and the graph.

import { drawGraph } from "../../../pages/widgets/graph.js";
import { JUDGEMENTS, turnOf } from "../../../pages/widgets/notation.js";
import { byId, field, make, makeButton, saveFile, setText, svgById } from "../dom.js";
import { requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { goTo } from "../game/actions.js";
import { isRecorded, positionFields, recordOf } from "../model/game.js";
import { applyReview, markOf } from "../model/notes.js";
import { recordFields } from "../model/pdn.js";
import { fileNameOf } from "../model/tags.js";
import { pathTo } from "../model/tree.js";
import { preferences } from "../preferences.js";
import { changed, movesChanged, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { expectation } from "../text/verdicts.js";
import { playerName } from "./players.js";

/** @typedef {import("../model/tree.js").Node} Node */

const review = new Task();
/**
 * The last move of the record under review.
 * @type {Node | null}
 */
let reviewedTip = null;
let listedRevision = -1;

function endReview() {
  review.abort();
  reviewedTip = null;
  state.reviewed = null;
  changed();
}

/** @param {(signal: AbortSignal) => Promise<void>} work */
function whileReviewing(work) {
  reviewedTip = state.game.tip;
  Object.assign(state, { mode: "analyse", reviewed: 0 });
  changed();
  review.run([work], async (signal) => {
    try {
      await work(signal);
    } finally {
      if (!signal.aborted) endReview();
    }
  });
}

function beginReview() {
  const { game } = state;
  const { tip } = game;
  whileReviewing(async (signal) => {
    const found = await requestStream("review", positionFields(game, tip), signal, showProgress);
    applyReview(game, tip, found);
    movesChanged();
  });
}

/** The page has its own review, so it is given the record with only a person's notes. */
function savePage() {
  const { game } = state;
  const fields = { ...recordFields(game), language: preferences.language };
  whileReviewing(async (signal) => {
    const { page } = await requestStream("review/page", fields, signal, showProgress);
    saveFile(`${fileNameOf(game.tags)}.html`, new Blob([page], { type: "text/html" }));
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

/** @param {import("../model/tree.js").Side} side */
function mistakeSummary(side) {
  const own = recordOf(state.game).filter(({ fen }) => turnOf(fen) !== side);
  const counts = Object.entries(JUDGEMENTS).map(([mark, name]) => {
    const nodes = own.filter((node) => markOf(node) === mark);
    const count = make("b", "", `${nodes.length}`);
    const button = makeButton(name, () => goToNextOf(nodes), count, `${t(name)} (${mark})`);
    return Object.assign(button, { disabled: nodes.length === 0 });
  });
  const heading = make("div", "player", make("i", ""), make("b", "", playerName(state.game, side)));
  const percent = state.game.root.accuracy?.[side];
  if (percent) heading.append(make("small", "", t("accuracy", { percent: Math.round(percent) })));
  heading.dataset.side = side;
  return make("div", "", heading, ...counts);
}

/** The start, and the record as far as it has scores. */
function reviewedNodes() {
  const record = recordOf(state.game);
  const unreviewed = record.findIndex(({ verdict }) => !verdict);
  return [state.game.root, ...(unreviewed < 0 ? record : record.slice(0, unreviewed))];
}

/** @param {Node[]} nodes */
function renderGraph(nodes) {
  const points = nodes.map((node) => {
    // A file has no score for the start.
    const verdict = node.verdict ?? nodes[1].verdict;
    const mark = markOf(node);
    return { value: verdict ? expectation(verdict) : 0.5, mark: mark in JUDGEMENTS ? mark : "" };
  });
  const current = pathTo(state.node).filter((node) => nodes.includes(node)).length;
  drawGraph(svgById("curve"), { points, current, onPick: (index) => goTo(nodes[index]) });
}

function renderReview() {
  if (reviewedTip && !(isRecorded(state.game, reviewedTip) && state.mode === "analyse")) {
    endReview();
  }
  const nodes = reviewedNodes();
  const isReviewed = nodes.length > 1;
  const hasMoves = state.game.tip !== state.game.root;
  byId("review").hidden = !hasMoves;
  byId("review-ended").hidden = !hasMoves || state.game.result === "*";
  byId("review-progress").hidden = !reviewedTip;
  if (!reviewedTip) field("review-progress").value = "0";
  setText("review-start", t(reviewedTip ? "stop" : isReviewed ? "reviewAgain" : "review"));
  byId("review-page").hidden = !isReviewed || Boolean(reviewedTip);
  byId("graph").hidden = !isReviewed;
  if (isReviewed && state.mode === "analyse") renderGraph(nodes);
  if (listedRevision === state.revision) return;
  listedRevision = state.revision;
  byId("mistakes").replaceChildren(
    ...(isReviewed ? [mistakeSummary("white"), mistakeSummary("black")] : []),
  );
}

export function startReview() {
  byId("review-start").onclick = () => (reviewedTip ? endReview() : beginReview());
  byId("review-page").onclick = savePage;
  byId("review-ended").onclick = beginReview;
  addEventListener("pagehide", endReview);
  addEventListener("resize", renderReview);
  onChange(renderReview);
}
