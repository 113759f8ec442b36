// Starts the page: its appearance, its modules, and the game that it opens with.

import { startMoveInput } from "./board/move_input.js";
import { startBoard } from "./board/view.js";
import { startDiagramDialog } from "./dialogs/diagram.js";
import { startGamesDialog } from "./dialogs/games.js";
import { startLinks } from "./dialogs/link.js";
import { startNewGameDialog } from "./dialogs/new_game.js";
import { startOpenDialog } from "./dialogs/open.js";
import { startSaveDialog } from "./dialogs/save.js";
import { byId, setText } from "./dom.js";
import { startAnalysis } from "./engine/analysis.js";
import { request } from "./engine/api.js";
import { fetchBook, keepSiteOffline, siteFolder } from "./engine/site.js";
import { startActions } from "./game/actions.js";
import { showFirstGame, startKeeping } from "./game/keeping.js";
import { startPlaying } from "./game/play.js";
import { startPuzzleReplies } from "./game/puzzle.js";
import { failureText, notify } from "./notice.js";
import { startControls } from "./panels/controls.js";
import { startEditor } from "./panels/editor.js";
import { startExplorer } from "./panels/explorer.js";
import { startLines } from "./panels/lines.js";
import { startMoves } from "./panels/moves.js";
import { startNotes } from "./panels/notes.js";
import { startPlayers } from "./panels/players.js";
import { startProof } from "./panels/proof.js";
import { startPuzzles } from "./panels/puzzles.js";
import { startReview } from "./panels/review.js";
import { startRules } from "./panels/rules.js";
import { startTables } from "./panels/tables.js";
import { prefer, preferences } from "./preferences.js";
import { movesChanged, state } from "./state.js";
import { t, translatePage } from "./text/language.js";

function applyAppearance() {
  if (preferences.theme) document.documentElement.dataset.theme = preferences.theme;
  translatePage();
}

function startAppearanceButtons() {
  byId("language").onclick = () => {
    prefer({ language: preferences.language === "cs" ? "en" : "cs" });
    applyAppearance();
    notify("");
    movesChanged();
  };
  byId("theme").onclick = () => {
    const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
    prefer({ theme: isDark ? "light" : "dark" });
    applyAppearance();
  };
}

function startModules() {
  // They hear of a change in this order: those that act on it, and then those that show it.
  startPlaying();
  startPuzzleReplies();
  startAnalysis();
  startActions();
  startKeeping();
  startMoveInput();
  startControls();
  startReview();
  startBoard();
  startPlayers();
  startLines();
  startTables();
  startProof();
  startExplorer();
  startPuzzles();
  startMoves();
  startNotes();
  startRules();
  startEditor();
  startNewGameDialog();
  startOpenDialog();
  startSaveDialog();
  startGamesDialog();
  startDiagramDialog();
  startLinks();
  startAppearanceButtons();
}

applyAppearance();
try {
  setText("loading", siteFolder ? t("loading") : "");
  state.about = await request("about", {});
  await showFirstGame();
  startModules();
  movesChanged();
  if (siteFolder) fetchBook(state.game.variant).then(keepSiteOffline);
} catch (failure) {
  setText("banner", failureText(failure));
}
setText("loading", "");
