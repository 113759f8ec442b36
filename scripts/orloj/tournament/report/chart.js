// Draws curves over the number of games, with a band for an interval and lines for bounds.

import { shape } from "../../../../protocol/pages/widgets/board.js";

/** @typedef {{ x: number, y: number | null, low?: number | null, high?: number | null }} Sample */
/** @typedef {{ colour: string, samples: Sample[] }} Series */
/** @typedef {{ y: number, label: string, colour: string }} Bound */
/** @typedef {{ x: (value: number) => number, y: (value: number) => number }} Scales */

const PLOT = { left: 46, right: 22, top: 10, bottom: 40, height: 270 };

/**
 * About five round values between two ends.
 * @param {number} least
 * @param {number} most
 */
function roundValues(least, most) {
  const rough = Math.max((most - least) / 6, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * The first games swing widely, and are left to run off the chart.
 * @param {Series[]} series
 * @param {Bound[]} bounds
 */
function heightRange(series, bounds) {
  const settled = series.flatMap(({ samples }) => samples.slice(Math.floor(samples.length / 8)));
  const values = settled.flatMap(({ y, low, high }) => [y ?? 0, low ?? 0, high ?? 0]);
  values.push(-1, 1, ...bounds.map(({ y }) => y));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return [least - (most - least) / 10, most + (most - least) / 10];
}

/**
 * @param {Series} series
 * @param {Scales} to
 * @param {number[]} range
 */
function seriesFigure({ colour, samples }, to, [least, most]) {
  const point = (/** @type {number} */ x, /** @type {number} */ y) =>
    `${to.x(x)},${to.y(Math.min(Math.max(y, least), most))}`;
  const banded = samples.filter(({ low }) => low !== undefined);
  const band = [
    ...banded.map(({ x, high }) => point(x, high ?? most)),
    ...banded.map(({ x, low }) => point(x, low ?? least)).reverse(),
  ];
  const curve = samples.flatMap(({ x, y }) => (y === null ? [] : [point(x, y)]));
  return shape(
    "g",
    { style: `color: ${colour}` },
    shape("polygon", { class: "band", points: band.join(" ") }),
    shape("polyline", { class: "curve", points: curve.join(" ") }),
  );
}

/**
 * @param {HTMLElement} holder The chart fills its width.
 * @param {Series[]} series
 * @param {Bound[]} bounds
 */
export function drawChart(holder, series, bounds = []) {
  const width = holder.clientWidth;
  const [right, floor] = [width - PLOT.right, PLOT.height - PLOT.bottom];
  const games = Math.max(2, ...series.flatMap(({ samples }) => samples.map(({ x }) => x)));
  const [least, most] = heightRange(series, bounds);
  /** @type {Scales} */
  const to = {
    x: (value) => PLOT.left + (value / games) * (right - PLOT.left),
    y: (value) => floor - ((value - least) / (most - least)) * (floor - PLOT.top),
  };
  /** @param {number} y */
  const level = (y) => ({ x1: PLOT.left, x2: right, y1: to.y(y), y2: to.y(y) });
  const centred = { "text-anchor": "middle" };
  const parts = [
    ...roundValues(least, most).flatMap((y) => [
      shape("line", { class: y === 0 ? "zero" : "grid", ...level(y) }),
      shape("text", { x: PLOT.left - 6, y: to.y(y) + 4, "text-anchor": "end" }, `${y}`),
    ]),
    ...roundValues(0, games).map((x) =>
      shape("text", { x: to.x(x), y: floor + 16, ...centred }, `${x}`),
    ),
    shape("text", { x: to.x(games / 2), y: floor + 34, ...centred }, "games"),
    ...bounds.flatMap(({ y, label, colour }) => [
      shape("line", { class: "bound", style: `color: ${colour}`, ...level(y) }),
      shape("text", { x: PLOT.left + 4, y: to.y(y) - 5 }, label),
    ]),
    ...series.map((one) => seriesFigure(one, to, [least, most])),
  ];
  const viewBox = `0 0 ${width} ${PLOT.height}`;
  holder.replaceChildren(shape("svg", { class: "chart", viewBox }, ...parts));
}
