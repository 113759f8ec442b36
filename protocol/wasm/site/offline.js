// The service worker: keeps one version of the site whole, so that it opens with no network.
//
// All but the first page lies in a folder named after its version. So a tab that was opened before
// an update goes on with its own files, and the next reload takes the new ones.

/** @type {any} The worker's global scope, whose types cannot be had beside those of a window. */
const scope = self;
/**
 * Put in front by `scripts/package web`. Each file has its SHA-256.
 * @type {{ version: string, files: Record<string, string> }}
 */
const { version, files } = scope.SITE;

const VERSIONS_KEPT = 2;
const home = scope.registration.scope;
const prefix = `orloj ${home} `;
const cacheName = prefix + version;
const unusedBuild = new URL(location.href).searchParams.has("threads") ? "/plain/" : "/threads/";

/** @param {string} file @param {RequestInit} settings */
async function fetchWhole(file, settings) {
  const answer = await fetch(file, settings);
  if (!answer.ok) throw new Error(`the host lacks ${file}`);
  // Made anew, since a browser opens no page from an answer that came by a redirect.
  return new Response(await answer.blob(), { headers: answer.headers });
}

/**
 * A file that was cut short on its way to the host would otherwise be kept for good.
 * @param {string} file
 * @returns {RequestInit}
 */
function checkOf(file) {
  // Hosts may pack pictures anew.
  if (/\.(png|svg)$/.test(file)) return {};
  if (!files[file]) return { cache: "no-cache" };
  const bytes = files[file].replace(/../g, (hex) => String.fromCharCode(parseInt(hex, 16)));
  return { integrity: `sha256-${btoa(bytes)}` };
}

async function install() {
  const first = await fetchWhole("index.html", { cache: "no-cache" });
  // The host may be in the middle of an update. The browser then tries again later.
  if (!(await first.clone().text()).includes(version)) throw new Error("the site has changed");
  const wanted = Object.keys(files).filter((file) => !file.includes(unusedBuild));
  wanted.push("manifest.webmanifest");
  const answers = await Promise.all(wanted.map((file) => fetchWhole(file, checkOf(file))));
  const cache = await caches.open(cacheName);
  await Promise.all(wanted.map((file, index) => cache.put(file, answers[index])));
  await cache.put(home, first);
  await scope.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const name of older.slice(0, -VERSIONS_KEPT)) {
    if (name !== cacheName) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isHome = [home, `${home}index.html`].includes(request.url.replace(/[?#].*/s, ""));
  const own = await caches.match(isHome ? home : request, { cacheName, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(home)) event.respondWith(respond(event.request));
};
