// The offer to build the small endgame tables, where they would settle the position.

import { piecesOf } from "../../../pages/widgets/notation.js";
import { byId, field, setText } from "../dom.js";
import { requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { preferences } from "../preferences.js";
import { changed, onChange, state, variantNamed } from "../state.js";
import { t } from "../text/language.js";

const build = new Task();

function endBuild() {
  build.abort();
  state.buildsTables = false;
  changed();
}

/** @param {{ share?: number }} line */
function showProgress({ share = 1 }) {
  field("tables-progress").value = `${share}`;
}

function beginBuild() {
  const { variant } = state.game;
  state.buildsTables = true;
  showProgress({ share: 0 });
  changed();
  build.run([variant], async (signal) => {
    try {
      await requestStream("tablebases/build", { variant }, signal, showProgress);
    } finally {
      if (!signal.aborted) endBuild();
    }
  });
}

function renderOffer() {
  const { game, node, report, buildsTables } = state;
  byId("tables-progress").hidden = !buildsTables;
  setText("tables-build", t(buildsTables ? "stop" : "buildTables"));
  // It holds still from one move to the first report on the next.
  if (!report && preferences.analysis && !buildsTables) return;
  const pieces = piecesOf(node.fen).size;
  const isSmall = pieces <= variantNamed(game.variant).small_tablebases;
  // Their number of pieces does not tell: a build that was stopped leaves some of the largest.
  const best = report?.lines[0];
  const isOpen = best?.cp !== undefined && !(best.exact || best.uncertain || best.spoiled);
  const isOffered = isSmall && isOpen && report?.tablebases !== null;
  byId("tables-lacking").hidden = !isOffered && !buildsTables;
}

export function startTables() {
  byId("tables-build").onclick = () => (state.buildsTables ? endBuild() : beginBuild());
  addEventListener("pagehide", endBuild);
  onChange(renderOffer, "report");
}
