// What all tabs keep about puzzles: how each went, and those found in the player's own games.

/**
 * @typedef {object} Puzzle
 * @property {string} variant
 * @property {string} fen
 * @property {string[]} solution Routes, with the replies.
 * @property {string[]} [continuation] What shows its point, and is not asked for.
 * @property {"win" | "save"} goal
 * @property {number} difficulty
 * @property {string} [players]
 */
/** @typedef {"solved" | "missed"} PuzzleResult */

const KEY = "orloj.puzzles.1";
export const MOST_OWN_PUZZLES = 2000;

/** @param {Pick<Puzzle, "variant" | "fen">} puzzle */
export const puzzleId = ({ variant, fen }) => `${variant} ${fen}`;

export class PuzzleProgress {
  #browser;
  /** @type {{ results: Record<string, PuzzleResult>, own: Puzzle[] }} */
  #kept = { results: {}, own: [] };

  /** @param {{ localStorage: import("./library.js").Store }} browser */
  constructor(browser) {
    this.#browser = browser;
    this.#read();
  }

  get own() {
    return this.#kept.own;
  }

  /** @param {Puzzle} puzzle @returns {PuzzleResult | undefined} */
  resultOf(puzzle) {
    return this.#kept.results[puzzleId(puzzle)];
  }

  /**
   * One that has been solved stays so. Throws if storage is full, as the next two do.
   * @param {Puzzle} puzzle
   * @param {PuzzleResult} result
   */
  record(puzzle, result) {
    this.#read();
    if (this.resultOf(puzzle) !== "solved") this.#kept.results[puzzleId(puzzle)] = result;
    this.#write();
  }

  /**
   * Returns how many were new.
   * @param {Puzzle[]} puzzles
   */
  add(puzzles) {
    this.#read();
    const known = new Set(this.own.map(puzzleId));
    const added = puzzles.filter((puzzle) => !known.has(puzzleId(puzzle)));
    added.splice(MOST_OWN_PUZZLES - this.own.length);
    this.own.push(...added);
    this.#write();
    return added.length;
  }

  removeOwn() {
    this.#read();
    for (const puzzle of this.own.splice(0)) delete this.#kept.results[puzzleId(puzzle)];
    this.#write();
  }

  /**
   * Those of a set in the order to try them in: after the current one, the untried first and the
   * solved last.
   * @param {Puzzle[]} set
   * @param {Puzzle} [current]
   */
  queue(set, current) {
    const start = set.findIndex((puzzle) => current && puzzleId(puzzle) === puzzleId(current)) + 1;
    const rank = (/** @type {Puzzle} */ puzzle) =>
      puzzle === set[start - 1]
        ? 3
        : [undefined, "missed", "solved"].indexOf(this.resultOf(puzzle));
    return [...set.slice(start), ...set.slice(0, start)].sort((a, b) => rank(a) - rank(b));
  }

  #read() {
    try {
      const { results, own } = JSON.parse(this.#browser.localStorage.getItem(KEY) ?? "");
      this.#kept = { results: { ...results }, own: [...own] };
    } catch {
      // With none yet, or no storage, what this tab knows stands.
    }
  }

  #write() {
    this.#browser.localStorage.setItem(KEY, JSON.stringify(this.#kept));
  }
}
