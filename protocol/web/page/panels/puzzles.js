// The puzzles' panel: the task, the choice of set, finding more in files, and the worksheet.

import { turnOf } from "../../../pages/widgets/notation.js";
import {
  byId,
  field,
  onConfirmedPress,
  onFilesChosen,
  saveFile,
  setOptions,
  setText,
} from "../dom.js";
import { Refusal, request, requestStream, within } from "../engine/api.js";
import { fetchPuzzles } from "../engine/site.js";
import { Task } from "../engine/task.js";
import { currentAttempt, giveUp, isPuzzleOver, progress, showPuzzle } from "../game/puzzle.js";
import { notify, notifyOfFailure } from "../notice.js";
import { preferences } from "../preferences.js";
import { changed, onChange, state } from "../state.js";
import { faultText, t, variantOptions, variantTitle } from "../text/language.js";

/** @typedef {import("../model/puzzle_progress.js").Puzzle} Puzzle */

const OWN = "own";
const GRADES = [1, 2, 3, 4, 5];
const WORKSHEET_PUZZLES = 12;
const TAB_KEY = "orloj.puzzles.open";

const search = new Task();
/** @type {Record<string, Puzzle[]>} */
const builtIn = {};
/** A rule set's name, or OWN. */
let chosenSet = "";
let isSearching = false;
let listedChoices = "";

function chosenPuzzles() {
  const all = chosenSet === OWN ? progress.own : (builtIn[chosenSet] ?? []);
  const grade = Number(field("puzzle-grade").value);
  return all.filter(({ difficulty }) => !grade || difficulty === grade);
}

/** @param {string} variant @returns {Promise<Puzzle[]>} */
async function loadPuzzles(variant) {
  await fetchPuzzles(variant).catch(() => Promise.reject(new Refusal(t("puzzlesMissing"))));
  return (await request("puzzles", { variant })).puzzles;
}

/** @param {string} set */
async function showNext(set = chosenSet) {
  if (set !== OWN) builtIn[set] ??= await loadPuzzles(set);
  chosenSet = set;
  const [next] = progress.queue(chosenPuzzles(), currentAttempt()?.puzzle);
  if (next) showPuzzle(next);
  else notify(t("noPuzzles"));
  changed();
}

export function openPuzzles() {
  if (state.mode === "puzzle") state.draft = null;
  else showNext(state.game.variant).catch(notifyOfFailure);
  changed();
}

export const nextPuzzle = () => showNext().catch(notifyOfFailure);

function endSearch() {
  search.abort();
  isSearching = false;
  changed();
}

/** @param {File[]} files */
function findPuzzles(files) {
  isSearching = true;
  field("puzzle-progress").value = "0";
  setText("puzzle-faults", "");
  changed();
  search.run([files], async (signal) => {
    let found = 0;
    try {
      for (const [index, file] of files.entries()) {
        await requestStream("puzzles/find", within(file, state.about.megabytes), signal, (line) => {
          if (line.fault) byId("puzzle-faults").append(`${faultText(file.name, line)}\n`);
          found += progress.add(line.puzzles ?? []);
          field("puzzle-progress").value = `${(index + (line.share ?? 1)) / files.length}`;
          changed();
        });
      }
      if (found > 0 && state.mode === "puzzle") await showNext(OWN);
      notify(t("puzzlesFound", { found }));
    } catch (failure) {
      if (!(failure instanceof DOMException && failure.name === "QuotaExceededError"))
        throw failure;
      notify(t("progressLost"));
    } finally {
      if (!signal.aborted) endSearch();
    }
  });
}

async function saveWorksheet() {
  const puzzles = progress.queue(chosenPuzzles()).slice(0, WORKSHEET_PUZZLES);
  const { page } = await request("puzzles/worksheet", { puzzles, language: preferences.language });
  saveFile(`${t("puzzles")}.html`, new Blob([page], { type: "text/html" }));
}

/** @param {import("../game/puzzle.js").Attempt} attempt */
function feedbackKey({ last, hasErred, hasGivenUp }) {
  if (hasGivenUp) return "puzzleShown";
  if (isPuzzleOver()) return hasErred ? "puzzleFinished" : "puzzleSolved";
  return last === "right" ? "puzzleRight" : last === "wrong" ? "puzzleWrong" : "puzzleOpen";
}

function renderChoices() {
  const choices = [preferences.language, chosenSet, progress.own.length].join();
  if (choices === listedChoices) return;
  listedChoices = choices;
  /** @type {[string, string][]} */
  const own = progress.own.length ? [[OWN, t("ownPuzzles", { count: progress.own.length })]] : [];
  setOptions("puzzle-set", [...variantOptions(), ...own], chosenSet);
  /** @type {[number, string][]} */
  const grades = GRADES.map((grade) => [grade, "★".repeat(grade)]);
  setOptions("puzzle-grade", [[0, t("anyGrade")], ...grades]);
}

function renderPuzzles() {
  const attempt = currentAttempt();
  try {
    sessionStorage.setItem(TAB_KEY, attempt ? chosenSet : "");
  } catch {
    // A reload then goes back to the game.
  }
  if (!attempt) return;
  const { fen, goal, difficulty, players, variant } = attempt.puzzle;
  const task = t(goal === "win" ? "toWin" : "toSave", { side: t(turnOf(fen)) });
  setText("puzzle-task", `${task} ${"★".repeat(difficulty)}`);
  setText("puzzle-source", chosenSet === OWN ? `${players} · ${variantTitle(variant)}` : "");
  setText("puzzle-feedback", t(feedbackKey(attempt)));
  byId("puzzle-feedback").dataset.kind = feedbackKey(attempt);
  const all = chosenPuzzles();
  const solved = all.filter((puzzle) => progress.resultOf(puzzle) === "solved").length;
  setText("puzzle-count", t("puzzlesSolved", { solved, all: all.length }));
  byId("puzzle-solution").hidden = isPuzzleOver();
  byId("puzzle-next").classList.toggle("primary", isPuzzleOver());
  byId("puzzle-progress").hidden = !isSearching;
  byId("puzzle-remove").hidden = chosenSet !== OWN;
  setText("puzzle-find", t(isSearching ? "stop" : "findPuzzles"));
  renderChoices();
}

export function startPuzzles() {
  byId("puzzle-solution").onclick = giveUp;
  byId("puzzle-next").onclick = byId("puzzle-grade").onchange = nextPuzzle;
  byId("puzzle-set").onchange = () => showNext(field("puzzle-set").value).catch(notifyOfFailure);
  byId("puzzle-find").onclick = () => (isSearching ? endSearch() : byId("puzzle-files").click());
  byId("puzzle-sheet").onclick = () => saveWorksheet().catch(notifyOfFailure);
  onFilesChosen("puzzle-files", findPuzzles);
  onConfirmedPress(byId("puzzle-remove"), () => {
    progress.removeOwn();
    showNext(state.game.variant).catch(notifyOfFailure);
  });
  addEventListener("pagehide", endSearch);
  onChange(renderPuzzles);
  try {
    const set = sessionStorage.getItem(TAB_KEY);
    // A link in the address comes first.
    if (set && !location.hash) showNext(set).catch(notifyOfFailure);
  } catch {
    // Without storage there is nothing to go back to.
  }
}
