// Shows one reviewed game at a time, and follows the reader through it.

import { drawBoard } from "../widgets/board.js";
import { byId, make, svgById } from "../widgets/elements.js";
import { drawGraph } from "../widgets/graph.js";
import { markClass, moveNumber } from "../widgets/notation.js";
import { wireStepper } from "../widgets/stepper.js";
import { aboutText, accuracyText, adviceText, arrowsFor, embeddedGames } from "./games.js";
import { gameTitle, isMistake, numberedText } from "./games.js";
import { mistakeRows, scoreSheet } from "./move_list.js";
import { printedGames } from "./print.js";
import { t, translatePage } from "./words.js";

/** @typedef {import("./games.js").GameNode} GameNode */

const games = embeddedGames();
const chooser = /** @type {HTMLSelectElement} */ (byId("games"));
/** @type {{ node: GameNode, button: HTMLElement }[]} */
let links = [];
let game = games[0];
let current = game.start;
let isFlipped = false;

/** @type {import("./move_list.js").Linker} */
function linkTo(node, ...content) {
  const button = make("button", "step", ...content);
  button.onclick = () => goTo(node);
  links.push({ node, button });
  return button;
}

function evaluationText() {
  const { branch, certain, value, score = "" } = current;
  if (branch) return t("inVariation");
  if (value === undefined) return t("notReviewed");
  if (!certain) return t("expected", { score, percent: Math.round(100 * value) });
  const { winner, moves, by } = certain;
  const result = winner ? t(moves ? "winsIn" : "wins", { side: t(winner), moves }) : t("draw");
  return by ? `${result} (${t(by)})` : result;
}

function verdictLines() {
  const move = /** @type {import("./games.js").MoveNode} */ (current);
  const name = current.text ? numberedText(move, true) : t("start");
  const verdict = `${current.forced ? ` (${t("forced")})` : ""}: ${evaluationText()}`;
  const lines = [make("div", "", make("b", "", name), verdict)];
  if (current.advice) lines.push(make("div", markClass(current.advice.mark), adviceText(move)));
  if (current.next?.advice && isMistake(current.next)) {
    const { mark, better } = current.next.advice;
    const played = `${moveNumber(current.next.ply)} ${current.next.text}${mark}`;
    lines.push(make("div", "", t("nextCame", { played, better: better.moves[0].text })));
  }
  return lines;
}

/** The position before it. After the last comes the first, which may be at the start. */
function nextMistake() {
  const mistakes = game.line.moves.filter(isMistake);
  const here = (current.branch ?? current).next?.ply ?? Infinity;
  return (mistakes.find(({ ply }) => ply > here) ?? mistakes[0])?.previous;
}

function showGraph() {
  const nodes = [game.start, ...game.line.moves];
  drawGraph(svgById("graph"), {
    points: nodes.map(({ value = 0.5, advice }) => ({ value, mark: advice?.mark })),
    current: nodes.indexOf(current.branch ?? current),
    onPick: (index) => goTo(nodes[index]),
  });
}

/** @param {GameNode} target */
function goTo(target) {
  current = target;
  const { fen, text: lastMove } = current;
  const arrows = arrowsFor(current.next);
  drawBoard(svgById("board"), { fen, flipped: isFlipped, lastMove, arrows });
  showGraph();
  byId("verdict").replaceChildren(...verdictLines());
  byId("fen").textContent = fen;
  byId("next-mistake").toggleAttribute("disabled", !nextMistake());
  const sheet = byId("score-sheet");
  if (current === game.start) sheet.scrollTop = 0;
  for (const { node, button } of links) {
    if (button.classList.toggle("chosen", node === current) && sheet.contains(button)) {
      sheet.scrollTop = button.offsetTop - sheet.clientHeight / 3;
    }
  }
}

/** @param {number} plies */
function stepBy(plies) {
  let node = current;
  for (let left = Math.abs(plies); left > 0; left -= 1) {
    const further = plies < 0 ? node.previous : node.next;
    if (!further) break;
    node = further;
  }
  goTo(node);
}

function showMistakes() {
  ["White", "Black"].forEach((side, parity) => {
    const moves = game.line.moves.filter(({ ply }) => ply % 2 !== parity);
    const panel = byId(`${side.toLowerCase()}-mistakes`);
    panel.hidden = Boolean(game.fault);
    const about = [game.tags[side], accuracyText(game, parity)].filter(Boolean).join(" · ");
    const heading = make("h2", "", t(parity ? "black" : "white"), make("small", "", ` ${about}`));
    panel.replaceChildren(heading, ...mistakeRows(moves, linkTo));
  });
}

/** @param {number} index */
function showGame(index) {
  game = games[index];
  links = [];
  chooser.selectedIndex = index;
  byId("earlier").toggleAttribute("disabled", index === 0);
  byId("later").toggleAttribute("disabled", index === games.length - 1);
  byId("players").textContent = gameTitle(game);
  byId("about").textContent = aboutText(game);
  byId("fault").hidden = !game.fault;
  byId("fault").textContent = t("fault", { fault: game.fault ?? "" });
  byId("graph-panel").hidden = Boolean(game.fault);
  byId("moves").replaceChildren();
  for (const cell of scoreSheet(game, linkTo)) byId("moves").append(cell);
  showMistakes();
  goTo(game.start);
}

// The address names the game, so that a reload or a link comes back to it.
function showNamedGame() {
  const named = games.findIndex(({ number }) => location.hash === `#game-${number}`);
  showGame(Math.max(0, named));
}

/** @param {number} index */
function chooseGame(index) {
  location.hash = `game-${games[index].number}`;
  chooser.blur();
}

translatePage();
for (const each of games) chooser.append(make("option", "", `${each.number}. ${gameTitle(each)}`));
byId("chooser").hidden = games.length === 1;
chooser.onchange = () => chooseGame(chooser.selectedIndex);
byId("earlier").onclick = () => chooseGame(chooser.selectedIndex - 1);
byId("later").onclick = () => chooseGame(chooser.selectedIndex + 1);
byId("next-mistake").onclick = () => goTo(nextMistake() ?? current);
byId("print").onclick = () => print();
addEventListener("beforeprint", () => byId("paper").replaceChildren(...printedGames(games)));
wireStepper(stepBy, () => {
  isFlipped = !isFlipped;
  goTo(current);
});
addEventListener("hashchange", showNamedGame);
addEventListener("resize", showGraph);
showNamedGame();
