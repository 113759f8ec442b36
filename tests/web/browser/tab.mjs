// Starts a browser, and works the board's page as a person would.

import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";

import { fromRoot } from "../server.mjs";

const { chromium, firefox } = createRequire(fromRoot(".ci/js/package.json"))("playwright-core");

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const phone = (width) => ({ viewport: { width, height: 700 }, hasTouch: true });

// An unpatched Firefox is driven by WebDriver BiDi. Over that, Playwright sets no media features,
// follows no downloads, sends no touches or double clicks, and takes no picture of a page that
// forbids inline styles.
const isFirefox = process.env.ORLOJ_BROWSER === "firefox";

export function startBrowser(downloadsPath) {
  if (!isFirefox) {
    const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
    return chromium.launch({ executablePath, args: ["--disable-gpu"], downloadsPath });
  }
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    firefoxUserPrefs: {
      "ui.prefersReducedMotion": 1,
      "browser.download.folderList": 2,
      "browser.download.dir": downloadsPath ?? "",
      "browser.download.alwaysOpenPanel": false,
    },
  });
}

/**
 * Collects the errors of all of a context's pages: uncaught exceptions, unhandled rejections,
 * errors on the console, and answers with an error's status.
 */
export function watchErrors(context) {
  const errors = [];
  context.on("weberror", (event) => errors.push(`${event.error()} ${event.error().stack}`));
  context.on("console", (message) => {
    const isOfStatus = message.text().includes("responded with a status");
    if (message.type() !== "error" || isOfStatus) return;
    errors.push(`${message.text()} ${message.location().url}`);
  });
  context.on("response", (response) => {
    if (response.status() >= 400) errors.push(`status ${response.status()} ${response.url()}`);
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

  /** Another tab of the same browser. */
  another = (address = this.page.url()) => Tab.open(this.page.context(), address);

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body[data-mode]");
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

  /** Makes a move, and waits for the engine's reply. */
  async play(route) {
    const plies = (await this.mainLine()).length;
    await this.click(route);
    await this.hasPlies(plies + 2);
  }

  hasPlies = (plies) => this.page.locator("#moves .row .move").nth(plies - 1).waitFor();

  /** Makes a move in analysis. */
  async tryMove(route) {
    const before = await this.fen();
    await this.click(route);
    await this.page.waitForFunction((old) => document.getElementById("fen").value !== old, before);
  }

  /** Presses a button twice, as two separate clicks. */
  async confirm(selector) {
    await this.page.click(selector);
    await this.page.click(selector);
  }

  async doubleClick(selector) {
    if (!isFirefox) return this.page.dblclick(selector);
    for (const detail of [1, 2]) await this.page.dispatchEvent(selector, "click", { detail });
  }

  async tap(route) {
    if (isFirefox) return this.click(route);
    for (const square of route.match(/../g))
      await this.page.touchscreen.tap(...(await this.centre(square)));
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
  variations = () => this.texts("#moves .variation .move");

  /** Opens a FEN or a PDN through the dialog. */
  async paste(text, variant = "") {
    await this.page.click("#open");
    await this.page.fill("#open-text", text);
    await this.page.selectOption("#open-variant", variant);
    await this.page.click("#open-form .primary");
  }

  async openGame(pdn) {
    await this.paste(pdn);
    await this.page.waitForSelector("#open-dialog", { state: "hidden" });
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

  /** The PDN that Save offers, on one line. */
  async pdn() {
    await this.page.click("#save");
    const text = await this.page.waitForFunction(() => {
      return document.querySelector("#save-dialog[open] #save-text")?.value;
    });
    await this.page.click("#save-form .close");
    return (await text.jsonValue()).replace(/\s+/g, " ").trim();
  }

  /** The rows of My games. */
  async myGames() {
    await this.page.click("#games");
    const rows = await this.texts("#stored-games .game");
    await this.page.click("#games-dialog .close");
    return rows;
  }

  async resume(text) {
    await this.page.click("#games");
    await this.page.locator("#stored-games .game", { hasText: text }).click();
  }

  /** Into the folder $SCREENSHOTS, if that is set. */
  async screenshot(name, options = {}) {
    const folder = process.env.SCREENSHOTS;
    if (!folder || isFirefox) return;
    mkdirSync(folder, { recursive: true });
    // Hiding the caret would take an inline style, which the page forbids.
    await this.page.screenshot({ path: `${folder}/${name}.png`, caret: "initial", ...options });
  }
}
