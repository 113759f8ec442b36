// The page's requests to the engine, and the types of its answers.

import { randomId } from "../model/id.js";
import { changed, state } from "../state.js";
import { siteFolder } from "./site.js";
import { askWorker } from "./workers.js";

/**
 * @typedef {object} Route
 * @property {string} route Such as "a1e5g3".
 * @property {string} text Such as "a1xe5xg3".
 * @property {string} takes The square that each hop captures, such as "c3f4".
 * @property {number} crowns The hop that crowns the piece, from 1; 0 for none.
 */
/** @typedef {Route & { fen: string }} Step A move with the position that it leads to. */
/** @typedef {Route & { move: number }} LegalRoute The routes of one move share its number. */
/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {string} result
 * @property {string} reason
 * @property {LegalRoute[]} routes
 * @property {boolean} [sampled] There are too many, and these show only the next hop and the ends.
 */
/**
 * @typedef {object} Verdict From White's side. It has one of `cp`, `mate` and `table`.
 * @property {number} [cp] In hundredths of a man.
 * @property {number} [mate] Moves to the end; negative if Black wins.
 * @property {number} [table] 1 or -1, for a win that only the tables know of.
 * @property {number[]} wdl The chances of White, a draw and Black, in thousandths.
 * @property {boolean} [exact] The tables vouch for it.
 * @property {boolean} [spoiled] They hold a win, but a draw by rule comes first.
 * @property {boolean} [uncertain] They hold a win, and cannot tell whether one does.
 */
/** @typedef {Verdict & { steps: Step[] }} Line */
/**
 * @typedef {object} Report
 * @property {number} depth
 * @property {number} nodes
 * @property {number} nps
 * @property {Line[]} lines
 * @property {Line | null} progress The best way forward, if the best move is a waiting one.
 * @property {number | null} tablebases The most pieces that they cover; null if they are off.
 * @property {boolean} done
 */
/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {string} start
 * @property {string[]} squares
 * @property {number} small_tablebases The pieces of those that the page can build.
 */
/**
 * @typedef {object} About
 * @property {Variant[]} variants
 * @property {string} variant The one to start with.
 * @property {boolean} insists Whether the command line named it.
 * @property {number} levels The highest Level. The rest are limits too.
 * @property {number} lines
 * @property {number} movetime
 * @property {number} megabytes
 * @property {number} collection_megabytes
 */
/** @typedef {{ code: string, args: Record<string, Argument | Argument[]> }} Message */
/** @typedef {number | string | Message} Argument */

const RETRY_MS = 1000;
const TAB = randomId();

/** The engine's has its English as the message, and a `Message` as the cause. */
export class Refusal extends Error {}
export class Unreachable extends Error {}

/**
 * Refuses a file that is over the limit, without sending it.
 * @param {Blob} file
 * @param {number} megabytes
 */
export function within(file, megabytes) {
  if (file.size <= megabytes * 2 ** 20) return file;
  const cause = { code: "too-large", args: { megabytes } };
  throw new Refusal(`the file is larger than ${megabytes} MB`, { cause });
}

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/**
 * The page's one way to the engine. Null if that cannot be reached.
 * @param {string} path
 * @param {Blob | string} [body]
 * @param {AbortSignal} [signal]
 */
const send = (path, body, signal) =>
  siteFolder
    ? askWorker(path, body, signal)
    : fetch(`/api/${path}`, { method: "POST", body, signal }).catch(() => null);

async function waitForServer() {
  state.online = false;
  changed();
  while (!state.online) {
    await pause();
    state.online = Boolean((await send("about"))?.ok);
  }
  changed();
}

/**
 * Hands over each line of the answer, until one is the last.
 * @param {string} path
 * @param {object} body A Blob goes as it is, and anything else as JSON.
 * @param {AbortSignal | undefined} signal
 * @param {(answer: any) => boolean} take Returns whether the answer is complete.
 */
async function post(path, body, signal, take) {
  const response = await send(path, body instanceof Blob ? body : JSON.stringify(body), signal);
  const reader = response?.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    signal?.throwIfAborted();
    if (!chunk?.value) break;
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const answer of lines.map((line) => JSON.parse(line))) {
      if (answer.error) throw new Refusal(answer.error, { cause: answer });
      if (take(answer)) return answer;
    }
  }
  if (state.online) waitForServer();
  throw new Unreachable();
}

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
export const request = (path, body, signal) => post(path, body, signal, () => true);

/** @param {object} fields @param {AbortSignal} [signal] */
export const requestPosition = (fields, signal) =>
  request("position", { along: "", ...fields }, signal);

/** @param {boolean} queued */
function setQueued(queued) {
  if (state.queued !== queued) changed();
  state.queued = queued;
}

/**
 * Asks for work that takes time, waits for a free engine, and returns the last line. Aborting stops
 * the engine.
 * @param {string} path
 * @param {object} fields Or a file.
 * @param {AbortSignal} signal
 * @param {(line: any) => void} onLine
 */
export async function requestStream(path, fields, signal, onLine = () => {}) {
  signal.addEventListener("abort", () => setQueued(false));
  const route = fields instanceof Blob ? `${path}?tab=${TAB}` : path;
  const body = fields instanceof Blob ? fields : { tab: TAB, ...fields };
  for (;;) {
    try {
      return await post(route, body, signal, (line) => {
        setQueued(false);
        onLine(line);
        return line.done;
      });
    } catch (failure) {
      const cause = failure instanceof Refusal && /** @type {Message} */ (failure.cause);
      const isBusy = cause && cause.code === "busy";
      if (!signal.aborted) setQueued(isBusy);
      if (!isBusy) throw failure;
      await pause();
    }
  }
}
