// My games: what all tabs keep in the browser's storage, as one tab sees it.
//
// Several tabs may show one game. Each reads before it writes, so none writes over another's work,
// or brings back a game that has been deleted.

import { randomId } from "./id.js";
import { readStoredGame, storedGameOf } from "./stored_game.js";
import { follow } from "./view.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./view.js").View} View */
/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */
/** @typedef {{ variant: string, fen: string }} Draft A position that is being set up. */

const GAME_KEY = "orloj.game.";
const TAB_KEY = "orloj.tab";
const UNLISTED_KEY = "orloj.unlisted";
const DRAFT_KEY = "orloj.draft";

/**
 * All that counts as a change to a game: not the place in it, nor the clocks.
 * @param {View} view
 */
function workOf(view) {
  const { variant, tags, result, nodes, tip } = storedGameOf(view, { time: 0, seen: 0 });
  return JSON.stringify([variant, tags, result, nodes, tip]);
}

export class Library {
  #browser;
  #now;
  /**
   * Each game as this tab last read or wrote it, with the `text` that My games then held, if any.
   * @type {WeakMap<Game, { work: string, time: number, text: string | null }>}
   */
  #known = new WeakMap();

  /** @param {{ localStorage: Store, sessionStorage: Store }} browser */
  constructor(browser, now = Date.now) {
    this.#browser = browser;
    this.#now = now;
  }

  /** The last one changed comes first. */
  list() {
    const { localStorage } = this.#browser;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(GAME_KEY));
    const games = keys.flatMap((key) => readStoredGame(localStorage.getItem(key)) ?? []);
    return games.sort((one, other) => other.time - one.time);
  }

  /** @param {string} id */
  open(id) {
    const text = this.#browser.localStorage.getItem(GAME_KEY + id);
    const view = readStoredGame(text);
    if (view) this.#known.set(view.game, { work: workOf(view), time: view.time, text });
    return view;
  }

  /**
   * The listed game that is just like this one, so that opening a file twice leaves no copy.
   * @param {View} view
   */
  twinOf(view) {
    const work = workOf(view);
    const twin = this.list().find((listed) => !listed.game.match && workOf(listed) === work);
    return twin && this.open(twin.game.id)?.game;
  }

  /** @param {string} id */
  remove(id) {
    this.#browser.localStorage.removeItem(GAME_KEY + id);
  }

  /**
   * Keeps a fresh board out of My games until something is done on it.
   * @param {View} view
   */
  holdBack(view) {
    this.#known.set(view.game, { work: workOf(view), time: this.#now(), text: null });
    return view;
  }

  /** The game that this tab had before a reload, or that of the tab of which it is a duplicate. */
  own() {
    const { sessionStorage } = this.#browser;
    const unlisted = readStoredGame(sessionStorage.getItem(UNLISTED_KEY));
    if (!unlisted) return this.open(sessionStorage.getItem(TAB_KEY) ?? "");
    // Tabs share only what My games holds.
    unlisted.game.id = randomId();
    return this.holdBack(unlisted);
  }

  /**
   * The id of the last game shown in any tab.
   * @param {string | null} variant The rule set that it must have, if any.
   */
  latest(variant) {
    const fitting = this.list().filter(({ game }) => !variant || game.variant === variant);
    return fitting.sort((one, other) => other.seen - one.seen).at(0)?.game.id;
  }

  /** @returns {Draft | null} */
  get draft() {
    return JSON.parse(this.#browser.sessionStorage.getItem(DRAFT_KEY) ?? "null");
  }

  set draft(draft) {
    this.#browser.sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
  }

  /**
   * Takes in what other tabs have done to the game, or else stores it. Throws if storage is full.
   * @param {View} view
   * @param {boolean} leads One tab at a time runs a game's clocks, and stores the place in it.
   * @returns {View | null} Another view if the game has changed elsewhere; null if it is deleted.
   */
  sync(view, leads) {
    const { game } = view;
    const known = this.#known.get(game);
    const text = this.#browser.localStorage.getItem(GAME_KEY + game.id);
    if (known && text !== known.text) {
      const theirs = this.open(game.id);
      if (!theirs) return null;
      if (workOf(theirs) !== known.work) return follow(view, theirs.game);
      known.text = text;
      if (!leads) game.match = theirs.game.match;
    }
    this.#store(view, leads);
    return view;
  }

  /** @param {View} view @param {boolean} leads */
  #store(view, leads) {
    const { localStorage, sessionStorage } = this.#browser;
    const { game } = view;
    const [known, work, seen] = [this.#known.get(game), workOf(view), this.#now()];
    const isChanged = work !== known?.work;
    const time = known && !isChanged ? known.time : seen;
    const text = JSON.stringify(storedGameOf(view, { time, seen }));
    const isListed = isChanged || known.text !== null;
    sessionStorage.setItem(TAB_KEY, game.id);
    sessionStorage.setItem(UNLISTED_KEY, isListed ? "" : text);
    if (!isChanged && !(isListed && leads)) return;
    localStorage.setItem(GAME_KEY + game.id, text);
    this.#known.set(game, { work, time, text });
  }
}
