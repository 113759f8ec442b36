// The settings of a new game.

import { byId, dialogById, field, onSubmit, setOptions } from "../dom.js";
import { library, showGame } from "../game/keeping.js";
import { prepareMatch } from "../game/play.js";
import { makeGame } from "../model/game.js";
import { viewOfNew } from "../model/view.js";
import { notifyOfFailure } from "../notice.js";
import { prefer, preferences } from "../preferences.js";
import { state, variantNamed } from "../state.js";
import { t, variantOptions } from "../text/language.js";

/** @typedef {import("../model/game.js").Game} Game */

/**
 * The position to play on from, if not the start.
 * @type {Game | null}
 */
let given = null;

const chosenRole = () =>
  `${new FormData(/** @type {HTMLFormElement} */ (byId("new-form"))).get("role")}`;

/**
 * @param {string} role "white" or "black" to play that side, or "watch".
 * @returns {import("../model/match.js").MatchSettings}
 */
function matchSettingsFor(role) {
  const playerOf = (/** @type {string} */ side) => (side === role ? "person" : "engine");
  const hasClock = field("new-clock").checked;
  return {
    players: { white: playerOf("white"), black: playerOf("black") },
    level: preferences.level,
    base: hasClock ? Math.round(Number(field("new-minutes").value) * 60) * 1000 : 0,
    increment: hasClock ? Number(field("new-increment").value) * 1000 : 0,
    pace: Number(field("new-pace").value),
  };
}

/** Shows only what the choices so far leave open. */
function renderForm() {
  const role = chosenRole();
  byId("new-engine").hidden = role === "analyse";
  byId("new-pace-row").hidden = role !== "watch";
  const isUntimed = role === "analyse" || !field("new-clock").checked;
  field("new-minutes").disabled = field("new-increment").disabled = isUntimed;
}

/** @param {Game | null} game */
export function openNewGame(game = null) {
  given = game && (game.tip.fen !== variantNamed(game.variant).start ? game : null);
  const { levels } = state.about;
  /** @param {number} level */
  const label = (level) =>
    t(level === 1 ? "weakest" : level === levels ? "strongest" : "levelN", { level });
  const all = Array.from({ length: levels }, (_, index) => index + 1);
  setOptions(
    "new-level",
    all.map((level) => [level, label(level)]),
    preferences.level,
  );
  setOptions("new-variant", variantOptions(), (game ?? state.game).variant);
  field("new-variant").disabled = given !== null;
  byId("new-given").hidden = given === null;
  renderForm();
  dialogById("new-dialog").showModal();
}

async function begin() {
  const { name, start } = variantNamed(field("new-variant").value);
  const game = given ?? makeGame(name, start);
  const role = chosenRole();
  prefer({ level: Number(field("new-level").value) });
  dialogById("new-dialog").close();
  if (role !== "analyse") await prepareMatch(game, matchSettingsFor(role));
  const view = viewOfNew(game);
  showGame(game === given ? view : library.holdBack(view));
}

export function startNewGameDialog() {
  byId("new-form").onchange = renderForm;
  onSubmit("new-form", () => begin().catch(notifyOfFailure));
}
