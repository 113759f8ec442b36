// Brings in a position or a game: pasted, dropped on the page, or chosen from a file.

import { byId, dialogById, field, make, setOptions, setText } from "../dom.js";
import { onFilesChosen, onSubmit } from "../dom.js";
import { Refusal, request, requestPosition, within } from "../engine/api.js";
import { showOpenedGame } from "../game/keeping.js";
import { makeGame } from "../model/game.js";
import { gameOfPdn } from "../model/pdn.js";
import { tagOf } from "../model/tags.js";
import { failureText, notify } from "../notice.js";
import { state } from "../state.js";
import { errorText, t, variantOptions, variantTitle } from "../text/language.js";
import { gameFilter, gameRow } from "./game_row.js";

/**
 * @typedef {object} GameHeader
 * @property {[string, string][]} tags
 * @property {string} result
 * @property {string} variant
 * @property {number} plies
 * @property {string} [fault] In English. Only with it come `code` and `args`.
 * @property {string} code
 * @property {import("../engine/api.js").Message["args"]} args
 */
/**
 * @typedef {GameHeader & {
 *   nodes: import("../model/tree.js").FlatNode[], unicode: boolean,
 *   warnings: { line: number, text: string }[],
 * }} ReadGame
 */

const MAX_ROWS = 200;
const MAX_WARNINGS = 2;

/**
 * The text or file last given, and its games.
 * @type {{ source: Blob, games: GameHeader[] } | null}
 */
let opened = null;
let reading = new AbortController();

/**
 * In place of the work before it.
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 */
async function showingErrors(work) {
  reading.abort();
  const { signal } = (reading = new AbortController());
  setText("open-fault", "");
  try {
    await work(signal);
  } catch (failure) {
    if (signal.aborted) return;
    openImport();
    setText("open-fault", failureText(failure));
  }
}

/**
 * Names the rule set, unless the text did.
 * @param {import("../model/game.js").Game} game
 * @param {string[]} doubts
 */
function showOpened(game, doubts = []) {
  showOpenedGame(game);
  dialogById("open-dialog").close();
  const isNamed = tagOf(game.tags, "Variant") === game.variant;
  const rules = isNamed ? [] : [t("openedAs", { rules: variantTitle(game.variant) })];
  notify([...rules, ...doubts].join("\n"));
}

/**
 * Whatever may have been misread.
 * @param {ReadGame} read
 */
function doubtsOf(read) {
  const doubts = read.warnings.slice(0, MAX_WARNINGS).map((warning) => t("warning", warning));
  if (!read.unicode) doubts.push(t("notUnicode"));
  if (read.fault) doubts.push(`${t("openedInPart")} ${errorText(read.fault, read)}`);
  return doubts;
}

/**
 * Under the rule set chosen, or else the first that takes it, beginning with the one in use.
 * @param {string} fen
 * @param {AbortSignal} signal
 */
async function openPosition(fen, signal) {
  const chosen = field("open-variant").value;
  const all = state.about.variants.map(({ name }) => name);
  const refusals = [];
  for (const variant of chosen ? [chosen] : new Set([state.game.variant, ...all])) {
    try {
      const position = await requestPosition({ variant, fen }, signal);
      showOpened(makeGame(variant, position.fen));
      state.position = position;
      return;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      refusals.push(failure);
    }
  }
  throw refusals[0];
}

/**
 * Neither a tag nor a move tells its rule set.
 * @param {ReadGame} read
 */
function isLonePosition({ tags, nodes }) {
  const has = (/** @type {string} */ name) => Boolean(tagOf(tags, name));
  return nodes.length === 1 && has("FEN") && !has("Variant") && !has("GameType");
}

/** @param {Blob} source @param {number} number From 1. @param {AbortSignal} signal */
async function openGame(source, number, signal) {
  /** @type {(variant: string) => Promise<ReadGame>} */
  const readAs = (variant) => request(`pdn/read?game=${number}&variant=${variant}`, source, signal);
  const chosen = field("open-variant").value;
  let read = await readAs(chosen);
  if (!chosen && isLonePosition(read) && read.variant !== state.game.variant) {
    read = await readAs(state.game.variant).catch((failure) =>
      failure instanceof Refusal ? read : Promise.reject(failure),
    );
  }
  showOpened(gameOfPdn(read), doubtsOf(read));
}

function renderList() {
  const { source, games } = opened ?? { source: new Blob(), games: [] };
  const fits = gameFilter(field("open-filter").value);
  const fitting = [...games.entries()].filter(([index, { tags }]) => fits(tags, `#${index + 1}`));
  const rows = fitting.slice(0, MAX_ROWS).map(([index, game]) => {
    const tags = ["Event", "Date"].map((name) => tagOf(game.tags, name));
    const length = t("moveCount", { moves: Math.ceil(game.plies / 2) });
    const details = [`#${index + 1}`, ...tags, length];
    const row = gameRow({ ...game, match: null }, details, () =>
      showingErrors((signal) => openGame(source, index + 1, signal)),
    );
    if (game.fault) row.children[0].append(make("small", "fault", errorText(game.fault, game)));
    return row;
  });
  byId("open-picker").hidden = games.length < 2;
  byId("open-games").replaceChildren(...rows);
  setText("open-count", t("gamesShown", { shown: rows.length, all: games.length }));
}

/** @param {Blob} given @param {AbortSignal} signal */
async function openSource(given, signal) {
  opened = null;
  field("open-filter").value = "";
  renderList();
  within(given, state.about.megabytes);
  // A copy stays readable when the file is changed or moved.
  const bytes = await given.arrayBuffer().catch(() => Promise.reject(new Refusal(t("unreadable"))));
  const source = new Blob([bytes]);
  const route = `pdn/list?variant=${field("open-variant").value}`;
  /** @type {{ fen?: string, games: GameHeader[] }} */
  const { fen, games } = await request(route, source, signal);
  if (fen) return openPosition(fen, signal);
  if (games.length === 1) return openGame(source, 1, signal);
  opened = { source, games };
  openImport();
  field("open-filter").focus();
}

/** @param {Blob | undefined} source */
function importSource(source) {
  // A choice of rules that cannot be seen does not hold.
  if (!dialogById("open-dialog").open) field("open-variant").value = "";
  if (source) showingErrors((signal) => openSource(source, signal));
}

export function openImport() {
  setOptions("open-variant", [["", t("detectRules")], ...variantOptions()]);
  setText("open-fault", "");
  renderList();
  if (!dialogById("open-dialog").open) dialogById("open-dialog").showModal();
}

/** @param {ClipboardEvent} event */
function onPaste({ target, clipboardData }) {
  const text = clipboardData?.getData("text");
  const fields = "dialog, textarea, input:not([readonly])";
  const isForField = target instanceof Element && target.closest(fields);
  if (isForField || !text) return;
  field("open-text").value = text;
  importSource(new Blob([text]));
}

export function startOpenDialog() {
  onSubmit("open-form", () => importSource(new Blob([field("open-text").value])));
  byId("open-choose").onclick = () => byId("open-file").click();
  onFilesChosen("open-file", ([file]) => importSource(file));
  byId("open-variant").onchange = () => importSource(opened?.source);
  byId("open-filter").oninput = renderList;
  dialogById("open-dialog").onclose = () => dialogById("open-dialog").open || reading.abort();
  document.addEventListener("paste", onPaste);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    importSource(event.dataTransfer?.files[0]);
  });
}
