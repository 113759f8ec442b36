// The buttons, the keys and the typed move: what each does, and when it is on offer.

import { cancelMoveInput } from "../board/move_input.js";
import { openGames } from "../dialogs/games.js";
import { openNewGame } from "../dialogs/new_game.js";
import { openImport } from "../dialogs/open.js";
import { openSave } from "../dialogs/save.js";
import { byId, dialogById, field, onSubmit, setText } from "../dom.js";
import { toggleAnalysis } from "../engine/analysis.js";
import * as actions from "../game/actions.js";
import { gameUpTo } from "../game/game.js";
import * as match from "../game/match.js";
import { isOnMainLine } from "../game/tree.js";
import { notify, notifyOfFailure } from "../notice.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { closeEditor, openEditor } from "./editor.js";
import { playLine } from "./lines.js";

/**
 * @typedef {object} Control
 * @property {() => unknown} act
 * @property {string[]} [keys]
 * @property {() => unknown} [enabled]
 * @property {() => unknown} [shown]
 * @property {boolean} [needsConfirmation] For what cannot be undone.
 */

const CONFIRM_MS = 3000;
const WHEEL_MS = 80;

const isAnalysing = () => state.mode === "analyse" && !state.draft;
const isPlaying = () => state.mode === "play" && !state.draft;
const isUnfinished = () => state.game.result === "*";
const hasPrevious = () => !state.draft && state.node.parent;
const hasNext = () => !state.draft && state.node !== actions.lastNode();
const playFromHere = () => openNewGame(gameUpTo(state.game, state.node));

/** @param {"play" | "analyse"} mode */
function switchTo(mode) {
  if (mode === "play" && !state.game.match) return playFromHere();
  state.mode = mode;
  if (mode === "play") actions.goTo(state.game.tip);
  closeEditor();
}

/**
 * By the id of the button, if there is one.
 * @type {Record<string, Control>}
 */
const CONTROLS = {
  "mode-play": { act: () => switchTo("play"), keys: ["p"] },
  "mode-analyse": { act: () => switchTo("analyse"), keys: ["a"] },
  "mode-edit": { act: openEditor, keys: ["e"] },
  new: { act: () => openNewGame(), keys: ["n"] },
  open: { act: openImport, keys: ["o"] },
  save: { act: openSave, keys: ["s"] },
  games: { act: openGames, keys: ["g"] },
  help: { act: () => dialogById("help-dialog").showModal(), keys: ["?"] },
  flip: { act: actions.flipBoard, keys: ["f"] },
  "editor-flip": { act: actions.flipBoard },
  first: {
    act: () => actions.goTo(state.game.root),
    keys: ["Home", "ArrowUp"],
    enabled: hasPrevious,
  },
  previous: {
    act: () => actions.goTo(state.node.parent ?? state.node),
    keys: ["ArrowLeft"],
    enabled: hasPrevious,
  },
  next: { act: () => actions.goTo(actions.nextNode()), keys: ["ArrowRight"], enabled: hasNext },
  last: {
    act: () => actions.goTo(actions.lastNode()),
    keys: ["End", "ArrowDown"],
    enabled: hasNext,
  },
  earlierLine: { act: () => actions.goToSibling(-1), keys: ["Shift+ArrowUp"] },
  laterLine: { act: () => actions.goToSibling(1), keys: ["Shift+ArrowDown"] },
  "take-back": {
    act: match.takeBack,
    keys: ["t"],
    enabled: () => isPlaying() && match.moveToTakeBack(),
    shown: match.personSide,
  },
  hint: {
    act: match.askForHint,
    keys: ["h"],
    enabled: () => match.playerToMove() === "person",
    shown: () => match.personSide() && isUnfinished(),
  },
  resign: {
    act: match.resign,
    needsConfirmation: true,
    shown: () => match.personSide() && isUnfinished(),
  },
  pause: { act: match.togglePause, shown: () => !match.personSide() && isUnfinished() },
  again: { act: () => openNewGame(), shown: () => !isUnfinished() },
  promote: { act: actions.promoteLine, enabled: () => !isOnMainLine(state.node) },
  delete: {
    act: () => actions.deleteFrom(state.node),
    needsConfirmation: true,
    enabled: hasPrevious,
  },
  "play-from-here": { act: playFromHere },
  toggleAnalysis: { act: toggleAnalysis, keys: ["l"], enabled: isAnalysing },
  bestMove: { act: () => playLine(0), keys: [" "], enabled: isAnalysing },
  typeMove: { act: () => field("typed-move").focus(), keys: ["m"] },
  focusBoard: { act: () => byId("board-frame").focus(), keys: ["b"] },
  cancel: { act: cancelMoveInput, keys: ["Escape"] },
};

