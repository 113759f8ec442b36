// What only the static site has: its engine, its tables, and working offline.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";

import { startHost } from "../host.mjs";
import { orloj } from "../server.mjs";
import { benchInPage } from "../wasm_bench.mjs";
import { SITE, namedTest, newFolder, until, withBoard } from "./visit.mjs";

/** On a host of its own, with a copy of the site. */
function visitSite(name, body, { isolates, ...options } = {}) {
  if (!SITE) return;
  namedTest(name, async () => {
    const folder = newFolder();
    cpSync(SITE, folder, { recursive: true });
    const host = await startHost(folder, { isolates });
    const visit = (tab, page) => body(tab, page, { host, folder });
    await withBoard(visit, { address: host.address, ...options }).finally(host.stop);
  });
}

for (const isolates of [false, true]) {
  const build = isolates ? "with threads" : "without threads";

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
      assert.deepEqual([...new Set(builds)], [isolates ? "threads" : "plain"]);
    },
    { isolates },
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
    { isolates, analysis: true },
  );
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isControlled = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));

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

    const old = readdirSync(folder).find((name) => name.startsWith("v-"));
    renameSync(`${folder}/${old}`, `${folder}/v-next`);
    for (const file of ["index.html", "offline.js", "manifest.webmanifest"]) {
      const text = readFileSync(`${folder}/${file}`, "utf8");
      writeFileSync(`${folder}/${file}`, text.replaceAll(old, "v-next"));
    }
    host.isDown = false;
    await until(async () => {
      await tab.reload();
      await page.waitForTimeout(500);
      return (await page.getAttribute("[name=orloj-engine]", "content")) === "v-next/";
    });
    assert.equal((await cacheNames(page)).length, 2);
    await tab.hasPlies(2);
  },
  { expected: /fetching the script|ERR_EMPTY_RESPONSE/ },
);

visitSite("it plays on a page that lacks what HTTPS gives", async (tab, page) => {
  await page.addInitScript(() => {
    for (const name of ["locks", "serviceWorker", "clipboard"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
  });
  await tab.reload();
  await tab.play("c3d4");
});
