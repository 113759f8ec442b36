// Keeps the engine searching the position on the board, while analysis is on.

import { positionFields } from "../model/game.js";
import { prefer, preferences } from "../preferences.js";
import { changed, onChange, state } from "../state.js";
import { requestStream } from "./api.js";
import { Task } from "./task.js";

// A forgotten tab does not keep the processor busy for long.
const DEFAULT_MS = 30_000;

const search = new Task();
/** @type {import("../model/tree.js").Node | null} */
let deepenedNode = null;

function updateAnalysis() {
  const { game, node, mode, draft, online, reviewed, buildsTables, proving } = state;
  const isOtherWork = reviewed !== null || buildsTables || proving !== null;
  if (mode !== "analyse" || draft || !online || isOtherWork || !preferences.analysis) {
    state.report = null;
    return search.abort();
  }
  const movetime = node === deepenedNode ? state.about.movetime : DEFAULT_MS;
  const fields = { ...positionFields(game, node), lines: preferences.lines, movetime };
  search.run([node, fields.lines, movetime], (signal) =>
    requestStream("search", fields, signal, (report) => {
      state.report = report;
      changed("report");
    }),
  );
}

export function toggleAnalysis() {
  prefer({ analysis: !preferences.analysis });
  changed();
}

export function mayGoDeeper() {
  const best = state.report?.lines[0];
  const isOpen = best?.cp !== undefined && !best.exact;
  return Boolean(state.report?.done && isOpen && state.node !== deepenedNode);
}

export function goDeeper() {
  deepenedNode = state.node;
  changed();
}

export const startAnalysis = () => onChange(updateAnalysis);
