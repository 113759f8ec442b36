// Keeps the engine searching the position on the board, while analysis is on.

import { placeOf } from "../game/game.js";
import { prefer, preferences } from "../preferences.js";
import { changed, onChange, state } from "../state.js";
import { follow } from "./api.js";
import { Errand } from "./errand.js";

// A forgotten tab does not keep the processor busy for long.
const USUAL_MS = 30_000;

const search = new Errand();
/** @type {import("../game/tree.js").Node | null} */
let studiedNode = null;

function keepAnalysing() {
  const { game, node, mode, draft, online, reviewed } = state;
  if (mode !== "analyse" || draft || !online || reviewed !== null || !preferences.analysis) {
    state.report = null;
    return search.drop();
  }
  const movetime = node === studiedNode ? state.about.movetime : USUAL_MS;
  const request = { ...placeOf(game, node), lines: preferences.lines, movetime };
  search.run([node, request.lines, movetime], (signal) =>
    follow("search", request, signal, (report) => {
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
  return Boolean(state.report?.done && isOpen && state.node !== studiedNode);
}

export function goDeeper() {
  studiedNode = state.node;
  changed();
}

export const startAnalysis = () => onChange(keepAnalysing);
