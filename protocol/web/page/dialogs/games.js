// The games that the browser has kept.

import { byId, dialogById, field, make, onConfirmedPress } from "../dom.js";
import { library, showGame } from "../game/keeping.js";
import { recordOf } from "../model/game.js";
import { tagOf } from "../model/tags.js";
import { preferences } from "../preferences.js";
import { changed, state } from "../state.js";
import { t, variantTitle } from "../text/language.js";
import { gameFilter, gameRow } from "./game_row.js";

/**
 * The list as it was last read.
 * @type {ReturnType<typeof library.list>}
 */
let listed = [];

/** @param {string} id */
function resumeGame(id) {
  const view = id === state.game.id ? null : library.open(id);
  if (view) showGame(view);
  dialogById("games-dialog").close();
}

/** @param {string} id */
function deleteButton(id) {
  const button = make("button", "quiet", t("delete"));
  onConfirmedPress(button, () => {
    library.remove(id);
    readGames();
    changed();
  });
  return button;
}

/** @param {(typeof listed)[number]} stored */
function storedRow({ game, time }) {
  const when = new Date(time).toLocaleString(preferences.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const length = t("moveCount", { moves: Math.ceil(recordOf(game).length / 2) });
  const details = [variantTitle(game.variant), tagOf(game.tags, "Event"), length, when];
  const row = gameRow(game, details, () => resumeGame(game.id));
  if (game.id === state.game.id) row.setAttribute("aria-current", "true");
  row.append(deleteButton(game.id));
  return row;
}

function renderGames() {
  const fits = gameFilter(field("games-filter").value);
  const fitting = listed.filter(({ game }) => fits(game.tags, variantTitle(game.variant)));
  byId("stored-games").replaceChildren(...fitting.map(storedRow));
}

function readGames() {
  listed = library.list();
  renderGames();
}

export function openGames() {
  field("games-filter").value = "";
  readGames();
  dialogById("games-dialog").showModal();
}

export function startGamesDialog() {
  byId("games-filter").oninput = renderGames;
  // Only for a game that comes or goes: rows must hold still while another tab plays.
  addEventListener("storage", ({ oldValue, newValue }) => {
    if (dialogById("games-dialog").open && !(oldValue && newValue)) readGames();
  });
}
