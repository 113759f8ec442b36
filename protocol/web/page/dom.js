// The board page's fields, buttons, lists and dialogs. Text goes in as text, never as markup.

import { byId, make, svgById } from "../../pages/widgets/elements.js";

export { byId, make, svgById };

const CONFIRM_MS = 3000;

/**
 * An element with a value: an input, a list or a text area.
 * @param {string} id
 */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} classes @param {() => unknown} action @param {(Node | string)[]} children */
export function makeButton(classes, action, ...children) {
  return Object.assign(make("button", classes, ...children), { type: "button", onclick: action });
}

/** Leaves the same text alone, or a screen reader would repeat it. */
export function setText(/** @type {string} */ id, /** @type {string} */ text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Fills a list with [value, label] pairs, and keeps its choice unless another is given. */
export function setOptions(
  /** @type {string} */ id,
  /** @type {[string | number, string][]} */ options,
  /** @type {string | number} */ chosen = field(id).value,
) {
  const items = options.map(
    ([value, label]) => new Option(label, `${value}`, false, `${value}` === `${chosen}`),
  );
  byId(id).replaceChildren(...items);
}

/** @param {string} id @param {() => unknown} action */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * For what cannot be undone: the button acts at its second press. A double click counts as one
 * press, and so does a key that is held down.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onConfirmedPress(button, action) {
  let timer = 0;
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  button.addEventListener("click", ({ detail }) => {
    if (detail > 1 || button.getAttribute("aria-disabled") === "true") return;
    clearTimeout(timer);
    if (!button.classList.toggle("armed")) action();
    else timer = setTimeout(() => button.classList.remove("armed"), CONFIRM_MS);
  });
}

/** @param {string} id A file input. @param {(files: File[]) => unknown} action */
export function onFilesChosen(id, action) {
  byId(id).onchange = () => {
    const files = [...(field(id).files ?? [])];
    field(id).value = "";
    if (files.length > 0) action(files);
  };
}

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  Object.assign(make("a", ""), { href: URL.createObjectURL(content), download: name }).click();
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
