// The buttons, the keys and the typed move: what each does, and when it is on offer.

import { cancelMoveInput } from "../board/move_input.js";
import { openDiagram } from "../dialogs/diagram.js";
import { openGames } from "../dialogs/games.js";
import { openLinks } from "../dialogs/link.js";
import { openNewGame } from "../dialogs/new_game.js";
import { openImport } from "../dialogs/open.js";
import { openSave } from "../dialogs/save.js";
import { byId, dialogById, field, onConfirmedPress, onSubmit, setText } from "../dom.js";
import { toggleAnalysis } from "../engine/analysis.js";
import * as actions from "../game/actions.js";
import { showFirstGame, showNewGame } from "../game/keeping.js";
import * as play from "../game/play.js";
import { giveUp } from "../game/puzzle.js";
import { gameUpTo, mayDelete, mayPromote } from "../model/game.js";
import { moveToTakeBack, personSide } from "../model/match.js";
import { lastNode, nextNode, siblingNode } from "../model/view.js";
import { notify, notifyOfFailure } from "../notice.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { leaveEditor, openEditor } from "./editor.js";
import { toggleExplorer } from "./explorer.js";
import { playLine } from "./lines.js";
import { openPuzzles } from "./puzzles.js";

/**
 * @typedef {object} Control
 * @property {() => unknown} act
 * @property {string[]} [keys]
 * @property {() => unknown} [enabled]
 * @property {() => unknown} [shown]
 * @property {boolean} [needsConfirmation] For what cannot be undone.
 */

const WHEEL_MS = 80;

const isAnalysing = () => state.mode === "analyse" && !state.draft;
const isPlaying = () => state.mode === "play" && !state.draft;
const isUnfinished = () => state.game.result === "*";
const hasPerson = () => personSide(state.game);
const hasPrevious = () => !state.draft && state.node.parent;
const hasNext = () => !state.draft && state.node !== lastNode(state);
const playFromHere = () => openNewGame(gameUpTo(state.game, state.node));

/** @param {"play" | "analyse"} mode */
function switchTo(mode) {
  leaveEditor((setUp) => {
    if (setUp) return mode === "play" ? openNewGame(setUp) : showNewGame(setUp);
    if (state.mode === "puzzle" && mode === "play") return showFirstGame();
    // The analysis would give the solution away.
    if (state.mode === "puzzle") giveUp();
    if (mode === "play" && !state.game.match) return playFromHere();
    state.mode = mode;
    if (mode === "play") actions.goTo(state.game.tip);
  });
}

function save() {
  leaveEditor((setUp) => {
    if (setUp) showNewGame(setUp);
    openSave();
  });
}

/**
 * By the id of the button, if there is one.
 * @type {Record<string, Control>}
 */
