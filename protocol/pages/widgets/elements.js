// Finds, makes and reads elements, for every page. Text goes in as text, never as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const svgById = (id) => /** @type {SVGSVGElement} */ (document.querySelector(`svg#${id}`));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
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
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * The contents of a self-contained page's JSON elements of one class.
 * @param {string} kind
 */
export function embeddedJson(kind) {
  const elements = [...document.querySelectorAll(`script.${kind}`)];
  return elements.map((element) => JSON.parse(element.textContent ?? ""));
}
