// Makes the rows of tables, and reads the data that the page holds.

import { make } from "../../../../protocol/pages/widgets/elements.js";

/**
 * @param {(Node | string)[]} cells
 * @param {"td" | "th"} tag
 */
export function tableRow(cells, tag = "td") {
  return make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
}

/**
 * The contents of the page's data elements of one kind.
 * @param {string} kind
 */
export function embedded(kind) {
  const elements = [...document.querySelectorAll(`script.${kind}`)];
  return elements.map((element) => JSON.parse(element.textContent ?? ""));
}
