// The page's words, in the language chosen.

import { preferences } from "../preferences.js";
import { state } from "../state.js";
import { CZECH } from "./cs.js";
import { ENGLISH } from "./en.js";
import { CZECH_MESSAGES } from "./messages_cs.js";

/** @typedef {keyof typeof ENGLISH} Key */

const isCzech = () => preferences.language === "cs";

/** @param {Key} key @param {Record<string, string | number>} values For its {gaps}. */
export function t(key, values = {}) {
  return (isCzech() ? CZECH : ENGLISH)[key].replace(/{(\w+)}/g, (_, name) => `${values[name]}`);
}

/** @typedef {import("../engine/api.js").Message} Message */
/** @typedef {import("../engine/api.js").Argument} Argument */

/** @param {Argument | Argument[]} value @returns {string} */
function inCzech(value) {
  if (typeof value !== "object") return `${value}`;
  if (!Array.isArray(value)) {
    return CZECH_MESSAGES[value.code].replace(/<(\w+)>/g, (_, name) =>
      name === "variant" ? variantTitle(`${value.args[name]}`) : inCzech(value.args[name]),
    );
  }
  return new Intl.ListFormat("cs", { type: "disjunction" }).format(value.map(inCzech));
}

/**
 * One of the engine's errors as a sentence.
 * @param {string} english @param {Message} message
 */
export function errorText(english, message) {
  const text = isCzech() ? inCzech(message) : english;
  return text.replace(/^\p{Ll}(?!\d)/u, (letter) => letter.toUpperCase());
}

/** @param {string} file @param {Message & { game: number, fault: string }} fault */
export const faultText = (file, fault) =>
  t("faultInFile", { file, game: fault.game, fault: errorText(fault.fault, fault) });

/** @param {import("../../../pages/widgets/notation.js").Piece | undefined} piece */
export function pieceName(piece) {
  return t(piece ? `${piece.colour}${piece.king ? "King" : "Man"}` : "emptySquare");
}

/**
 * A rule set that the page has no words for goes by the engine's title.
 * @param {string} name
 */
export function variantTitle(name) {
  if (Object.hasOwn(ENGLISH, name)) return t(/** @type {Key} */ (name));
  return state.about.variants.find((variant) => variant.name === name)?.title ?? name;
}

/** @returns {[string, string][]} */
export const variantOptions = () =>
  state.about.variants.map(({ name }) => [name, variantTitle(name)]);

/** Words the elements that name a key: `data-t` for text, `data-label` for a control with none. */
export function translatePage() {
  document.documentElement.lang = preferences.language;
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = t(/** @type {Key} */ (element.getAttribute("data-t")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(/** @type {Key} */ (element.getAttribute("data-label")));
    element.setAttribute("aria-label", label);
    if (element.matches("button, select")) element.setAttribute("title", label);
    if (element.matches("input, textarea")) element.setAttribute("placeholder", label);
  }
}
