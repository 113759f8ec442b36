// Makes the rows of tables.

import { make } from "../../../../protocol/pages/widgets/elements.js";

/**
 * @param {(Node | string)[]} cells
 * @param {"td" | "th"} tag
 */
export function tableRow(cells, tag = "td") {
  return make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
}
