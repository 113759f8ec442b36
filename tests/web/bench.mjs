// Times the browser board: its start, its first line after a move, its speed, and its idleness.
// Run it on an idle machine. Any words after the command, such as --threads 1, go to the engine.

import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { DESKTOP, Tab, startBrowser } from "./browser/tab.mjs";
import { MANY_ROUTES, orloj, startServer } from "./server.mjs";

const FLAGS = process.argv.slice(2);
const ROUNDS = 5;
const SEARCH_MS = 5000;
const IDLE_MS = 5000;
const OPENING = "c3d4 f6g5 b2c3 g7f6 g3h4 b6a5 a1b2 c7b6 h2g3 h8g7".split(" ");

const median = (figures) => [...figures].sort((a, b) => a - b)[Math.floor(figures.length / 2)];
const spread = (times) =>
  `${median(times).toFixed(0)} ms (at most ${Math.max(...times).toFixed(0)})`;

/** From starting the command to a piece that shows its moves, in a browser that is running. */
async function timeStart(browser) {
  const context = await browser.newContext(DESKTOP);
  const tab = new Tab(await context.newPage());
  const start = performance.now();
  const server = await startServer(FLAGS);
  await tab.page.goto(server.address);
  await tab.page.waitForFunction(() => document.querySelector("#board .piece"));
  await tab.click("c3");
  await tab.page.waitForFunction(() => document.querySelector("#board .mark.target"));
  const time = performance.now() - start;
  await Promise.all([context.close(), server.stop()]);
  return time;
}

/** From the press that completes a move to the first line for the new position. */
async function timeFirstLine(tab, move) {
  await tab.click(move.slice(0, 2));
  await pause(300);
  await tab.page.evaluate(() => {
    const opening = () => document.querySelector("#lines .number")?.textContent;
    const old = opening();
    globalThis.delay = new Promise((report) => {
      const watch = ({ timeStamp }) =>
        new MutationObserver(
          () => opening() && opening() !== old && report(performance.now() - timeStamp),
        ).observe(document.getElementById("lines"), { childList: true });
      addEventListener("pointerdown", watch, { once: true, capture: true });
    });
  });
  await tab.click(move.slice(2));
  return tab.page.evaluate(() => globalThis.delay);
}

/** From pasting the position to the marks on the pieces that must capture, and from there on. */
async function timeManyRoutes(tab) {
  await tab.setUp("W:Wd2:Bd7", "gothic");
  await pause(300);
  const timeUntil = (selector, start) =>
    tab.page.evaluate(([wanted, event]) => {
      globalThis.delay = new Promise((report) => {
        const watch = ({ timeStamp }) => {
          const isShown = () => document.querySelector(wanted);
          const look = () =>
            isShown() ? report(performance.now() - timeStamp) : requestAnimationFrame(look);
          look();
        };
        addEventListener(event, watch, { once: true, capture: true });
      });
    }, [selector, start]);
  await timeUntil("#board .mark.movable", "submit");
  await tab.paste(MANY_ROUTES);
  const shown = await tab.page.evaluate(() => globalThis.delay);
  await timeUntil("#board .mark.target", "pointerdown");
  await tab.click("f3");
  return [shown, await tab.page.evaluate(() => globalThis.delay)];
}

/** Both search three lines from the start, on a new hash table, for the same time. */
async function speedRatio(browser) {
  const context = await browser.newContext(DESKTOP);
  const server = await startServer(FLAGS);
  const tab = await Tab.open(context, server.address);
  await tab.page.evaluate((movetime) => {
    const send = fetch;
    globalThis.fetch = async (url, init) => {
      if (url !== "/api/search") return send(url, init);
      const body = JSON.stringify({ ...JSON.parse(init.body), movetime });
      const response = await send(url, { ...init, body });
      globalThis.reports = response.clone().text();
      return response;
    };
  }, SEARCH_MS);
  await pause(1000);
  await tab.press("a");
  await pause(SEARCH_MS + 300);
  const reports = await tab.page.evaluate(() => globalThis.reports);
  const { nps } = JSON.parse(reports.trim().split("\n").at(-1));
  await Promise.all([context.close(), server.stop()]);
  await pause(1000);
  const words = ["analyse", "--json", "--multipv", "3", "--movetime", `${SEARCH_MS}`, ...FLAGS];
  return nps / JSON.parse(orloj(words)).nps;
}

/** In milliseconds, to the nearest ten. */
function processorTime(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

async function inSequence(items, measure) {
  const figures = [];
  for (const item of items) figures.push(await measure(item));
  return figures;
}

const browser = await startBrowser();
const rounds = Array(ROUNDS).fill();
console.log(
  `command to a usable page: ${spread(await inSequence(rounds, () => timeStart(browser)))}`,
);

const context = await browser.newContext(DESKTOP);
const server = await startServer(FLAGS);
const tab = await Tab.open(context, server.address);
await tab.press("a");
const delays = await inSequence(OPENING, (move) => timeFirstLine(tab, move));
console.log(`a move to its first analysis line: ${spread(delays)}`);

const crowded = await inSequence(rounds, () => timeManyRoutes(tab));
console.log(`82,537 routes, pasted to usable: ${spread(crowded.map(([shown]) => shown))}`);
console.log(`and a click to its next landings: ${spread(crowded.map(([, hop]) => hop))}`);

await tab.press("l");
await pause(500);
const used = processorTime(server.pid);
await pause(IDLE_MS);
console.log(`an idle server: ${processorTime(server.pid) - used} ms of CPU in ${IDLE_MS} ms`);
await Promise.all([context.close(), server.stop()]);

const ratios = await inSequence(rounds, () => speedRatio(browser));
console.log(`nodes per second, against analyse: ${(100 * median(ratios)).toFixed(0)}%`);
await browser.close();
