// What only the static site has: its engine, its tables, and working offline.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";

import { startHost } from "../host.mjs";
import { orloj } from "../server.mjs";
import { benchInPage } from "../wasm_bench.mjs";
import { SITE, namedTest, newFolder, until, withBoard } from "./visit.mjs";

const versionIn = (folder) => readdirSync(folder).find((name) => name.startsWith("v-"));
const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/** On a host of its own, with a copy of the site. `prepare` is given its version's folder. */
function visitSite(name, body, { isolates, redirects, prepare, ...options } = {}) {
  if (!SITE) return;
  namedTest(name, async () => {
    const folder = newFolder();
    cpSync(SITE, folder, { recursive: true });
    prepare?.(`${folder}/${versionIn(folder)}`);
    const host = await startHost(folder, { isolates, redirects });
    const visit = (tab, page) => body(tab, page, { host, folder });
    await withBoard(visit, { address: host.address, ...options }).finally(host.stop);
  });
}

const forbidSuspending = (folder) =>
  rewrite(`${folder}/worker.js`, (text) => `delete WebAssembly.Suspending;\n${text}`);

// One for each way of stopping a search.
const BUILDS = {
  "with threads": { isolates: true },
  "without threads": {},
  "without threads or suspending": { prepare: forbidSuspending },
};

for (const [build, settings] of Object.entries(BUILDS)) {
  visitSite(
    `${build}, bench is the native one, and a search gives way to the next`,
    async (tab, page, { host }) => {
      const { nodes, path } = await benchInPage(page);
      assert.equal(nodes, JSON.parse(orloj(["bench", "--json"])).nodes);
      assert.match(path, /SIMD/);
      await tab.press("a", "l");
      for (const [move, next] of [
        ["c3d4", "1… "],
        ["f6g5", "2. "],
        ["b2c3", "2… "],
      ]) {
        await tab.sees("#search-info", /Depth \d\d/);
        await tab.tryMove(move);
        await tab.sees("#lines .number", next);
      }
      const builds = host.sent.flatMap(([name]) => name.match(/\w+(?=\/engine)/) ?? []);
      assert.deepEqual([...new Set(builds)], [settings.isolates ? "threads" : "plain"]);
    },
    settings,
  );

  visitSite(
    `${build}, tables are built, kept over a reload, and used in a proof`,
    async (tab, page) => {
      await tab.setUp("W:WKa1,Kc1:BKh6", "czech");
      await page.click("#tables-build");
      await until(async () => (await page.getAttribute("#tables-progress", "value")) > 0.05);
      await page.click("#tables-build");
      await tab.sees("#certainty", "Tables:");
      await tab.reload();
      await tab.sees("#certainty", "Tables:");
      await tab.setUp("W:Wc3,e3:Bd6,f6", "czech");
      await page.click("#prove");
      await tab.sees("#proof-text", "Proved: ");
    },
    { ...settings, analysis: true },
  );
}

visitSite("closing a repertoire stops its search, and keeps the games", async (tab, page) => {
  const buffer = Buffer.from('[White "Jan"] [Variant "czech"] 1. a3-b4 b6-c5 2. b4-a5 d6-e5 0-1');
  await tab.press("a", "x");
  await page.setInputFiles("#explorer-files", { name: "a.pdn", mimeType: "text/plain", buffer });
  await page.fill("#explorer-player", "Jan");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    let route = "";
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      route = message.route ?? route;
      if (route !== "explorer/player") return;
      document.getElementById("repertoire-dialog").close();
      if (message.stop) document.body.dataset.stopped = "";
    };
  });
  await page.click("#explorer-repertoire");
  await page.waitForSelector("body[data-stopped]");
  await tab.tryMove("c3d4");
  await tab.sees("#explorer-summary", "0 of 1");
});

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isControlled = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));

const versionOf = (page) => page.getAttribute("[name=orloj-engine]", "content");

function publishNextVersion(folder) {
  const old = versionIn(folder);
  renameSync(`${folder}/${old}`, `${folder}/v-next`);
  for (const file of ["index.html", "offline.js", "manifest.webmanifest"])
    rewrite(`${folder}/${file}`, (text) => text.replaceAll(old, "v-next"));
}

const reloadUntilUpdated = (tab) =>
  until(async () => {
    await tab.reload();
    // A Chromium that has just started looks for an update only once the page has been left alone.
    await tab.page.waitForTimeout(3000);
    return (await versionOf(tab.page)) === "v-next/";
  });

visitSite(
  "it works offline, and an update loses no game",
  async (tab, page, { host, folder }) => {
    await tab.play("c3d4");
    await until(() => isControlled(page));
    host.isDown = true;
    await tab.reload();
    await tab.press("u");
    await tab.sees("#puzzle-count", "of 200");
    await tab.press("p");
    await tab.hasPlies(2);

    publishNextVersion(folder);
    host.isDown = false;
    await reloadUntilUpdated(tab);
    const manifest = await page.evaluate(async () => (await fetch("manifest.webmanifest")).text());
    assert.match(manifest, /v-next/);
    assert.equal((await cacheNames(page)).length, 2);
    await tab.hasPlies(2);
  },
  { expected: /fetching the script|ERR_EMPTY_RESPONSE/ },
);

visitSite("an update with a damaged file is left until it is mended", async (tab, page, own) => {
  await until(() => isControlled(page));
  const [old, wasm] = [await versionOf(page), `${own.folder}/v-next/plain/engine.wasm`];
  publishNextVersion(own.folder);
  const whole = readFileSync(wasm);
  writeFileSync(wasm, whole.subarray(0, 1000));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    return installing?.state ?? "redundant";
  });
  assert.equal(outcome, "redundant");
  await tab.reload();
  assert.equal(await versionOf(page), old);
  assert.equal((await cacheNames(page)).length, 1);
  writeFileSync(wasm, whole);
  await reloadUntilUpdated(tab);
  await tab.play("c3d4");
}, { expected: /integrity|Failed to fetch|fetching the script/i });

visitSite("it opens again on a host that redirects to index.html", async (tab, page, { host }) => {
  await until(() => isControlled(page));
  await tab.reload();
  await tab.another(host.address);
}, { redirects: true });

visitSite("puzzles that cannot be had say so, and the game goes on", async (tab) => {
  await tab.press("u");
  await tab.sees("#notice", "puzzles cannot be loaded");
  await tab.play("c3d4");
}, { prepare: (folder) => rmSync(`${folder}/czech.jsonl`), expected: /404|czech\.jsonl/ });

visitSite("it plays on a page that lacks what HTTPS gives", async (tab, page) => {
  await page.addInitScript(() => {
    for (const name of ["locks", "serviceWorker", "clipboard"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
  });
  await tab.reload();
  await tab.play("c3d4");
});
