// A game's tags: its players, event, date and the like.

/** @typedef {[string, string][]} Tags */

/**
 * Empty also for PDN's "?" and "????.??.??".
 * @param {Tags} tags
 * @param {string} name
 */
export function tagOf(tags, name) {
  const value = tags.find((tag) => tag[0] === name)?.[1] ?? "";
  return /^[?.\s-]*$/.test(value) ? "" : value;
}

/** @param {Tags} tags @param {string} name @param {string} value */
export function setTag(tags, name, value) {
  const tag = tags.find(([known]) => known === name);
  if (tag) tag[1] = value;
  else tags.push([name, value]);
}

/**
 * PDN's form of 2026-3-1, of 1. 3. 2026, or of as much as is known. Null for what is no date.
 * @param {string} text
 */
export function pdnDate(text) {
  const parts = text.split(/[\s.-]+/).filter(Boolean);
  if (parts.at(-1)?.length === 4) parts.reverse();
  const [year = "????", ...rest] = parts;
  const [month = "??", day = "??", ...more] = rest.map((part) => part.padStart(2, "0"));
  const date = [year, month, day, ...more].join(".");
  return /^[\d?]{4}\.(0[1-9]|1[0-2]|\?\?)\.(0[1-9]|[12]\d|3[01]|\?\?)$/.test(date) ? date : null;
}

/**
 * Without an ending.
 * @param {Tags} tags
 */
export function fileNameOf(tags) {
  const parts = ["White", "Black", "Date"].map((name) => tagOf(tags, name));
  return (parts.join(" ").match(/[\p{L}\d]+/gu) ?? ["orloj"]).join("-").slice(0, 80);
}
