// A position or a game as a link. All of it is in the fragment, which no host gets to see.

import { byId, dialogById, field, setText } from "../dom.js";
import { Refusal, request, requestPosition } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { goTo } from "../game/actions.js";
import { showOpenedGame } from "../game/keeping.js";
import { isRecorded, makeGame, recordOf } from "../model/game.js";
import { gameOfPdn, pdnFields } from "../model/pdn.js";
import { failureText, notify } from "../notice.js";
import { state } from "../state.js";
import { errorText, t } from "../text/language.js";

const MOST_CHARACTERS = 60_000;
const MOST_BYTES = 2 ** 20;

const writing = new Task();
const opening = new Task();

/** @param {string} text @returns {Promise<string>} Deflated, in the Base64 of URLs. */
async function packed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = [...new Uint8Array(await new Response(stream).arrayBuffer())];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
async function unpacked(text) {
  const parts = [];
  let size = 0;
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (sign) => sign.charCodeAt(0))]);
    const reader = bytes.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= MOST_BYTES) {
      const { value, done } = await reader.read();
      if (done) return new Blob(parts);
      parts.push(value);
      size += value.length;
    }
  } catch {
    throw new Refusal(t("linkDamaged"));
  }
  throw new Refusal(t("linkTooLong"));
}

/** @param {string} fragment */
const linkTo = (fragment) => `${location.href.replace(/#.*/s, "")}#${fragment}`;

export function openLinks() {
  const { game, node, draft } = state;
  const { variant, fen } = draft ?? { variant: game.variant, fen: node.fen };
  field("link-position").value = linkTo(`variant=${variant}&fen=${fen}`);
  field("link-game").value = "";
  byId("link-game-row").hidden = Boolean(draft) || game.root.children.length === 0;
  setText("link-status", "");
  dialogById("link-dialog").showModal();
  writing.run([{}], async (signal) => {
    const { pdn } = await request("pdn/write", pdnFields(game), signal);
    const ply = isRecorded(game, node) ? recordOf(game).indexOf(node) + 1 : 0;
    const fragment = `ply=${ply}&game=${await packed(pdn)}`;
    const fits = fragment.length <= MOST_CHARACTERS && new Blob([pdn]).size <= MOST_BYTES;
    if (fits) field("link-game").value = linkTo(fragment);
    else setText("link-status", t("linkTooLong"));
  });
}

/** @param {string} fragment @param {AbortSignal} signal */
async function gameOfLink(fragment, signal) {
  if (fragment.length > MOST_CHARACTERS) throw new Refusal(t("linkTooLong"));
  const { game, fen, variant, ply } = Object.fromEntries(new URLSearchParams(fragment));
  if (game) {
    const read = await request("pdn/read?game=1", await unpacked(game), signal);
    if (read.fault) throw new Refusal(errorText(read.fault, read));
    return { game: gameOfPdn(read), ply: Number(ply) };
  }
  if (!fen) throw new Refusal(t("linkDamaged"));
  const asked = variant?.trim().toLowerCase() ?? state.about.variant;
  const position = await requestPosition({ variant: asked, fen }, signal);
  return { game: makeGame(asked, position.fen), ply: 0 };
}

/** The address then loses its fragment, so that a reload goes on with the game as it is by then. */
function followLink() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  opening.run([{}], async (signal) => {
    try {
      const { game, ply } = await gameOfLink(fragment, signal);
      showOpenedGame(game);
      goTo(recordOf(state.game)[ply - 1] ?? state.game.root);
    } catch (failure) {
      if (!signal.aborted) notify(`${t("linkRefused")} ${failureText(failure)}`);
    }
  });
}

/** @param {string} id */
async function copy(id) {
  field(id).select();
  const copying = field(id).value ? navigator.clipboard?.writeText(field(id).value) : null;
  await copying?.then(() => setText("link-status", t("copied"))).catch(() => {});
}

export function startLinks() {
  for (const id of ["link-position", "link-game"]) byId(`${id}-copy`).onclick = () => copy(id);
  addEventListener("hashchange", followLink);
  followLink();
}
