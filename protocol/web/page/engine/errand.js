// Work that runs for as long as the page wants it done.

import { notifyOfFailure } from "../notice.js";

export class Errand {
  /** @type {unknown[]} */
  #purpose = [];
  #control = new AbortController();

  constructor() {
    // A page that the browser keeps for its Back button would otherwise keep its search.
    addEventListener("pagehide", () => this.drop());
  }

  /**
   * Starts the work in place of the last, unless that had the same purpose and did not fail.
   * @param {unknown[]} purpose
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  run(purpose, work) {
    if (purpose.every((part, index) => part === this.#purpose[index])) return;
    this.drop();
    this.#purpose = purpose;
    const { signal } = this.#control;
    work(signal).catch((failure) => {
      if (!signal.aborted) this.#purpose = [];
      notifyOfFailure(failure);
    });
  }

  drop() {
    this.#control.abort();
    this.#control = new AbortController();
    this.#purpose = [];
  }
}
