// On the static site, the engine runs in the browser's own workers, and answers as the server does.

import { download, engineAddress, fetchBook, files, hasThreads } from "./site.js";
import { keepTable, recallTables, siteAddress } from "./site.js";

const MOST_THREADS = 4;
// A worker that cannot hear a stop is ended, unless it is done this soon anyway.
const GRACE_MS = 30;

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;
/** @type {Promise<void> | null} */
let tablesRecalled = null;

async function compile() {
  const wasm = await download(engineAddress("engine.wasm"));
  return WebAssembly.compile(await wasm.arrayBuffer());
}

class EngineWorker {
  #worker = new Worker(siteAddress("worker.js"));
  #hearsStop = false;
  /** @type {Uint8Array | null} */
  #flag = null;
  #given = new Set();
  /** @type {(failure: Error) => void} */
  #fail = () => {};
  isEnded = false;

  /** @param {number} threads */
  async start(threads) {
    this.#worker.onerror = () => this.end();
    const module = await (compiled ??= compile());
    const setup = { module, script: engineAddress("engine.js"), threads, isShared: hasThreads };
    ({ hearsStop: this.#hearsStop, flag: this.#flag } = await this.#exchange(setup, () => {}));
  }

  end(cause = "the worker has ended") {
    this.isEnded = true;
    this.#worker.terminate();
    this.#fail(new Error(cause));
  }

  /**
   * @param {{ route: string, body: Blob }} request
   * @param {string[]} paths The files that it needs.
   * @param {{ signal?: AbortSignal, mayEnd: boolean }} stopping
   * @param {(bytes: Uint8Array) => void} take
   */
  async ask(request, paths, { signal, mayEnd }, take) {
    let timer = 0;
    const stop = () => {
      if (!this.#setStop(1) && mayEnd) timer = setTimeout(() => this.end(), GRACE_MS);
    };
    const news = paths.filter((path) => !this.#given.has(path) && this.#given.add(path));
    this.#setStop(0);
    signal?.addEventListener("abort", stop);
    try {
      await this.#exchange(
        { ...request, files: news.map((path) => [path, files.get(path)]) },
        take,
      );
    } finally {
      signal?.removeEventListener("abort", stop);
      clearTimeout(timer);
    }
  }

  /** @param {number} stop */
  #setStop(stop) {
    if (this.#flag) Atomics.store(this.#flag, 0, stop);
    if (this.#hearsStop) this.#worker.postMessage({ stop });
    return this.#flag || this.#hearsStop;
  }

  /** @param {object} message @param {(bytes: Uint8Array) => void} take @returns {Promise<any>} */
  #exchange(message, take) {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      if (this.isEnded) return this.end();
      this.#worker.onmessage = ({ data }) => {
        if (data.bytes) take(data.bytes);
        if (data.file) keepTable(data.path, data.file);
        if (data.failure) this.end(data.failure);
        if (data.isDone) resolve(data);
      };
      this.#worker.postMessage(message);
    });
  }
}

/** One worker, and the requests that wait for it. */
class Lane {
  /** @type {EngineWorker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {number} threads @param {RegExp} folders Those whose files its requests need. */
  constructor(threads, folders) {
    this.threads = hasThreads ? threads : 1;
    this.folders = folders;
  }

  /** @param {(worker: EngineWorker) => Promise<unknown>} work */
  run(work = async () => {}) {
    const running = this.#last.then(async () => work(await this.#readyWorker()));
    this.#last = running.catch(() => {});
    return running;
  }

  async #readyWorker() {
    if (this.#worker && !this.#worker.isEnded) return this.#worker;
    const worker = (this.#worker = new EngineWorker());
    await worker.start(this.threads).catch((failure) => {
      compiled = null;
      worker.end();
      throw failure;
    });
    return worker;
  }
}

const threads = Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS);
// Apart, so that no long work keeps a quick question waiting.
const LANES = {
  rules: new Lane(1, /^data\/.*jsonl/),
  search: new Lane(threads, /^data\/.*book|^tables/),
  explorer: new Lane(1, /^data\/.*book/),
  builder: new Lane(threads, /^tables/),
};

/** @param {string} route */
function laneFor(route) {
  if (route.startsWith("explorer")) return LANES.explorer;
  if (route === "tablebases/build") return LANES.builder;
  return /^(search|review|solve|draw|puzzles\/find)/.test(route) ? LANES.search : LANES.rules;
}

/**
 * Null if the engine cannot be had. An answer that breaks off has no last line.
 * @param {string} route
 * @param {Blob | string} body
 * @param {AbortSignal} [signal]
 */
export async function askWorker(route, body = "", signal) {
  const lane = laneFor(route);
  const variant = typeof body === "string" && body ? (JSON.parse(body).variant ?? "") : "";
  const book = lane === LANES.rules ? null : fetchBook(variant);
  try {
    if (route === "about") await Promise.all([lane.run(), LANES.search.run()]);
    if (lane === LANES.explorer) await book;
    else if (lane !== LANES.rules) await (tablesRecalled ??= recallTables());
  } catch {
    return null;
  }
  // Ending these would lose the explorer's games, or cost more than their answer does.
  const mayEnd = (lane !== LANES.rules && lane !== LANES.explorer) || route.includes("/load");
  const isOwn = (/** @type {string} */ path) =>
    !variant || !path.startsWith("tables/") || new RegExp(`/${variant}-\\d`).test(path);
  /** @param {ReadableStreamDefaultController} stream */
  const start = (stream) => {
    const asking = lane.run(async (worker) => {
      const paths = [...files.keys()].filter((path) => lane.folders.test(path) && isOwn(path));
      const take = (/** @type {Uint8Array} */ bytes) => stream.enqueue(bytes);
      const request = { route, body: new Blob([body]) };
      if (!signal?.aborted) await worker.ask(request, paths, { signal, mayEnd }, take);
    });
    asking.catch(() => {}).then(() => stream.close());
  };
  return new Response(new ReadableStream({ start }));
}
