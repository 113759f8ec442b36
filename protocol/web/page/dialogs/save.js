// Edits the game's tags and result, and saves it as PDN, which the engine writes.

import { resultText } from "../../../pages/widgets/notation.js";
import { byId, dialogById, field, onSubmit, saveFile, setOptions, setText } from "../dom.js";
import { request } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { maySetResult, setResult } from "../model/game.js";
import { pdnFields } from "../model/pdn.js";
import { fileNameOf, pdnDate, setTag, tagOf } from "../model/tags.js";
import { failureText } from "../notice.js";
import { changed, movesChanged, onChange, state } from "../state.js";
import { t } from "../text/language.js";

const EDITED_TAGS = ["White", "Black", "Event", "Site", "Date", "Round"];
const RESULTS = ["*", "1-0", "1/2-1/2", "0-1"];

const preview = new Task();

/** @param {string} shown */
function showResult(shown) {
  const results = [...new Set([...RESULTS, shown])];
  const label = (/** @type {string} */ result) =>
    result === "*" ? t("noResult") : resultText(result);
  setOptions("save-result", results.map((result) => [result, label(result)]), shown);
}

/**
 * Shows the text and returns it; empty if it cannot be had.
 * @param {AbortSignal} [signal]
 */
async function write(signal) {
  try {
    const { pdn } = await request("pdn/write", pdnFields(state.game), signal);
    // Where the game has no result, its last position may give one.
    if (state.game.result === "*") showResult(pdn.match(/^\[Result "(.*)"\]$/im)?.[1] ?? "*");
    setText("save-fault", field("save-Date").validationMessage);
    return (field("save-text").value = pdn);
  } catch (failure) {
    if (signal?.aborted) return "";
    setText("save-fault", failureText(failure));
    return (field("save-text").value = "");
  }
}

function renderSave() {
  const { game, revision, online } = state;
  if (!dialogById("save-dialog").open) return preview.abort();
  preview.run([revision, online], (signal) => {
    showResult(game.result);
    field("save-result").disabled = !maySetResult(game);
    setText("save-copy", t("copy"));
    return write(signal);
  });
}

export function openSave() {
  for (const name of EDITED_TAGS) field(`save-${name}`).value = tagOf(state.game.tags, name);
  field("save-Date").setCustomValidity("");
  field("save-text").value = "";
  preview.abort();
  dialogById("save-dialog").showModal();
  changed();
}

async function download() {
  const pdn = await write();
  if (!pdn) return;
  saveFile(`${fileNameOf(state.game.tags)}.pdn`, new Blob([pdn], { type: "application/x-pdn" }));
  dialogById("save-dialog").close();
}

async function copy() {
  const pdn = await write();
  field("save-text").select();
  if (pdn)
    await navigator.clipboard?.writeText(pdn).then(
      () => setText("save-copy", t("copied")),
      () => {},
    );
}

/** @param {string} name */
function editTag(name) {
  const input = field(`save-${name}`);
  const value = name === "Date" ? pdnDate(input.value) : input.value.trim() || "?";
  input.setCustomValidity(value ? "" : t("badDate"));
  if (value) setTag(state.game.tags, name, value);
  movesChanged();
}

export function startSaveDialog() {
  for (const name of EDITED_TAGS) byId(`save-${name}`).oninput = () => editTag(name);
  byId("save-result").onchange = () => {
    setResult(state.game, field("save-result").value);
    movesChanged();
  };
  onSubmit("save-form", download);
  byId("save-copy").onclick = copy;
  onChange(renderSave);
}
