// The choice of rule set for a lone position, since a FEN does not name its own.

import { byId, field, setOptions } from "../dom.js";
import { requestPosition } from "../engine/api.js";
import { goTo } from "../game/actions.js";
import { maySetRules, setRules } from "../model/game.js";
import { notify, notifyOfFailure } from "../notice.js";
import { movesChanged, onChange, positionUnder, state } from "../state.js";
import { variantOptions } from "../text/language.js";

let listedRevision = -1;

async function changeRules() {
  const { game } = state;
  const variant = field("reading-variant").value;
  try {
    const given = positionUnder(variant, { variant: game.variant, fen: game.root.fen });
    const { fen } = await requestPosition(given);
    if (game !== state.game || !maySetRules(game)) return;
    setRules(game, variant, fen);
    goTo(game.root);
    notify("");
  } catch (failure) {
    notifyOfFailure(failure);
  }
  movesChanged();
}

function renderRules() {
  const { game, revision } = state;
  byId("reading").hidden = !maySetRules(game);
  if (listedRevision !== revision) setOptions("reading-variant", variantOptions(), game.variant);
  listedRevision = revision;
}

export function startRules() {
  byId("reading-variant").onchange = changeRules;
  onChange(renderRules);
}