const CONTROLS = {
  "mode-play": { act: () => switchTo("play"), keys: ["p"] },
  "mode-analyse": { act: () => switchTo("analyse"), keys: ["a"] },
  "mode-puzzle": { act: openPuzzles, keys: ["u"] },
  "mode-edit": { act: openEditor, keys: ["e"] },
  new: { act: () => openNewGame(), keys: ["n"] },
  open: { act: openImport, keys: ["o"] },
  save: { act: save, keys: ["s"] },
  games: { act: openGames, keys: ["g"] },
  diagram: { act: openDiagram, keys: ["d"] },
  link: { act: openLinks },
  explore: { act: toggleExplorer, keys: ["x"], enabled: isAnalysing },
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
  next: { act: () => actions.goTo(nextNode(state)), keys: ["ArrowRight"], enabled: hasNext },
  last: {
    act: () => actions.goTo(lastNode(state)),
    keys: ["End", "ArrowDown"],
    enabled: hasNext,
  },
  earlierLine: { act: () => actions.goTo(siblingNode(state, -1)), keys: ["Shift+ArrowUp"] },
  laterLine: { act: () => actions.goTo(siblingNode(state, 1)), keys: ["Shift+ArrowDown"] },
  "take-back": {
    act: play.takeBackMove,
    keys: ["t"],
    enabled: () => isPlaying() && moveToTakeBack(state.game),
    shown: hasPerson,
  },
  hint: {
    act: play.askForHint,
    keys: ["h"],
    enabled: () => play.playerToMove() === "person",
    shown: () => hasPerson() && isUnfinished(),
  },
  "offer-draw": {
    act: play.offerDraw,
    enabled: () => play.playerToMove() === "person",
    shown: () => hasPerson() && isUnfinished(),
  },
  resign: {
    act: play.resign,
    needsConfirmation: true,
    shown: () => hasPerson() && isUnfinished(),
  },
  pause: { act: play.togglePause, shown: () => !hasPerson() && isUnfinished() },
  again: { act: () => openNewGame(), shown: () => !isUnfinished() },
  promote: { act: actions.promoteLine, enabled: () => mayPromote(state.game, state.node) },
  delete: {
    act: actions.deleteLine,
    needsConfirmation: true,
    enabled: () => mayDelete(state.game, state.node),
  },
  "play-from-here": { act: playFromHere },
  toggleAnalysis: { act: toggleAnalysis, keys: ["l"], enabled: isAnalysing },
  bestMove: { act: () => playLine(0), keys: [" "], enabled: isAnalysing },
  typeMove: { act: () => field("typed-move").focus(), keys: ["m"] },
  writeComment: { act: () => field("comment").focus(), keys: ["c"], enabled: isAnalysing },
  focusBoard: { act: () => byId("board-frame").focus(), keys: ["b"] },
  cancel: { act: cancelMoveInput, keys: ["Escape"] },
};

let lastWheelStep = 0;

/** @param {string} name */
function use(name) {
  const { act, enabled = () => true } = CONTROLS[name];
  if (enabled()) act();
}

function renderControls() {
  const mode = state.draft ? "edit" : state.mode;
  document.body.dataset.mode = mode;
  document.body.classList.toggle("flipped", state.game.flipped);
  for (const [name, { enabled, shown }] of Object.entries(CONTROLS)) {
    const button = document.getElementById(name);
    // A button that is really disabled would drop the keyboard's focus.
    if (enabled) button?.setAttribute("aria-disabled", `${!enabled()}`);
    if (shown) button?.toggleAttribute("hidden", !shown());
    if (name.startsWith("mode-"))
      button?.setAttribute("aria-pressed", `${name === `mode-${mode}`}`);
  }
  for (const id of ["promote", "delete"]) {
    byId(id).title = state.game.match && !CONTROLS[id].enabled?.() ? t("recordIsFinal") : "";
  }
  setText("pause", t(state.game.match?.paused ? "resume" : "pause"));
  field("fen").value = state.node.fen;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (event.key === "Escape" && !target.closest("dialog")) target.blur();
  const isTaken = target.matches(
    event.key === " " ? "input, textarea, select, button" : "[type=text], textarea, select",
  );
  const isModified = event.ctrlKey || event.altKey || event.metaKey;
  if (isTaken || isModified || event.defaultPrevented || document.querySelector("dialog[open]"))
    return;
  if (/^\d$/.test(event.key)) return playLine(Number(event.key) - 1);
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
  if (!play.mayMove()) return notify(t("notYourMove"));
  try {
    await play.enterMove(input.value);
    input.value = "";
    notify("");
  } catch (failure) {
    notifyOfFailure(failure);
  }
}

/** After the mouse, the keys are for the game again: Space is not for the last button clicked. */
function releaseFocusAfterPointer() {
  let isPointing = false;
  /** @param {string} controls */
  const release = (controls) => () => {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (isPointing && focused?.matches(controls) && !focused.closest("dialog")) focused.blur();
  };
  addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  addEventListener("keydown", () => (isPointing = false), { capture: true });
  addEventListener("click", release("button, [type=checkbox]"), { capture: true });
  addEventListener("change", release("select"), { capture: true });
}

export function startControls() {
  for (const [name, { needsConfirmation }] of Object.entries(CONTROLS)) {
    const button = document.getElementById(name);
    if (button && needsConfirmation) onConfirmedPress(button, () => use(name));
    else button?.addEventListener("click", () => use(name));
  }
  releaseFocusAfterPointer();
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
