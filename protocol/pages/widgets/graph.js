// Draws how White's expected result moves through a game, with a dot for each marked move.
// It goes with graph.css.

import { makeSvg } from "./elements.js";
import { markClass } from "./notation.js";

/** @typedef {{ value: number, mark?: string }} GraphPoint `value` runs from 0 to 1. */
/**
 * @typedef {object} GraphView
 * @property {GraphPoint[]} points The start, and then the position after each move.
 * @property {number} current
 * @property {(index: number) => void} onPick
 */

const GRAPH_MARGIN = 6;

/**
 * Draws in `svg`, at the size that the page has given it.
 * @param {SVGSVGElement} svg
 * @param {GraphView} view
 */
export function drawGraph(svg, { points, current, onPick }) {
  svg.classList.add("score-graph");
  svg.setAttribute("role", "img");
  const { width, height } = svg.getBoundingClientRect();
  const stride = (width - 2 * GRAPH_MARGIN) / Math.max(points.length - 1, 1);
  const xOf = (/** @type {number} */ index) => GRAPH_MARGIN + index * stride;
  const yOf = (/** @type {number} */ value) =>
    GRAPH_MARGIN + (1 - value) * (height - 2 * GRAPH_MARGIN);
  const curve = points.map(({ value }, index) => `${xOf(index)},${yOf(value)}`);
  const [first, last] = [points[0], points[points.length - 1]].map((end) => yOf(end?.value ?? 0.5));
  const area = `0,${height} 0,${first} ${curve.join(" ")} ${width},${last} ${width},${height}`;
  svg.replaceChildren(
    makeSvg("polygon", { class: "white-share", points: area }),
    makeSvg("line", { class: "level", x1: 0, x2: width, y1: yOf(0.5), y2: yOf(0.5) }),
    makeSvg("line", { class: "current", x1: xOf(current), x2: xOf(current), y1: 0, y2: height }),
    ...points.flatMap(({ value, mark }, index) => {
      const dot = { class: markClass(mark), cx: xOf(index), cy: yOf(value), r: 5 };
      return mark ? [makeSvg("circle", dot)] : [];
    }),
  );
  svg.onclick = (event) => {
    const x = event.clientX - svg.getBoundingClientRect().left - GRAPH_MARGIN;
    onPick(Math.min(Math.max(Math.round(x / stride), 0), points.length - 1));
  };
}