/** The control that has been used once, and waits to be used again. */
let armed = "";
let disarming = 0;
let lastWheelStep = 0;

/** @param {string} name */
function arm(name) {
  armed = name;
  clearTimeout(disarming);
  if (name) disarming = setTimeout(() => arm(""), CONFIRM_MS);
  renderControls();
}

/** @param {string} name */
function use(name) {
  const { act, enabled = () => true, needsConfirmation } = CONTROLS[name];
  if (!enabled()) return;
  const waits = needsConfirmation && armed !== name;
  arm(waits ? name : "");
  if (!waits) act();
}

function renderControls() {
  const mode = state.draft ? "edit" : state.mode;
  document.body.dataset.mode = mode;
  document.body.classList.toggle("flipped", state.game.flipped);
  for (const [name, { enabled, shown, needsConfirmation }] of Object.entries(CONTROLS)) {
    const button = document.getElementById(name);
    // A button that is really disabled would drop the keyboard's focus.
    if (enabled) button?.setAttribute("aria-disabled", `${!enabled()}`);
    if (shown) button?.toggleAttribute("hidden", !shown());
    if (needsConfirmation) button?.classList.toggle("armed", armed === name);
    if (name.startsWith("mode-"))
      button?.setAttribute("aria-pressed", `${name === `mode-${mode}`}`);
  }
  setText("pause", t(state.game.match?.paused ? "resume" : "pause"));
  field("fen").value = state.node.fen;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (event.key === "Escape" && !target.closest("dialog")) target.blur();
  const isTaken = target.matches(
    event.key === " " ? "input, select, button" : "[type=text], select",
  );
  const isModified = event.ctrlKey || event.altKey || event.metaKey;
  if (isTaken || isModified || event.defaultPrevented || document.querySelector("dialog[open]"))
    return;
  if (/^[1-9]$/.test(event.key)) return playLine(Number(event.key) - 1);
  const key = event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
  const name = Object.keys(CONTROLS).find((known) => CONTROLS[known].keys?.includes(key));
  if (!name) return;
  event.preventDefault();
  use(name);
}

/**
 * The wheel steps through the game, unless it is needed to scroll the page.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;
  if (!isAnalysing() || pageScrolls || event.ctrlKey || event.deltaY === 0) return;
  if (event.timeStamp - lastWheelStep < WHEEL_MS) return;
  lastWheelStep = event.timeStamp;
  use(event.deltaY > 0 ? "next" : "previous");
}

async function playTypedMove() {
  const input = field("typed-move");
  if (!input.value.trim()) return;
  if (!match.mayMove()) return notify(t("notYourMove"));
  try {
    await match.enterMove(input.value);
    input.value = "";
    notify("");
  } catch (failure) {
    notifyOfFailure(failure);
  }
}

export function startControls() {
  for (const name of Object.keys(CONTROLS)) {
    document.getElementById(name)?.addEventListener("click", (event) => {
      // After the mouse, Space is for the best move, and not for this button again.
      if (event.detail > 0) byId(name).blur();
      use(name);
    });
  }
  for (const button of document.querySelectorAll("dialog .close")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  addEventListener("keydown", onKey);
  byId("board-frame").addEventListener("wheel", onWheel, { passive: true });
  addEventListener("pageshow", () => changed());
  onSubmit("typed-move-form", playTypedMove);
  byId("fen").onfocus = () => field("fen").select();
  onChange(renderControls);
}
