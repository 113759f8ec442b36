// The page's words, in the language that it was written in.

const ENGLISH = {
  credit: "reviewed by Orloj",
  white: "White",
  black: "Black",
  games: "Games",
  game: "Game",
  earlier: "Previous game",
  later: "Next game",
  first: "Start",
  back: "Back",
  forward: "Forward",
  last: "End",
  flip: "Flip",
  nextMistake: "Next mistake",
  print: "Print",
  graph: "Expected result",
  graphHelp: "White's share is light; click to go to a move",
  legend:
    "Scores are in men, for White; #5 is a win in 5 moves. The expected result counts a win as " +
    "100% and a draw as 50%. ! is an only move, ?! an inaccuracy, ? a mistake and ?? a blunder.",
  keys: "The arrow keys step through the game. Position:",
  round: "round {round}",
  start: "The start",
  forced: "forced",
  inVariation: "in a variation",
  notReviewed: "not reviewed",
  fault: "This game was not reviewed. {fault}",
  expected: "{score}, White's expected result {percent}%",
  wins: "{side} wins",
  winsIn: "{side} wins in {moves}",
  draw: "draw",
  tables: "endgame tables",
  proof: "proved",
  "?!": "Inaccuracy",
  "?": "Mistake",
  "??": "Blunder",
  falls: "{name}: {side}'s expected result falls from {from}% to {to}%. Better was {better}.",
  onlyMove:
    "Only move: with any other, {side}'s expected result falls from {from}% to {to}% or less.",
  punished: "Punished by",
  better: "Better:",
  nextCame: "Next came {played} (red). Better was {better} (blue).",
  diagram: "Before {played}",
  accuracy: "accuracy {percent}%",
  noMistakes: "No mistakes found.",
  noMoves: "The game has no moves",
};

/** @type {typeof ENGLISH & Record<string, string>} */
const CZECH = {
  credit: "rozebral Orloj",
  white: "Bílý",
  black: "Černý",
  games: "Partie",
  game: "Partie",
  earlier: "Předchozí partie",
  later: "Další partie",
  first: "Na začátek",
  back: "Zpět",
  forward: "Vpřed",
  last: "Na konec",
  flip: "Otočit",
  nextMistake: "Další chyba",
  print: "Tisk",
  graph: "Očekávaný výsledek",
  graphHelp: "podíl bílého je světlý; kliknutím přejdete na tah",
  legend:
    "Hodnocení je v kamenech z pohledu bílého; #5 je výhra 5. tahem. Očekávaný výsledek počítá " +
    "výhru za 100 % a remízu za 50 %. ! je jediný tah, ?! nepřesnost, ? chyba a ?? hrubá chyba.",
  keys: "Partií se prochází šipkami. Pozice:",
  round: "{round}. kolo",
  start: "Začátek",
  forced: "vynuceno",
  inVariation: "ve variantě",
  notReviewed: "nerozebráno",
  fault: "Tato partie nebyla rozebrána. {fault}",
  expected: "{score}, očekávaný výsledek bílého {percent} %",
  wins: "{side} vyhraje",
  winsIn: "{side} vyhraje {moves}. tahem",
  draw: "remíza",
  tables: "tabulky koncovek",
  proof: "dokázáno",
  "?!": "Nepřesnost",
  "?": "Chyba",
  "??": "Hrubá chyba",
  falls: "{name}: očekávaný výsledek klesá z {from} % na {to} %. Lepší bylo {better}.",
  onlyMove: "Jediný tah: po každém jiném klesá očekávaný výsledek z {from} % nejvýše na {to} %.",
  punished: "Trestá to",
  better: "Lépe:",
  nextCame: "Následovalo {played} (červeně). Lepší bylo {better} (modře).",
  diagram: "Před tahem {played}",
  accuracy: "přesnost {percent} %",
  noMistakes: "Žádné chyby nenalezeny.",
  noMoves: "Partie nemá žádné tahy",
  czech: "Česká dáma",
  "czech-federation": "Česká dáma, soutěžní pravidla",
  gothic: "Gotická dáma",
  "no-moves": "Strana na tahu nemá tah, a prohrává",
  repetition: "Remíza opakováním pozice",
  "no-progress": "Remíza: příliš dlouho bez postupu",
  "few-pieces": "Remíza: samotná dáma se ubránila",
};

const isCzech = document.documentElement.lang === "cs";

/** @typedef {keyof typeof ENGLISH} Key */

/** @param {Key} key @param {Record<string, string | number>} values For its {gaps}. */
export const t = (key, values = {}) =>
  (isCzech ? CZECH : ENGLISH)[key].replace(/{(\w+)}/g, (_, name) => `${values[name]}`);

/**
 * For what the engine has put into English already.
 * @param {string} code
 * @param {string} english
 */
export const translated = (code, english) => (isCzech && CZECH[code]) || english;

/** Words the elements that name a key: `data-t` for text, `data-label` for a control with none. */
export function translatePage() {
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = t(/** @type {Key} */ (element.getAttribute("data-t")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = t(/** @type {Key} */ (element.getAttribute("data-label")));
  }
  document.title = document.title.replace(new RegExp(`${ENGLISH.credit}$`), t("credit"));
}
