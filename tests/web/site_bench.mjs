// Times the static site in Chromium: a first visit on a slow phone, and the engine's speed.
// Run it on an idle machine.

import { setTimeout as pause } from "node:timers/promises";

import { DESKTOP, Tab, startBrowser } from "./browser/tab.mjs";
import { startHost } from "./host.mjs";
import { orloj } from "./server.mjs";
import { benchInPage } from "./wasm_bench.mjs";

const SITE = process.env.ORLOJ_SITE;
const ROUNDS = 5;
const SLOW_HOST = { compresses: true, bitsPerSecond: 9e6, delayMs: 40 };

/** Chromium's own throttle spares workers, so all of it is paused for 15 ms of every 20. */
async function onAQuarterOfTheProcessor(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const group = -processInfo.find(({ type }) => type === "browser").id;
  let isOver = false;
  const working = work().finally(() => (isOver = true));
  while (!isOver) {
    process.kill(group, "SIGSTOP");
    await pause(15);
    process.kill(group, "SIGCONT");
    await pause(5);
  }
  return working;
}

async function firstVisit(browser) {
  const [host, context] = [await startHost(SITE, SLOW_HOST), await browser.newContext(DESKTOP)];
  const tab = new Tab(await context.newPage());
  const figures = await onAQuarterOfTheProcessor(browser, async () => {
    const start = performance.now();
    await tab.page.goto(host.address);
    await tab.page.waitForSelector("#board .piece");
    await tab.click("c3d4");
    await tab.hasPlies(1);
    const moved = performance.now() - start;
    await tab.hasPlies(2);
    const needed = host.sent.filter(([name]) => !/\.(book|jsonl)$/.test(name));
    return {
      "ms to the first move": moved,
      "ms to the engine's reply": performance.now() - start,
      "bytes, without books and puzzles": [...new Map(needed).values()].reduce((a, b) => a + b),
    };
  });
  await Promise.all([context.close(), host.stop()]);
  return figures;
}

async function speed(browser) {
  const [host, context] = [await startHost(SITE), await browser.newContext(DESKTOP)];
  const { page } = await Tab.open(context, host.address);
  await pause(1000);
  const { nps } = await benchInPage(page);
  await Promise.all([context.close(), host.stop()]);
  const native = JSON.parse(orloj(["bench", "--json"])).nps;
  return { "nodes per second": nps, "percent of native": (100 * nps) / native };
}

for (const measure of [firstVisit, speed]) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const browser = await startBrowser();
    rounds.push(await measure(browser).finally(() => browser.close()));
  }
  for (const name of Object.keys(rounds[0])) {
    const sorted = rounds.map((round) => Math.round(round[name])).sort((a, b) => a - b);
    console.log(`${name}: ${sorted[ROUNDS >> 1]} (${sorted[0]} to ${sorted.at(-1)})`);
  }
}
