// Draws curves over the number of games, with a band for an interval and lines for bounds.

import { makeSvg } from "../../../../protocol/pages/widgets/elements.js";

/** @typedef {{ x: number, y: number | null, low?: number | null, high?: number | null }} Sample */
/** @typedef {{ colour: string, samples: Sample[] }} Series */
/** @typedef {{ y: number, label: string, colour: string }} Bound */
/** @typedef {{ x: (value: number) => number, y: (value: number) => number }} Scales */

const PLOT = { left: 46, right: 22, top: 10, bottom: 40, height: 270 };

/**
 * About five round values between two ends.
 * @param {number} min
 * @param {number} max
 */
function roundValues(min, max) {
  const rough = Math.max((max - min) / 6, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, i) => (first + i) * step);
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
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return [min - (max - min) / 10, max + (max - min) / 10];
}

/**
 * @param {Series} series
 * @param {Scales} to
 * @param {number[]} range
 */
function seriesFigure({ colour, samples }, to, [min, max]) {
  const point = (/** @type {number} */ x, /** @type {number} */ y) =>
    `${to.x(x)},${to.y(Math.min(Math.max(y, min), max))}`;
  const banded = samples.filter(({ low }) => low !== undefined);
  const band = [
    ...banded.map(({ x, high }) => point(x, high ?? max)),
    ...banded.map(({ x, low }) => point(x, low ?? min)).reverse(),
  ];
  const curve = samples.flatMap(({ x, y }) => (y === null ? [] : [point(x, y)]));
  return makeSvg(
    "g",
    { style: `color: ${colour}` },
    makeSvg("polygon", { class: "band", points: band.join(" ") }),
    makeSvg("polyline", { class: "curve", points: curve.join(" ") }),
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
  const [min, max] = heightRange(series, bounds);
  /** @type {Scales} */
  const to = {
    x: (value) => PLOT.left + (value / games) * (right - PLOT.left),
    y: (value) => floor - ((value - min) / (max - min)) * (floor - PLOT.top),
  };
  /** @param {number} y */
  const level = (y) => ({ x1: PLOT.left, x2: right, y1: to.y(y), y2: to.y(y) });
  const centred = { "text-anchor": "middle" };
  const parts = [
    ...roundValues(min, max).flatMap((y) => [
      makeSvg("line", { class: y === 0 ? "zero" : "grid", ...level(y) }),
      makeSvg("text", { x: PLOT.left - 6, y: to.y(y) + 4, "text-anchor": "end" }, `${y}`),
    ]),
    ...roundValues(0, games).map((x) =>
      makeSvg("text", { x: to.x(x), y: floor + 16, ...centred }, `${x}`),
    ),
    makeSvg("text", { x: to.x(games / 2), y: floor + 34, ...centred }, "games"),
    ...bounds.flatMap(({ y, label, colour }) => [
      makeSvg("line", { class: "bound", style: `color: ${colour}`, ...level(y) }),
      makeSvg("text", { x: PLOT.left + 4, y: to.y(y) - 5 }, label),
    ]),
    ...series.map((one) => seriesFigure(one, to, [min, max])),
  ];
  const viewBox = `0 0 ${width} ${PLOT.height}`;
  holder.replaceChildren(makeSvg("svg", { class: "chart", viewBox }, ...parts));
}
