// Fills the report: figures, tables and charts, then the games.

import { byId, make } from "../../../../protocol/pages/widgets/elements.js";
import { drawChart } from "./chart.js";
import { gameRows, overview } from "./games.js";
import { wireList } from "./list.js";
import { wireReplay } from "./replay.js";
import { tableRow } from "./table_row.js";

/** @type {Record<string, string>} */
const RESULT_NAMES = { "1-0": "White won", "1/2-1/2": "Drawn", "0-1": "Black won" };
const isMatch = overview.names.length === 2;

/** @param {string} id */
function hideSectionOf(id) {
  byId(id).closest("section, dl")?.setAttribute("hidden", "");
}

function fillHeader() {
  const { title, variant, names, limits, figures } = overview;
  document.title = `${title} · Orloj tournament`;
  byId("title").textContent = isMatch ? names.join(" vs ") : title;
  const facts = [variant, `${gameRows.length} games`, [...new Set(limits)].join(" vs ")];
  byId("subtitle").textContent = [...(isMatch ? [title] : []), ...facts].join(" · ");
  if (!figures.length) hideSectionOf("figures");
  for (const [label, value] of figures) {
    const card = [make("dt", "", label), make("dd", "", value.replace("+/-", "±"))];
    byId("figures").append(make("div", "", ...card));
  }
}

/**
 * @param {string} id
 * @param {string[][]} table The first row is the heading.
 */
function fillTable(id, [heading, ...rows]) {
  if (heading) byId(id).append(tableRow(heading, "th"), ...rows.map((row) => tableRow(row)));
  else hideSectionOf(id);
}

/**
 * @param {string} id
 * @param {[string, number][]} counts
 */
function fillShares(id, counts) {
  for (const [name, count] of counts) {
    const share = `${((100 * count) / gameRows.length).toFixed(1)}%`;
    const bar = make("div", "bar");
    bar.style.width = share;
    const row = tableRow([RESULT_NAMES[name] ?? name, bar, `${count} (${share})`]);
    row.classList.toggle("fault", overview.faults.includes(name));
    byId(id).append(row);
  }
}

function drawElo() {
  const series = overview.curves.map((curve, player) => ({
    colour: player ? `hsl(${210 + player * 137} 62% 56%)` : "var(--accent)",
    samples: curve.map(({ games, elo, low, high }) =>
      isMatch ? { x: games, y: elo, low, high } : { x: games, y: elo },
    ),
  }));
  byId("elo-heading").textContent = isMatch
    ? `Elo of ${overview.names[0]}, with its 95% interval`
    : "Elo of each engine against its opponents";
  drawChart(byId("elo"), series);
  if (isMatch) return;
  const keys = series.map(({ colour }, player) => {
    const key = make("span", "", `— ${overview.names[player]}`);
    key.style.color = colour;
    return key;
  });
  byId("elo").append(make("div", "legend", ...keys));
}

function drawCharts() {
  drawElo();
  if (!overview.bounds) return;
  const samples = overview.curves[0].map(({ games, llr }) => ({ x: games, y: llr }));
  drawChart(
    byId("llr"),
    [{ colour: "var(--accent)", samples: [{ x: 0, y: 0 }, ...samples] }],
    [
      { y: overview.bounds[0], label: "accept H0", colour: "var(--blunder)" },
      { y: overview.bounds[1], label: "accept H1", colour: "var(--good)" },
    ],
  );
}

fillHeader();
fillTable("standings", overview.standings);
fillTable("cross-table", overview.crossTable);
fillTable("settings", [["Setting", "Value"], ...overview.settings]);
fillShares("reasons", overview.reasons);
fillShares("results", overview.results);
if (!overview.bounds) hideSectionOf("llr");
if (gameRows.length) {
  wireReplay();
  wireList();
} else {
  hideSectionOf("games");
}
drawCharts();
window.addEventListener("resize", drawCharts);
