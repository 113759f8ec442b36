// Puts games on the board, and keeps the one that is there in step with My games.
//
// Of the tabs that show a game, the last one used leads: it holds the game's lock, and runs its
// engine and clocks.

import { makeGame } from "../model/game.js";
import { Library } from "../model/library.js";
import { beginMatch } from "../model/match.js";
import { viewOfNew } from "../model/view.js";
import { notify } from "../notice.js";
import { preferences } from "../preferences.js";
import { changed, movesChanged, onChange, state, variantNamed } from "../state.js";
import { t } from "../text/language.js";
import { stopClock } from "./clock.js";

/** @typedef {import("../model/view.js").View} View */

export const library = new Library(window);

let storeFailed = false;
let releaseLock = () => {};

export const warningText = () => (storeFailed ? t("storageFull") : "");

const lockName = (/** @type {string} */ id) => `orloj.game.${id}`;

function takeLead() {
  releaseLock();
  const released = new Promise((release) => (releaseLock = () => release(null)));
  const ownRelease = releaseLock;
  // A page that came by plain HTTP has no locks, and there each tab leads.
  navigator.locks?.request(lockName(state.game.id), { steal: true }, () => released).catch(() => {
    if (releaseLock === ownRelease) state.leads = false;
    changed();
  });
  state.leads = true;
  changed();
}

/** @param {View} view */
function setView({ game, node, mode }) {
  const isAnother = game.id !== state.game.id;
  Object.assign(state, { game, node, mode, position: null, report: null });
  if (isAnother) takeLead();
  movesChanged();
}

/**
 * White against the engine, with no clock.
 * @param {string} variant
 */
function freshBoard(variant) {
  const game = makeGame(variant, variantNamed(variant).start);
  const { level } = preferences;
  const players = /** @type {const} */ ({ white: "person", black: "engine" });
  const settings = { players, level, base: 0, increment: 0, pace: 0 };
  beginMatch(game, settings, game, t("engineName", { level }));
  return library.holdBack(viewOfNew(game));
}

function keepGame() {
  if (state.mode === "puzzle") return;
  /** @type {View | null} */
  let view = state;
  try {
    library.draft = state.draft;
    view = library.sync(state, state.leads);
    storeFailed = false;
  } catch {
    storeFailed = true;
  }
  if (!view) notify(t("gameDeleted"));
  if (view !== state) setView(view ?? freshBoard(state.game.variant));
}

function leaveGame() {
  stopClock();
  keepGame();
}

/** @param {View} view */
export function showGame(view) {
  leaveGame();
  state.draft = null;
  setView(view);
  notify("");
}

/** @param {import("../model/game.js").Game} game */
export const showNewGame = (game) => showGame(viewOfNew(game));

/**
 * At its start.
 * @param {import("../model/game.js").Game} read
 */
export function showOpenedGame(read) {
  const game = (!storeFailed && library.twinOf(viewOfNew(read))) || read;
  showGame(viewOfNew(game, game.root));
}

/** This tab's game before a reload, or else the latest one, unless another tab leads that. */
async function gameToResume() {
  const { variant, insists } = state.about;
  state.draft = library.draft;
  const own = library.own();
  if (own) return own;
  const latest = library.latest(insists ? variant : null);
  if (!latest) return null;
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === lockName(latest)) ? null : library.open(latest);
}

export async function showFirstGame() {
  setView((await gameToResume().catch(() => null)) ?? freshBoard(state.about.variant));
}

function onUse() {
  if (state.leads) return;
  keepGame();
  takeLead();
}

export function startKeeping() {
  onChange(keepGame);
  addEventListener("pagehide", leaveGame);
  addEventListener("storage", ({ key }) => (key?.endsWith(state.game.id) ?? true) && changed());
  for (const use of ["pointerdown", "keydown"]) addEventListener(use, onUse, { capture: true });
}
