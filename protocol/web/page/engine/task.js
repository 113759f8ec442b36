// An abortable piece of asynchronous work, of which one runs at a time.

import { notifyOfFailure } from "../notice.js";

export class Task {
  /** @type {unknown[]} */
  #key = [];
  #controller = new AbortController();

  constructor() {
    // A page that the browser keeps for its Back button would otherwise keep its search.
    addEventListener("pagehide", () => this.abort());
  }

  /**
   * Starts the work in place of the last, unless that had the same key and did not fail.
   * @param {unknown[]} key
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  run(key, work) {
    if (key.every((part, index) => part === this.#key[index])) return;
    this.abort();
    this.#key = key;
    const { signal } = this.#controller;
    work(signal).catch((failure) => {
      if (!signal.aborted) this.#key = [];
      notifyOfFailure(failure);
    });
  }

  abort() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#key = [];
  }
}
