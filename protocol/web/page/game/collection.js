// The games that this tab has given the engine to explore, and opening one of them.

import { Refusal, request, within } from "../engine/api.js";
import { recordOf } from "../model/game.js";
import { randomId } from "../model/id.js";
import { gameOfPdn } from "../model/pdn.js";
import { notify } from "../notice.js";
import { changed, state } from "../state.js";
import { faultText, t } from "../text/language.js";
import { goTo } from "./actions.js";
import { showOpenedGame } from "./keeping.js";

/**
 * @typedef {object} GameVisit A game of the collection, and where it reached a position.
 * @property {string} white
 * @property {string} black
 * @property {string} result
 * @property {string} event
 * @property {string} date
 * @property {number} index
 * @property {number} ply
 */
/** @typedef {{ games: number, white_wins: number, draws: number, black_wins: number }} Counts */

const TAB_KEY = "orloj.collection";
const EMPTY = { name: "", games: 0, faults: /** @type {string[]} */ ([]) };

/** The engine holds it by its name, so it outlasts a reload. */
export const collection = { ...EMPTY };

try {
  Object.assign(collection, JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}"));
} catch {
  // Without storage it starts empty.
}

/** @param {typeof EMPTY} contents */
function setCollection(contents) {
  Object.assign(collection, contents);
  changed();
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(collection));
  } catch {
    // It still holds until a reload.
  }
}

export const clearCollection = () => setCollection(EMPTY);

/** @param {File} file @param {AbortSignal} signal */
export async function addToCollection(file, signal) {
  const name = collection.name || randomId();
  const body = within(file, state.about.collection_megabytes);
  const { games, repeated, skipped, faults } = await request(
    `explorer/load?collection=${name}`,
    body,
    signal,
  );
  const named = faults.map((/** @type {any} */ fault) => faultText(file.name, fault));
  if (skipped) named.unshift(t("gamesSkipped", { file: file.name, skipped }));
  if (repeated) notify(t("gamesRepeated", { repeated }));
  setCollection({ name, games, faults: [...collection.faults, ...named] });
}

/**
 * A restarted engine has forgotten the games.
 * @param {unknown} failure
 * @returns {never}
 */
export function noteLostCollection(failure) {
  const cause = failure instanceof Refusal ? /** @type {{ code?: string }} */ (failure.cause) : {};
  if (cause?.code === "no-collection") clearCollection();
  throw failure;
}

/** @param {GameVisit} visit */
export async function openVisit({ index, ply }) {
  const fields = { collection: collection.name, index };
  showOpenedGame(gameOfPdn(await request("explorer/game", fields).catch(noteLostCollection)));
  state.mode = "analyse";
  goTo(recordOf(state.game)[ply - 1] ?? state.game.root);
}
