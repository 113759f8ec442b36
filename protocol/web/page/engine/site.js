// The static site's files: the engine, the books and puzzles, and the tables that it has built.

const DATABASE = "orloj.tables.1";
const STORE = "files";
const BOOKS = { czech: "czech.book", gothic: "gothic.book" };

/** Where this version of the site lies; null on the page that `orloj board` serves. */
export const siteFolder =
  document.querySelector("meta[name=orloj-engine]")?.getAttribute("content") ?? null;
/** Threads need shared memory, and a browser gives that only if the host's headers allow it. */
export const hasThreads = Boolean(self.crossOriginIsolated);

/** @param {string} name */
export const siteAddress = (name) => new URL(`${siteFolder}${name}`, document.baseURI).href;
/** @param {string} name */
export const engineAddress = (name) => siteAddress(`${hasThreads ? "threads" : "plain"}/${name}`);

/**
 * What the engine's file system is to hold, by path.
 * @type {Map<string, Blob>}
 */
export const files = new Map();
/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();

/**
 * Once, unless it fails.
 * @param {string} address
 */
export function download(address) {
  const fetching =
    downloads.get(address) ??
    fetch(address).then((reply) => (reply.ok ? reply.blob() : Promise.reject(new Error(address))));
  downloads.set(address, fetching);
  fetching.catch(() => downloads.delete(address));
  return fetching;
}

/** @param {string} name */
const fetchData = async (name) => files.set(`data/${name}`, await download(siteAddress(name)));

/**
 * The engine plays without it until it has come, or if it cannot be had.
 * @param {string} variant
 */
export async function fetchBook(variant) {
  const family = Object.entries(BOOKS).find(([name]) => variant.startsWith(name));
  if (family) await fetchData(family[1]).catch(() => {});
}

/** @param {string} variant */
export async function fetchPuzzles(variant) {
  if (siteFolder) await fetchData(`${variant}.jsonl`);
}

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
  return (await resultOf(opening)).transaction(STORE, mode).objectStore(STORE);
}

/** Without storage, tables last until the page is closed. */
export async function recallTables() {
  const reading = openStore("readonly").then((store) => resultOf(store.getAll()));
  for (const { path, file } of await reading.catch(() => [])) files.set(path, file);
}

/** @param {string} path @param {Blob} file */
export async function keepTable(path, file) {
  files.set(path, file);
  await openStore("readwrite")
    .then((store) => resultOf(store.put({ path, file })))
    .catch(() => {});
}

/** It takes its own copy of every file, so the first move should not have to wait beside it. */
export function keepSiteOffline() {
  if (!siteFolder) return;
  const script = hasThreads ? "offline.js?threads" : "offline.js";
  const registering = navigator.serviceWorker?.register(script);
  registering?.then((registration) => registration.update()).catch(() => {});
}
