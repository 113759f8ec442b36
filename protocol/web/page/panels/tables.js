// The hint that endgame tables would settle the position, where they take under a minute to build.

import { piecesOf } from "../../../pages/widgets/notation.js";
import { byId, make } from "../dom.js";
import { preferences } from "../preferences.js";
import { onChange, state, variantNamed } from "../state.js";

let shownCommand = "";

function renderHint() {
  const { game, node, report } = state;
  // It holds still from one move to the first report on the next.
  if (!report && preferences.analysis) return;
  const pieces = piecesOf(node.fen).size;
  const quickToBuild = variantNamed(game.variant).squares.length > 32 ? 4 : 5;
  const isLacking = pieces <= quickToBuild && pieces > (report?.tablebases ?? pieces);
  byId("tables-lacking").hidden = !isLacking || report?.lines[0]?.cp === undefined;
  const parts = ["orloj tablebase build", `--variant ${game.variant}`, `--pieces ${quickToBuild}`];
  if (shownCommand === `${parts}`) return;
  shownCommand = `${parts}`;
  byId("tables-command").replaceChildren(...parts.map((part) => make("span", "", part, " ")));
}

export const startTablesHint = () => onChange(renderHint, "report");
