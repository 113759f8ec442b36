// Finds and makes the report's elements. Text always goes in as text, never as markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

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
