// Short messages that appear for a while, and the wording of failures.

import { byId } from "./dom.js";
import { Refusal, Unreachable } from "./engine/api.js";
import { siteFolder } from "./engine/site.js";
import { errorText, t } from "./text/language.js";

const NOTICE_MS = 4000;
const READING_MS_PER_LETTER = 60;
let timer = 0;

/**
 * An empty text removes the notice.
 * @param {string} text
 */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => notify(""), NOTICE_MS + text.length * READING_MS_PER_LETTER);
}

export const unreachableText = () => t(siteFolder ? "engineMissing" : "unreachable");

/**
 * Empty for a question that the page itself has dropped.
 * @param {unknown} failure
 */
export function failureText(failure) {
  if (failure instanceof Refusal) {
    const cause = /** @type {import("./engine/api.js").Message | undefined} */ (failure.cause);
    return cause ? errorText(failure.message, cause) : failure.message;
  }
  if (failure instanceof Unreachable) return unreachableText();
  if (failure instanceof DOMException && failure.name === "AbortError") return "";
  throw failure;
}

/**
 * A lost connection has a banner of its own.
 * @param {unknown} failure
 */
export function notifyOfFailure(failure) {
  const text = failure instanceof Unreachable ? "" : failureText(failure);
  if (text) notify(text);
}
