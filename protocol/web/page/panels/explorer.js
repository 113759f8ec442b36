// The explorer: the book's moves in this position, and those of the games that have been added.

import { turnOf } from "../../../pages/widgets/notation.js";
import { gameRow, resultBar } from "../dialogs/game_row.js";
import { openRepertoire, personText } from "../dialogs/repertoire.js";
import { byId, field, make, makeButton, onFilesChosen, onSubmit, setText } from "../dom.js";
import { request } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { addToCollection, clearCollection, collection } from "../game/collection.js";
import { noteLostCollection, openVisit } from "../game/collection.js";
import { enterMove } from "../game/play.js";
import { failureText, notifyOfFailure } from "../notice.js";
import { prefer, preferences } from "../preferences.js";
import { changed, onChange, state } from "../state.js";
import { t } from "../text/language.js";
import { scoreText } from "../text/verdicts.js";

/**
 * @typedef {import("../game/collection.js").Counts & {
 *   move: string, text: string, transposed: number, book: { cp: number } | null,
 * }} ExploredMove
 */

const query = new Task();
const loading = new Task();
let isLoading = false;
let player = "";

export function toggleExplorer() {
  prefer({ explorer: !preferences.explorer });
  changed();
}

/** @param {number} number */
const figure = (number) => number.toLocaleString(preferences.language);

/** @param {ExploredMove} move */
function moveRow(move) {
  const sign = turnOf(state.node.fen) === "white" ? 1 : -1;
  const cells = [
    make("b", "", move.text),
    make("span", "", move.book ? scoreText({ cp: sign * move.book.cp, wdl: [] }) : ""),
    make("span", "", move.games ? figure(move.games) : ""),
    make("small", "", move.transposed ? `+${figure(move.transposed)}` : ""),
    resultBar(move),
  ];
  cells[3].title = t("transposed");
  return make(
    "li",
    "",
    makeButton("", () => enterMove(move.move).catch(notifyOfFailure), ...cells),
  );
}

/** @param {import("../game/collection.js").GameVisit} visit */
function visitRow(visit) {
  /** @type {[string, string][]} */
  const tags = [
    ["White", visit.white],
    ["Black", visit.black],
  ];
  const open = () => openVisit(visit).catch(notifyOfFailure);
  return gameRow({ tags, match: null, result: visit.result }, [visit.event, visit.date], open);
}

/**
 * @param {{
 *   games: number, moves: ExploredMove[], other_moves: ExploredMove[],
 *   move_orders: { text: string, games: number }[],
 *   latest_games: import("../game/collection.js").GameVisit[],
 *   player?: import("../dialogs/repertoire.js").Person,
 * }} found
 */
function showAnswer(found) {
  const moves = [...found.moves, ...found.other_moves];
  const orders = found.move_orders.length > 1 ? found.move_orders : [];
  const counts = { here: figure(found.games), all: figure(collection.games) };
  const summary = collection.name
    ? t("gamesHere", counts)
    : t(moves.length ? "bookOnly" : "outOfBook");
  byId("explorer-moves").replaceChildren(...moves.map(moveRow));
  byId("explorer-orders").replaceChildren(
    ...orders.map(({ text, games }) => make("li", "", `${figure(games)}× ${text}`)),
  );
  byId("explorer-games").replaceChildren(...found.latest_games.map(visitRow));
  setText("explorer-summary", summary);
  setText("explorer-person", found.player ? personText(found.player) : "");
}

function renderExplorer() {
  const { game, node, mode, draft, online } = state;
  const isShown = preferences.explorer && mode === "analyse" && !draft;
  byId("explorer").hidden = !isShown;
  byId("explore").ariaPressed = `${preferences.explorer}`;
  if (!isShown || !online || isLoading) query.abort();
  if (!isShown) return;
  const { name, games, faults } = collection;
  byId("explorer-filter").hidden = byId("explorer-clear").hidden = !name;
  byId("explorer-progress").hidden = !isLoading;
  setText("explorer-add", t(isLoading ? "stop" : "addGames"));
  setText("explorer-faults", faults.join("\n"));
  if (!online || isLoading) return;
  const side = field("explorer-side").value;
  const filter = name ? { collection: name, player, side } : {};
  query.run(
    [node, game.variant, name, games, player, side, preferences.language],
    async (signal) => {
      try {
        const fields = { variant: game.variant, fen: node.fen, ...filter };
        showAnswer(await request("explorer", fields, signal).catch(noteLostCollection));
      } catch (failure) {
        if (name !== collection.name) throw failure;
        if (signal.aborted) return;
        showAnswer({ games: 0, moves: [], other_moves: [], move_orders: [], latest_games: [] });
        setText("explorer-person", failureText(failure));
      }
    },
  );
}

function endLoading() {
  loading.abort();
  isLoading = false;
  changed();
}

/** @param {File[]} files */
function addFiles(files) {
  isLoading = true;
  changed();
  loading.run([files], async (signal) => {
    try {
      for (const file of files) await addToCollection(file, signal);
    } finally {
      if (!signal.aborted) endLoading();
    }
  });
}

function choosePlayer() {
  player = field("explorer-player").value.trim();
  changed();
}

export function startExplorer() {
  byId("explorer-add").onclick = () => (isLoading ? endLoading() : byId("explorer-files").click());
  byId("explorer-clear").onclick = clearCollection;
  byId("explorer-player").onchange = byId("explorer-side").onchange = choosePlayer;
  onSubmit("explorer-filter", choosePlayer);
  byId("explorer-repertoire").onclick = () =>
    player ? openRepertoire(player) : field("explorer-player").focus();
  onFilesChosen("explorer-files", addFiles);
  addEventListener("pagehide", endLoading);
  onChange(renderExplorer);
}
