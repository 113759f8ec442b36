// Runs the engine, compiled to WebAssembly, for the page's engine/workers.js.
//
// Its first message brings the compiled module, and each later one a request, or a request to stop.

/** @type {any} The worker's global scope, whose types cannot be had beside those of a window. */
const scope = self;
// Only with this can the engine stand still in the middle of a search, and so hear of a stop.
const { Suspending, promising } = /** @type {any} */ (WebAssembly);

/** @type {any} */
let engine;
/** @type {() => unknown} */
let answer;
let stopFlag = 0;
/** The files that the page has. */
const shared = new Set();
let isBuilding = false;

const memory = () => new Uint8Array(engine.wasmMemory.buffer);

/** After the messages that are waiting. A timer would take milliseconds. */
const takeTurn = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

/** Each as soon as it is whole, so that a stop loses only the one in hand. */
function shareNewTables() {
  for (const name of engine.FS.readdir("/tables")) {
    const path = `tables/${name}`;
    if (shared.has(path) || !/\.(wdl|dtz|dtm)$/.test(name)) continue;
    shared.add(path);
    scope.postMessage({ path, file: new Blob([engine.FS.readFile(`/${path}`)]) });
  }
}

/** @param {number} address @param {number} size */
function send(address, size) {
  if (isBuilding) shareNewTables();
  scope.postMessage({ bytes: memory().slice(address, address + size) });
}

/** @param {{ module: WebAssembly.Module, script: string, threads: number, isShared: boolean }} _ */
async function start({ module, script, threads, isShared }) {
  const suspends = Boolean(Suspending) && !isShared;
  scope.importScripts(script);
  engine = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} done */
    const instantiateWasm = (imports, done) => {
      if (suspends) imports.env.take_host_turn = new Suspending(takeTurn);
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.then((instance) => done(instance, module)).catch(reject);
      return {};
    };
    // The search keeps its threads, and the solver has its own beside them.
    const settings = { spareThreads: 2 * (threads - 1), mainScriptUrlOrBlob: script };
    scope.makeEngine({ instantiateWasm, send, ...settings }).then(resolve, reject);
  });
  stopFlag = engine._orloj_start(threads);
  answer = suspends ? promising(engine.wasmExports.orloj_answer) : engine._orloj_answer;
  const flag = isShared ? new Uint8Array(engine.wasmMemory.buffer, stopFlag, 1) : null;
  scope.postMessage({ isDone: true, hearsStop: suspends, flag });
}

/** @param {{ route: string, body: Blob, files: [string, Blob][] }} request */
async function serve({ route, body, files }) {
  for (const [path, file] of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A file must not be written twice: the second would be added to the first.
    if (!shared.has(path)) engine.FS.writeFile(`/${path}`, bytes);
    shared.add(path);
  }
  const request = new Uint8Array(await new Blob([`${route}\n`, body]).arrayBuffer());
  const address = engine._orloj_request(request.length);
  memory().set(request, address);
  isBuilding = route === "tablebases/build";
  await answer();
  if (isBuilding) shareNewTables();
  scope.postMessage({ isDone: true });
}

scope.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (data.module) await start(data);
    else if (data.route) await serve(data);
    else memory()[stopFlag] = data.stop;
  } catch (failure) {
    scope.postMessage({ failure: `${failure}` });
  }
};
