// Starts the page: its appearance, its modules, and the game that it opens with.

import { startMoveInput } from "./board/move_input.js";
import { startBoard } from "./board/view.js";
import { startNewGameDialog, matchSettingsFor } from "./dialogs/new_game.js";
import { startOpenDialog } from "./dialogs/open.js";
import { startSaveDialog } from "./dialogs/save.js";
import { byId, setText } from "./dom.js";
import { startAnalysis } from "./engine/analysis.js";
import { request } from "./engine/api.js";
import { showGame, startActions } from "./game/actions.js";
import { makeGame } from "./game/game.js";
import { startMatch, startPlaying } from "./game/match.js";
import { gameToResume } from "./game/storage.js";
import { failureText } from "./notice.js";
import { startControls } from "./panels/controls.js";
import { startEditor } from "./panels/editor.js";
import { startLines } from "./panels/lines.js";
import { startMoves } from "./panels/moves.js";
import { startPlayers } from "./panels/players.js";
import { startReview } from "./panels/review.js";
import { prefer, preferences } from "./preferences.js";
import { movesChanged, state, variantNamed } from "./state.js";
import { translatePage } from "./text/language.js";

function applyAppearance() {
  if (preferences.theme) document.documentElement.dataset.theme = preferences.theme;
  translatePage();
}

function startAppearanceButtons() {
  byId("language").onclick = () => {
    prefer({ language: preferences.language === "cs" ? "en" : "cs" });
    applyAppearance();
    movesChanged();
  };
  byId("theme").onclick = () => {
    const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
    prefer({ theme: isDark ? "light" : "dark" });
    applyAppearance();
  };
}

async function openFirstGame() {
  const { variant, insists } = state.about;
  const view = await gameToResume(insists ? variant : null).catch(() => null);
  if (view) showGame(view);
  else await startMatch(makeGame(variant, variantNamed(variant).start), matchSettingsFor("white"));
}

function startModules() {
  // They hear of a change in this order: those that act on it, and then those that show it.
  startPlaying();
  startAnalysis();
  startActions();
  startMoveInput();
  startControls();
  startReview();
  startBoard();
  startPlayers();
  startLines();
  startMoves();
  startEditor();
  startNewGameDialog();
  startOpenDialog();
  startSaveDialog();
  startAppearanceButtons();
}

applyAppearance();
try {
  state.about = await request("about", {});
  await openFirstGame();
  startModules();
  movesChanged();
} catch (failure) {
  setText("banner", failureText(failure));
}
