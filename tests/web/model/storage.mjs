// A stand-in for the browser's storage, and the stored games that the tests open.

import { readFileSync } from "node:fs";

import { fromRoot } from "../server.mjs";

/** As in a browser, its items are its own properties. */
export class Storage {
  constructor(items = {}) {
    Object.assign(this, items);
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** The items of a file in tests/released/fixtures, as texts. */
export function fixtureItems(name) {
  const values = JSON.parse(readFileSync(fromRoot(`tests/released/fixtures/${name}`)));
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]),
  );
}
