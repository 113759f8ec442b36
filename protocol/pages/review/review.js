// Shows one reviewed game at a time, and follows the reader through it.

import { drawBoard } from "../widgets/board.js";
import { drawGraph, markClass } from "../widgets/graph.js";
import { byId, make } from "../widgets/elements.js";
import { wireStepper } from "../widgets/stepper.js";
import { embeddedGames, gameTitle, markedText, numberText } from "./games.js";
import { mistakeRows, scoreSheet } from "./move_list.js";

/** @typedef {import("./games.js").Spot} ShownSpot */

const games = embeddedGames();
const chooser = /** @type {HTMLSelectElement} */ (byId("games"));
/** @type {{ spot: ShownSpot, button: HTMLElement }[]} */
let links = [];
let game = games[0];
let here = game.start;
let isFlipped = false;

/** @param {string} id */
function svgById(id) {
  return /** @type {SVGSVGElement} */ (document.querySelector(`#${id}`));
}

/** @param {string} id */
function buttonById(id) {
  return /** @type {HTMLButtonElement} */ (byId(id));
}

/** @type {import("./move_list.js").Linker} */
function linkTo(spot, ...content) {
  const button = make("button", "step", ...content);
  button.onclick = () => goTo(spot);
  links.push({ spot, button });
  return button;
}

function standingText() {
  if (here.branch) return "in a variation";
  if (here.certain) return here.certain;
  if (here.value === undefined) return "not reviewed";
  return `${here.score}, White's expected result ${Math.round(100 * here.value)}%`;
}

function verdictLines() {
  const move = /** @type {import("./games.js").Played} */ (here);
  const name = here.text ? `${numberText(move.ply)} ${markedText(move)}` : "The start";
  const lines = [
    make("div", "", make("b", "", name), `${here.forced ? " (forced)" : ""}: ${standingText()}`),
  ];
  if (here.criticism) lines.push(make("div", markClass(here.criticism.mark), here.criticism.text));
  if (here.next?.criticism) {
    const { mark, better } = here.next.criticism;
    const played = `${numberText(here.next.ply)} ${here.next.text}${mark}`;
    const advice = `Better was ${better.moves[0].text} (blue).`;
    lines.push(make("div", "", `Next came ${played} (red). ${advice}`));
  }
  return lines;
}

/** @returns {import("../widgets/board.js").Arrow[]} */
function arrowsHere() {
  if (!here.next?.criticism) return [];
  return [
    { route: here.next.text, kind: "bad" },
    { route: here.next.criticism.better.moves[0].text, kind: "best" },
  ];
}

function nextMistake() {
  let spot = here.branch ? here.branch.next : here.next;
  while (spot && !spot.next?.criticism) spot = spot.next;
  return spot;
}

function showGraph() {
  const spots = [game.start, ...game.line.moves];
  drawGraph(svgById("graph"), {
    points: spots.map(({ value = 0.5, criticism }) => ({ value, mark: criticism?.mark })),
    current: spots.indexOf(here.branch ?? here),
    onPick: (index) => goTo(spots[index]),
  });
}

/** @param {ShownSpot} target */
function goTo(target) {
  here = target;
  const { fen, text: lastMove } = here;
  drawBoard(svgById("board"), { fen, flipped: isFlipped, lastMove, arrows: arrowsHere() });
  showGraph();
  byId("verdict").replaceChildren(...verdictLines());
  byId("fen").textContent = fen;
  buttonById("next-mistake").disabled = !nextMistake();
  const sheet = byId("score-sheet");
  if (here === game.start) sheet.scrollTop = 0;
  for (const { spot, button } of links) {
    if (button.classList.toggle("chosen", spot === here) && sheet.contains(button)) {
      sheet.scrollTop = button.offsetTop - sheet.clientHeight / 3;
    }
  }
}

/** @param {number} plies */
function stepBy(plies) {
  let spot = here;
  for (let left = Math.abs(plies); left > 0; left -= 1) {
    const further = plies < 0 ? spot.previous : spot.next;
    if (!further) break;
    spot = further;
  }
  goTo(spot);
}

function showMistakes() {
  ["White", "Black"].forEach((side, parity) => {
    const moves = game.line.moves.filter(({ ply }) => ply % 2 === parity);
    const panel = byId(`${side.toLowerCase()}-mistakes`);
    panel.hidden = Boolean(game.fault);
    const heading = make("h2", "", side, make("small", "", ` ${game.tags[side]}`));
    panel.replaceChildren(heading, ...mistakeRows(moves, linkTo));
  });
}

/** @param {number} index */
function showGame(index) {
  game = games[index];
  links = [];
  chooser.selectedIndex = index;
  buttonById("earlier").disabled = index === 0;
  buttonById("later").disabled = index === games.length - 1;
  const { Event, Site, Date: date, Round } = game.tags;
  const round = /\w/.test(Round) ? `round ${Round}` : "";
  const about = [Event, Site, /\d/.test(date) ? date : "", round, game.rules];
  byId("players").textContent = gameTitle(game);
  byId("about").textContent = about.filter(Boolean).join(" · ");
  byId("fault").hidden = !game.fault;
  byId("fault").textContent = `This game was not reviewed. ${game.fault}`;
  byId("course").hidden = Boolean(game.fault);
  byId("moves").replaceChildren();
  for (const cell of scoreSheet(game, linkTo)) byId("moves").append(cell);
  showMistakes();
  goTo(game.start);
}

// The address names the game, so that a reload or a link comes back to it.
function showNamedGame() {
  showGame(Math.max(0, games.findIndex(({ number }) => location.hash === `#game-${number}`)));
}

/** @param {number} index */
function chooseGame(index) {
  location.hash = `game-${games[index].number}`;
  chooser.blur();
}

for (const each of games) chooser.append(make("option", "", `${each.number}. ${gameTitle(each)}`));
byId("chooser").hidden = games.length === 1;
chooser.onchange = () => chooseGame(chooser.selectedIndex);
byId("earlier").onclick = () => chooseGame(chooser.selectedIndex - 1);
byId("later").onclick = () => chooseGame(chooser.selectedIndex + 1);
byId("next-mistake").onclick = () => goTo(nextMistake() ?? here);
wireStepper(stepBy, () => {
  isFlipped = !isFlipped;
  goTo(here);
});
addEventListener("hashchange", showNamedGame);
addEventListener("resize", showGraph);
showNamedGame();
