// Starts `orloj board` and Chromium, and works the page as a person would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { chromium } = createRequire(fromRoot(".ci/js/package.json"))("playwright-core");

export const ORLOJ = process.env.ORLOJ ?? fromRoot("build/orloj");
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function startServer(flags = ["--threads", "1"], port = 0) {
  const words = ["board", "--no-browser", "--port", `${port}`, ...flags];
  const env = { ...process.env, ORLOJ_VARIANT: "" };
  const child = spawn(ORLOJ, words, { env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const failed = ended.then(() => ["orloj board did not start"]);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const address = new URL(line.match(/http:\S+/)?.[0] ?? line);
  const stop = (signal = "SIGTERM") => child.kill(signal) && ended;
  const leaveNoOrphan = () => child.kill();
  process.once("exit", leaveNoOrphan);
  ended.then(() => process.off("exit", leaveNoOrphan));
  return { address: address.href, port: address.port, pid: child.pid, stop };
}

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu"],
  });
}

/**
 * Collects the errors of all of a context's pages: uncaught exceptions, unhandled rejections and
 * errors on the console, where Chromium also reports a resource that failed or that the server's
 * Content-Security-Policy blocked.
 */
export function watchErrors(context) {
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().stack || `${event.error()}`));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
  });
  return errors;
}

/** One tab with the board in it. */
export class Tab {
  static async open(context, address) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(address);
    await tab.page.waitForSelector("#board .piece");
    return tab;
  }

  constructor(page) {
    this.page = page;
  }

  /** Where a square is in the window. */
  async centre(square) {
    return this.page.evaluate((name) => {
      const box = document
        .querySelector(`#board .square[data-square="${name}"]`)
        .getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    }, square);
  }

  /** Clicks each square of a route such as "a1e5g3". */
  async click(route) {
    for (const square of route.match(/../g))
      await this.page.mouse.click(...(await this.centre(square)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits for an element to show a text, which may be a regular expression. */
  sees(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  /** Waits for the position. */
  reaches(fen) {
    return this.page.waitForFunction(
      (wanted) => document.getElementById("fen").value === wanted,
      fen,
    );
  }

  fen = () => this.page.inputValue("#fen");
  count = (selector) => this.page.locator(selector).count();
  texts = (selector) => this.page.locator(selector).allTextContents();
  mainLine = () => this.texts("#moves .row .move > span");

  /** Opens a FEN or a PDN through the dialog. */
  async paste(text, variant = "") {
    await this.page.click("#open");
    await this.page.fill("#open-text", text);
    await this.page.selectOption("#open-variant", variant);
    await this.page.click("#open-form .primary");
  }

  async setUp(fen, variant) {
    await this.paste(fen, variant);
    await this.reaches(fen);
  }

  async newGame({ button = "#new", role, variant, level, pace, minutes, increment }) {
    const { page } = this;
    await page.click(button);
    await page.check(`#roles [value=${role}]`);
    if (variant) await page.selectOption("#new-variant", variant);
    if (level) await page.selectOption("#new-level", `${level}`);
    if (pace) await page.selectOption("#new-pace", pace);
    if (minutes) {
      await page.check("#new-clock");
      await page.fill("#new-minutes", `${minutes}`);
      await page.fill("#new-increment", `${increment}`);
    }
    const before = await this.gameId();
    await page.click("#new-form .primary");
    await page.waitForFunction((old) => sessionStorage.getItem("orloj.tab") !== old, before);
  }

  gameId = () => this.page.evaluate(() => sessionStorage.getItem("orloj.tab"));

  /** The PDN that Save offers. */
  async pdn() {
    await this.page.click("#save");
    const download = this.page.waitForEvent("download");
    await this.page.click("#save-form .primary");
    return `${Buffer.concat(await (await (await download).createReadStream()).toArray())}`;
  }

  /** Into the folder $SCREENSHOTS, if that is set. */
  async screenshot(name, options = {}) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: `${folder}/${name}.png`, ...options });
  }
}
