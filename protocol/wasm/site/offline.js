// The service worker: keeps one version of the site whole, so that it opens with no network.
//
// All but the first page lies in a folder named after its version. So a tab that was opened before
// an update goes on with its own files, and the next reload takes the new ones.

/** @type {any} The worker's global scope, whose types cannot be had beside those of a window. */
const scope = self;
/** @type {{ version: string, files: string[] }} Put in front by `scripts/package web`. */
const { version, files } = scope.SITE;

const VERSIONS_KEPT = 2;
const home = scope.registration.scope;
const prefix = `orloj ${home} `;
const unusedBuild = new URL(location.href).searchParams.has("threads") ? "/plain/" : "/threads/";

async function install() {
  const wanted = files.filter((file) => !file.includes(unusedBuild));
  const first = await fetch(home, { cache: "no-cache" });
  // The host may be in the middle of an update. The browser then tries again later.
  if (!(await first.clone().text()).includes(version)) throw new Error("the site has changed");
  const cache = await caches.open(prefix + version);
  await cache.addAll(wanted);
  await cache.put(home, first);
  await scope.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const name of older.slice(0, -VERSIONS_KEPT)) {
    if (name !== prefix + version) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isHome = [home, `${home}index.html`].includes(request.url.replace(/[?#].*/s, ""));
  const kept = await (isHome
    ? caches.match(home, { cacheName: prefix + version })
    : caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(home)) event.respondWith(respond(event.request));
};
