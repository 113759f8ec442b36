// Brings in a position or a game: pasted, dropped on the page, or chosen from a file.

import { byId, dialogById, field, make, onSubmit, setOptions, setText } from "../dom.js";
import { Refusal, request } from "../engine/api.js";
import { showNewGame } from "../game/actions.js";
import { makeGame, tagOf } from "../game/game.js";
import { endOfLine, unflatten } from "../game/tree.js";
import { failureText, notify } from "../notice.js";
import { state } from "../state.js";
import { errorText, t, variantOptions, variantTitle } from "../text/language.js";
import { gameRow } from "./game_row.js";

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

const MAX_ROWS = 200;

/**
 * The text or file last given, and its games.
 * @type {{ source: Blob, games: GameHeader[] } | null}
 */
let opened = null;

/** @param {() => Promise<unknown>} work */
async function showingErrors(work) {
  setText("open-fault", "");
  try {
    await work();
  } catch (failure) {
    openImport();
    setText("open-fault", failureText(failure));
  }
}

/** Under the rule set chosen, or else the first that takes it, beginning with the one in use. */
async function openPosition(/** @type {string} */ fen) {
  const chosen = field("open-variant").value;
  const names = chosen
    ? [chosen]
    : [state.game.variant, ...state.about.variants.map(({ name }) => name)];
  const answers = await Promise.allSettled(
    names.map((variant) => request("position", { variant, fen })),
  );
  const taken = answers.findIndex(({ status }) => status === "fulfilled");
  const index = Math.max(0, taken);
  const answer = answers[index];
  if (answer.status === "rejected") throw answer.reason;
  await showNewGame(makeGame(names[index], answer.value.fen));
  dialogById("open-dialog").close();
  if (!chosen && index > 0) notify(t("openedAs", { rules: variantTitle(names[index]) }));
}

/** @param {Blob} source @param {number} number From 1. */
async function openGame(source, number) {
  /** @type {GameHeader & { nodes: import("../game/tree.js").FlatNode[] }} */
  const read = await request(
    `pdn/read?game=${number}&variant=${field("open-variant").value}`,
    source,
  );
  const [root] = unflatten(read.nodes);
  const [tags, result] = [read.tags, read.fault ? "*" : read.result];
  await showNewGame(
    { ...makeGame(read.variant, root.fen), tags, root, tip: endOfLine(root), result },
    root,
  );
  dialogById("open-dialog").close();
  if (read.fault) notify(`${t("openedInPart")} ${errorText(read.fault, read)}`);
}

function renderList() {
  const { source, games } = opened ?? { source: new Blob(), games: [] };
  const wanted = field("open-filter").value.trim().toLowerCase();
  const fitting = [...games.entries()].filter(([index, { tags }]) =>
    `#${index + 1} ${tags.map((tag) => tag[1])}`.toLowerCase().includes(wanted),
  );
  const rows = fitting.slice(0, MAX_ROWS).map(([index, game]) => {
    const tags = ["Event", "Date"].map((name) => tagOf(game.tags, name));
    const length = t("moveCount", { moves: Math.ceil(game.plies / 2) });
    const details = [`#${index + 1}`, ...tags, length];
    const row = gameRow({ ...game, match: null }, details, () =>
      showingErrors(() => openGame(source, index + 1)),
    );
    if (game.fault) row.children[0].append(make("small", "fault", errorText(game.fault, game)));
    return row;
  });
  byId("open-picker").hidden = games.length < 2;
  byId("open-games").replaceChildren(...rows);
  setText("open-count", t("gamesShown", { shown: rows.length, all: games.length }));
}

/** @param {Blob} given */
async function openSource(given) {
  const { megabytes } = state.about;
  opened = null;
  field("open-filter").value = "";
  renderList();
  if (given.size > megabytes * 2 ** 20) throw new Refusal(t("tooLarge", { megabytes }));
  // A copy stays readable when the file is changed or moved.
  const bytes = await given.arrayBuffer().catch(() => Promise.reject(new Refusal(t("unreadable"))));
  const source = new Blob([bytes]);
  /** @type {{ fen?: string, games: GameHeader[] }} */
  const { fen, games } = await request(`pdn/list?variant=${field("open-variant").value}`, source);
  if (fen) return openPosition(fen);
  if (games.length === 1) return openGame(source, 1);
  opened = { source, games };
  renderList();
  openImport();
  field("open-filter").focus();
}

/** @param {Blob | undefined} source */
function importSource(source) {
  if (source) showingErrors(() => openSource(source));
}

export function openImport() {
  setOptions("open-variant", [["", t("detectRules")], ...variantOptions()]);
  if (!dialogById("open-dialog").open) dialogById("open-dialog").showModal();
}

/** @param {ClipboardEvent} event */
function onPaste({ target, clipboardData }) {
  const text = clipboardData?.getData("text");
  const isForField = target instanceof Element && target.closest("dialog, input:not([readonly])");
  if (isForField || !text) return;
  field("open-text").value = text;
  importSource(new Blob([text]));
}

export function startOpenDialog() {
  onSubmit("open-form", () => importSource(new Blob([field("open-text").value])));
  byId("open-choose").onclick = () => byId("open-file").click();
  byId("open-file").onchange = () => {
    importSource(field("open-file").files?.[0]);
    field("open-file").value = "";
  };
  byId("open-variant").onchange = () => importSource(opened?.source);
  byId("open-filter").oninput = renderList;
  document.addEventListener("paste", onPaste);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    importSource(event.dataTransfer?.files[0]);
  });
}
