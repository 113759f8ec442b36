// Proving the position on the board, and playing against the proof.

import { piecesOf, turnOf } from "../../../pages/widgets/notation.js";
import { byId, setText } from "../dom.js";
import { requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { playSteps } from "../game/actions.js";
import { positionFields } from "../model/game.js";
import { preferences } from "../preferences.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";

/** @typedef {import("../model/tree.js").Node} Node */
/** @typedef {import("../model/tree.js").Side} Side */
/**
 * @typedef {object} Proved
 * @property {string} white "wins", "does-not-lose" or empty, as is the next.
 * @property {string} black
 * @property {number} nodes
 * @property {boolean} [exact] No draw by rule can come first.
 * @property {import("../engine/api.js").Step[]} [steps]
 */

// With more, a proof is out of reach of any tables.
const MOST_PIECES = 16;
/** @type {Side[]} */
const SIDES = ["white", "black"];

const solve = new Task();
/** @type {WeakMap<Node, Proved>} */
const proved = new WeakMap();
/**
 * While a person plays against the proof: the side that it plays, and how far they have come.
 * @type {{ side: Side, node: Node } | null}
 */
let duel = null;

/** @param {Proved | undefined} found */
const winnerOf = (found) => SIDES.find((side) => found?.[side] === "wins");
/** @param {Proved | undefined} found */
const isSettled = (found) => Boolean(winnerOf(found) || (found?.white && found.black));

function endProving() {
  solve.abort();
  state.proving = null;
  changed();
}

function beginProving() {
  const { game, node } = state;
  state.proving = node;
  changed();
  solve.run([node], async (signal) => {
    try {
      await requestStream("solve", positionFields(game, node), signal, (line) => {
        proved.set(node, line);
        changed("report");
      });
      const step = proved.get(node)?.steps?.[0];
      if (step && duel?.side === turnOf(node.fen)) playSteps([step]);
    } finally {
      if (!signal.aborted) endProving();
    }
  });
}

function toggleDuel() {
  const { node } = state;
  const waiting = turnOf(node.fen) === "white" ? "black" : "white";
  duel = duel ? null : { side: winnerOf(proved.get(node)) ?? waiting, node };
  if (duel?.side === turnOf(node.fen)) beginProving();
  else endProving();
}

/** The proof answers each move, until the person goes elsewhere in the game. */
function followBoard() {
  const { node, mode, proving } = state;
  if (proving && (proving !== node || mode !== "analyse")) endProving();
  if (!duel || (duel.node === node && mode === "analyse")) return;
  duel = node.parent === duel.node && mode === "analyse" ? { ...duel, node } : null;
  if (duel?.side === turnOf(node.fen)) beginProving();
}

/** @param {Proved} found */
function provedText(found) {
  const winner = winnerOf(found);
  if (winner) return t(found.exact ? "provedWin" : "provedLateWin", { winner: t(winner) });
  if (isSettled(found)) return t("provedDraw");
  const safe = SIDES.find((side) => found[side]);
  const nodes = found.nodes.toLocaleString(preferences.language);
  return safe ? t("provedSafe", { side: t(safe), nodes }) : t("provedNothing", { nodes });
}

function renderProof() {
  const { node, proving, position } = state;
  const found = proved.get(node);
  const isDone = isSettled(found) && Boolean(found?.steps);
  const isOver = position?.routes.length === 0;
  byId("proof").hidden = piecesOf(node.fen).size > MOST_PIECES || isOver;
  byId("prove").hidden = Boolean(duel) || isDone;
  byId("play-proof").hidden = !duel && !isDone;
  setText("prove", t(proving ? "stop" : "prove"));
  setText("play-proof", t(duel ? "stop" : "playProof"));
  const foundText = found ? provedText(found) : "";
  setText("proof-text", duel ? t("proofPlays", { side: t(duel.side) }) : foundText);
}

export function startProof() {
  byId("prove").onclick = () => (state.proving ? endProving() : beginProving());
  byId("play-proof").onclick = toggleDuel;
  addEventListener("pagehide", endProving);
  onChange(followBoard);
  onChange(renderProof, "report");
}
