// The games that the browser has kept.

import { byId, dialogById, makeButton } from "../dom.js";
import { showGame } from "../game/actions.js";
import { tagOf } from "../game/game.js";
import { removeStoredGame, storedGames, loadGame } from "../game/storage.js";
import { preferences } from "../preferences.js";
import { changed, state } from "../state.js";
import { t, variantTitle } from "../text/language.js";
import { gameRow } from "./game_row.js";

/** @param {string} id */
async function resumeGame(id) {
  const view = id === state.game.id ? null : await loadGame(id);
  if (view) showGame(view);
  dialogById("games-dialog").close();
}

/**
 * It deletes at the second press.
 * @param {string} id
 */
function deleteButton(id) {
  const press = () => {
    if (button.classList.toggle("armed")) return;
    removeStoredGame(id);
    button.closest("li")?.remove();
    changed();
  };
  const button = makeButton("quiet", press, t("delete"));
  button.onblur = () => button.classList.remove("armed");
  return button;
}

/** @param {import("../game/storage.js").StoredGame} stored */
function storedRow(stored) {
  const { id, variant, tags, plies, time } = stored;
  const when = new Date(time).toLocaleString(preferences.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const length = t("moveCount", { moves: Math.ceil(plies / 2) });
  const details = [variantTitle(variant), tagOf(tags, "Event"), length, when];
  const row = gameRow(stored, details, () => resumeGame(id));
  if (id === state.game.id) row.ariaCurrent = "true";
  else row.append(deleteButton(id));
  return row;
}

export function openGames() {
  byId("stored-games").replaceChildren(...storedGames().map(storedRow));
  dialogById("games-dialog").showModal();
}
