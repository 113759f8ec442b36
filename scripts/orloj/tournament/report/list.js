// The list of games: filtered, a page at a time. The address ends in #game-N for the chosen one.

import { byId, make } from "../../../../protocol/pages/widgets/elements.js";
import { resultText } from "../../../../protocol/pages/widgets/notation.js";
import { gameRows, overview } from "./games.js";
import { replayGame } from "./replay.js";
import { tableRow } from "./table_row.js";

/** @typedef {import("./games.js").GameRow} GameRow */

const PAGE_ROWS = 14;

let listed = gameRows;
let page = 0;
let chosen = gameRows[0];

/** @param {GameRow} row */
function loserOf({ result, white, black }) {
  return { "1-0": black, "0-1": white }[result];
}

/** @returns {{ label: string, keeps: (row: GameRow) => boolean }[]} */
function gameFilters() {
  return [
    { label: "All games", keeps: () => true },
    { label: "Decisive games", keeps: (row) => loserOf(row) !== undefined },
    ...overview.names.map((name) => ({
      label: `Lost by ${name}`,
      keeps: (/** @type {GameRow} */ row) => loserOf(row) === name,
    })),
    ...overview.reasons.map(([reason]) => ({
      label: `Ended by ${reason}`,
      keeps: (/** @type {GameRow} */ row) => row.reason === reason,
    })),
  ];
}

/** @param {GameRow} row */
function listLine(row) {
  const { number, white, black, result, reason, plies } = row;
  const line = tableRow([`${number}`, white, black, resultText(result), reason, `${plies}`]);
  line.classList.toggle("chosen", row === chosen);
  line.classList.toggle("fault", overview.faults.includes(reason));
  line.tabIndex = 0;
  line.onclick = () => location.replace(`#game-${number}`);
  line.onkeydown = (event) => void (event.key === "Enter" && line.click());
  return line;
}

/** @param {number} wanted */
function showPage(wanted) {
  page = wanted;
  const start = page * PAGE_ROWS;
  const rows = listed.slice(start, start + PAGE_ROWS);
  const heading = tableRow(["#", "White", "Black", "Result", "Reason", "Plies"], "th");
  byId("list").replaceChildren(heading, ...rows.map(listLine));
  const range = `${start + 1}–${start + rows.length} of ${listed.length}`;
  byId("range").textContent = rows.length ? range : "none";
  byId("earlier").toggleAttribute("disabled", page === 0);
  byId("later").toggleAttribute("disabled", start + PAGE_ROWS >= listed.length);
}

async function followAddress() {
  const named = gameRows.find(({ number }) => location.hash === `#game-${number}`);
  chosen = named ?? chosen;
  const place = listed.indexOf(chosen);
  showPage(place < 0 ? page : Math.floor(place / PAGE_ROWS));
  await replayGame(chosen);
  if (named) byId("replay").scrollIntoView({ block: "nearest" });
}

export function wireList() {
  const filters = gameFilters();
  const select = /** @type {HTMLSelectElement} */ (byId("filter"));
  select.append(...filters.map(({ label }) => make("option", "", label)));
  select.onchange = () => {
    listed = gameRows.filter(filters[select.selectedIndex].keeps);
    showPage(0);
  };
  const number = /** @type {HTMLInputElement} */ (byId("number"));
  number.onchange = () => location.replace(`#game-${number.value}`);
  byId("earlier").onclick = () => showPage(page - 1);
  byId("later").onclick = () => showPage(page + 1);
  window.addEventListener("hashchange", followAddress);
  void followAddress();
}
