// One server and one browser for all tests, and a browser profile for each.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { orloj, startServer } from "../server.mjs";
import { startHost } from "../host.mjs";
import { DESKTOP, Tab, startBrowser, watchErrors } from "./tab.mjs";

export const AFTER_C3_D4 =
  "B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,d4:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
export const REFUSED = /status 400 .*\/api\/position$/;
export const UNREACHABLE = /ERR_CONNECTION_REFUSED .*\/api\//;

const scratch = mkdtempSync(`${tmpdir()}/orloj-board-`);
export const newFolder = () => mkdtempSync(`${scratch}/folder-`);
const buildTables = (folder) =>
  orloj(["tablebase", "build", "--variant", "czech", "--pieces", "3", "--path", folder]);
export const flagsWith = (tables) => ["--threads", "1", "--option", `TablebasePath=${tables}`];

export const tables = newFolder();
buildTables(tables);
export const FLAGS = flagsWith(tables);
export const downloadsPath = newFolder();
const starts = [startServer(FLAGS), startBrowser(downloadsPath)];
export const [server, browser] = await Promise.all(starts);
/** With $ORLOJ_SITE the page comes from that folder, and the server only checks its answers. */
export const SITE = process.env.ORLOJ_SITE;
const host = SITE && (await startHost(SITE));

after(async () => {
  await Promise.all([browser.close(), server.stop(), host?.stop()]);
  rmSync(scratch, { recursive: true });
});

export async function until(holds) {
  for (let tries = 0; !(await holds()); tries += 1) await pause(10, assert.ok(tries < 3000, holds));
}

/**
 * Any error in a page fails `body`, but `expected`. With `flags` it has a server of its own, which
 * it may stop and start.
 */
export async function withBoard(body, { analysis = false, expected, flags, ...more } = {}) {
  const { address = (host || server).address, ...options } = more;
  let own = flags && (await startServer(flags));
  const restart = async () => (own = await startServer(flags, own.port));
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  const errors = watchErrors(context);
  context.setDefaultTimeout(15_000);
  await context.addInitScript(
    (preferences) => {
      if (location.host) localStorage["orloj.preferences.1"] ??= JSON.stringify(preferences);
    },
    { analysis, level: 1 },
  );
  try {
    const tab = await Tab.open(context, own?.address ?? address);
    await body(tab, tab.page, { ...own, restart, errors });
  } finally {
    await context.close();
    await own?.stop();
    // An error in the page says more than the timeout that it leads to.
    assert.equal(errors.filter((error) => !expected?.test(error)).join("\n"), "");
  }
}

export function namedTest(name, body) {
  if (name.includes(process.argv.slice(2).join(" "))) test(name, body);
}

/** One with `flags`, or that `needsServer` to watch or to have tables, is not for the site. */
export function visit(name, body, { needsServer, ...options } = {}) {
  if (!SITE || !(needsServer || options.flags)) namedTest(name, () => withBoard(body, options));
}

namedTest("any error in the page fails a test", async () => {
  const words = ["thrown", "rejected", "logged", "missing.png"];
  const body = async (_, page, { errors }) => {
    await page.evaluate(() => {
      setTimeout(() => null.thrown);
      Promise.reject(new Error("rejected"));
      console.error("logged");
      new Image().src = "missing.png";
    });
    await until(() => errors.length >= words.length);
  };
  await assert.rejects(withBoard(body), ({ actual }) => words.every((it) => actual.includes(it)));
});
