// Saves the game as PDN, which the engine writes.

import { byId, dialogById, field, make, onSubmit, setText } from "../dom.js";
import { request } from "../engine/api.js";
import { setTag, tagOf } from "../game/game.js";
import { flatten, isOnMainLine } from "../game/tree.js";
import { failureText } from "../notice.js";
import { changed, state } from "../state.js";
import { t } from "../text/language.js";

const EDITED_TAGS = ["White", "Black", "Event"];

/** The text as of the last change; empty if it could not be had. */
let writing = Promise.resolve("");

/**
 * Puts the review into PDN's terms. A score or a mark that the game came with stays.
 * @param {import("../game/tree.js").FlatNode} node
 */
function withReview({ route, parent, ply, before, comments = [], mark, nags, ...review }) {
  const written = { route, parent, ply, before, comments, mark, nags };
  if (!review.eval) return written;
  const isScored = comments.some((comment) => comment.includes("[%eval "));
  const scored = isScored ? comments : [...comments, `[%eval ${review.eval}]`];
  return { ...written, mark: mark || review.flaw, comments: scored };
}

async function write() {
  const { variant, tags, root, tip, result } = state.game;
  const game = { variant, fen: root.fen, tags, nodes: flatten(root).map(withReview) };
  setText("save-fault", "");
  try {
    const { pdn } = await request("pdn/write", {
      ...game,
      result: isOnMainLine(tip) ? result : "*",
    });
    return (field("save-text").value = pdn);
  } catch (failure) {
    setText("save-fault", failureText(failure));
    return (field("save-text").value = "");
  }
}

export function openSave() {
  for (const name of EDITED_TAGS) field(`save-${name}`).value = tagOf(state.game.tags, name);
  setText("save-copy", t("copy"));
  writing = writing.then(write);
  dialogById("save-dialog").showModal();
}

async function download() {
  const pdn = await writing;
  if (!pdn) return;
  const parts = ["White", "Black", "Date"].map((name) => tagOf(state.game.tags, name));
  const words = parts.join(" ").match(/[\p{L}\d]+/gu) ?? ["orloj"];
  const href = URL.createObjectURL(new Blob([pdn], { type: "application/x-pdn" }));
  Object.assign(make("a", ""), { href, download: `${words.join("-").slice(0, 80)}.pdn` }).click();
  dialogById("save-dialog").close();
}

async function copy() {
  const pdn = await writing;
  field("save-text").select();
  if (pdn)
    await navigator.clipboard.writeText(pdn).then(
      () => setText("save-copy", t("copied")),
      () => {},
    );
}

export function startSaveDialog() {
  for (const name of EDITED_TAGS) {
    byId(`save-${name}`).oninput = () => {
      setTag(state.game, name, field(`save-${name}`).value.trim() || "?");
      writing = writing.then(write);
      changed();
    };
  }
  onSubmit("save-form", download);
  byId("save-copy").onclick = copy;
}
