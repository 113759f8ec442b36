// The position editor. It places pieces, and the engine says whether they make a position.

import { pieceShape, shapeOn } from "../../../pages/widgets/board.js";
import { makeSvg } from "../../../pages/widgets/elements.js";
import { fenOf, piecesOf, turnOf } from "../../../pages/widgets/notation.js";
import { openNewGame } from "../dialogs/new_game.js";
import { byId, field, makeButton, setOptions, setText } from "../dom.js";
import { requestPosition } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { showNewGame } from "../game/keeping.js";
import { makeGame } from "../model/game.js";
import { failureText, notify } from "../notice.js";
import { preferences } from "../preferences.js";
import { changed, onChange, positionUnder, state, variantNamed } from "../state.js";
import { pieceName, t, variantOptions } from "../text/language.js";

/** @typedef {import("../../../pages/widgets/notation.js").Piece} Piece */

/**
 * Null removes pieces.
 * @type {(Piece | null)[]}
 */
const BRUSHES = [
  { colour: "white", king: false },
  { colour: "white", king: true },
  { colour: "black", king: false },
  { colour: "black", king: true },
  null,
];

const check = new Task();
let brush = BRUSHES[0];
/** Whether the FEN field holds the user's own spelling, which must not be written over. */
let isTyped = false;

/** @param {string} fen @param {string} [variant] */
function setDraft(fen, variant = state.draft?.variant ?? state.game.variant) {
  state.draft = { variant, fen };
  isTyped = false;
  changed();
}

export const openEditor = () => setDraft(state.draft?.fen ?? state.node.fen);

function closeEditor() {
  state.draft = null;
  changed();
}

/** @type {import("../board/gestures.js").GestureHandler} */
export const editorHandler = {
  press() {},
  release(from, to) {
    if (!state.draft) return;
    const { fen, variant } = state.draft;
    const pieces = piecesOf(fen);
    const old = pieces.get(from);
    const isPainted = old?.colour === brush?.colour && old?.king === brush?.king;
    const piece = from !== to ? old : isPainted ? null : brush;
    if (to && piece && !variantNamed(variant).squares.includes(to)) return notify(t("darkOnly"));
    pieces.delete(from);
    if (to && piece) pieces.set(to, piece);
    setDraft(fenOf(pieces, turnOf(fen)));
  },
  canDrag: () => true,
};

/** @param {Piece | null} piece @param {number} index */
function brushButton(piece, index) {
  const choose = () => {
    brush = BRUSHES[index];
    changed();
  };
  const picture = makeSvg(
    "svg",
    { class: "draughts-board", viewBox: "0 0 100 100" },
    shapeOn("square", "square light", "a8", false),
    piece ? pieceShape("a8", piece, false) : shapeOn("cross", "mark captured", "a8", false),
  );
  return makeButton("brush", choose, picture);
}

/** @param {string} text Empty if the position is sound. */
function showFault(text) {
  setText("editor-fault", text);
  field("editor-analyse").disabled = field("editor-play").disabled = text !== "";
}

/** @param {string} variant @param {string} fen */
function checkDraft(variant, fen) {
  check.run([variant, fen, state.online, preferences.language], async (signal) => {
    try {
      const position = await requestPosition({ variant, fen }, signal);
      showFault("");
      if (state.draft) state.draft.fen = position.fen;
      changed();
    } catch (failure) {
      if (!signal.aborted) showFault(failureText(failure));
    }
  });
}

function renderEditor() {
  const { draft } = state;
  if (!draft) return check.abort();
  [...byId("brushes").children].forEach((button, index) => {
    const name = BRUSHES[index] ? pieceName(BRUSHES[index]) : t("erase");
    Object.assign(button, { title: name, ariaLabel: name });
    button.setAttribute("aria-pressed", `${BRUSHES[index] === brush}`);
  });
  setOptions("editor-variant", variantOptions(), draft.variant);
  field("editor-turn").value = turnOf(draft.fen);
  if (!isTyped) field("editor-fen").value = draft.fen;
  checkDraft(draft.variant, field("editor-fen").value);
}

function changeVariant() {
  if (!state.draft) return;
  const { fen, variant } = positionUnder(field("editor-variant").value, state.draft);
  setDraft(fen, variant);
}

/**
 * It asks the engine again, because a click can come sooner than the last answer.
 * @param {(game: import("../model/game.js").Game) => unknown} use
 */
async function closeWithGame(use) {
  const variant = field("editor-variant").value;
  try {
    const { fen } = await requestPosition({ variant, fen: field("editor-fen").value });
    use({ ...makeGame(variant, fen), flipped: state.game.flipped });
  } catch (failure) {
    showFault(failureText(failure));
    notify(failureText(failure));
  }
}

/**
 * Goes on with the position that has been set up, as a game. If the editor is closed, or nothing
 * was changed in it, it goes on with the game on the board.
 * @param {(setUp: import("../model/game.js").Game | null) => unknown} use
 */
export function leaveEditor(use) {
  const { draft, game, node } = state;
  const isChanged = draft?.variant !== game.variant || field("editor-fen").value !== node.fen;
  if (draft && isChanged) return closeWithGame(use);
  closeEditor();
  return use(null);
}

export function startEditor() {
  const draft = () => state.draft ?? { variant: "", fen: "" };
  byId("brushes").append(...BRUSHES.map(brushButton));
  byId("editor-variant").onchange = changeVariant;
  byId("editor-turn").onchange = () =>
    setDraft(
      fenOf(piecesOf(draft().fen), field("editor-turn").value === "white" ? "white" : "black"),
    );
  byId("editor-fen").oninput = () => {
    isTyped = true;
    changed();
  };
  byId("editor-start").onclick = () => setDraft(variantNamed(draft().variant).start);
  byId("editor-clear").onclick = () => setDraft(fenOf(new Map(), turnOf(draft().fen)));
  byId("editor-analyse").onclick = () => closeWithGame(showNewGame);
  byId("editor-play").onclick = () => closeWithGame(openNewGame);
  byId("editor-cancel").onclick = closeEditor;
  onChange(renderEditor);
}
