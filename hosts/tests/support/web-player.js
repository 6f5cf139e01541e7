// One tab of the web game, handled as a player would: by role, label, key and finger.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "./program.js";

export const DIRECTIONS = ["up", "right", "down", "left"];
/** Long enough for a loaded machine. Only a failing test waits it out. */
export const PATIENCE_MS = Number(process.env.TILEWISE_TEST_PATIENCE_MS ?? 60_000);

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export const arrowKey = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

/** The first `count` of up, right, down, left, up and so on. */
export const circling = (count) => Array.from({ length: count }, (_, turn) => DIRECTIONS[turn % 4]);

/** Repeats a check until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Runs in the page, and notes each message as it appears, for `sees`. */
export function noteMessages() {
  let shown = [];
  window.messages = [];
  new MutationObserver(() => {
    const texts = [...document.querySelectorAll("aside p")].map((message) => message.textContent);
    window.messages.push(...texts.filter((text) => !shown.includes(text)));
    shown = texts;
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page, and goes on whenever the game says that help will mark it as assisted. */
export function acceptHelp() {
  const accept = () => window.asksForHelp || document.querySelector("[data-id=assist-once]")?.click();
  new MutationObserver(accept).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. Tests press faster than any hand, which would otherwise count as double taps. */
export function partTaps() {
  addEventListener("pointerdown", () => window.tapsTwice || dispatchEvent(new PointerEvent("pointercancel")), true);
}

export class WebPlayer {
  constructor(page) {
    this.page = page;
    this.table = page.getByRole("table", { name: /^(Board|棋盘)$/ });
    this.canvas = page.locator("#stage canvas");
    this.gameOver = page.getByRole("region", { name: /^(Game over|游戏结束)$/ });
    this.dialog = page.getByRole("dialog");
  }

  async visit(url) {
    await this.page.goto(url);
    await this.started();
    // A link may have to look for its game.
    await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return this.page.getByRole("heading", { level: 1 }).first().waitFor();
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** Presses each button in turn; while a dialog is open, only its own count. */
  async press(...names) {
    for (const name of names) {
      await this.button(name, (await this.dialog.count()) ? this.dialog : this.page).click();
      await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    }
  }

  async choose(group, option) {
    await this.button(option, this.page.getByRole("group", { name: group })).click();
  }

  /** Waits for a text that can be seen, as opposed to an announcement. A message counts once, though it has passed. */
  sees(text) {
    const shown = this.page.getByText(text).and(this.page.locator(":is(main, dialog, aside) :not(#speech *)"));
    const takeMessage = (wanted) => {
      const place = window.messages.findIndex((it) => (wanted.test ? wanted.test(it) : it.includes(wanted)));
      return window.messages.splice(0, place + 1).length > 0;
    };
    return eventually(async () => {
      assert.ok((await this.page.evaluate(takeMessage, text)) || (await shown.first().isVisible()), `no ${text}`);
    });
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  speech() {
    return this.page.getByRole("status").textContent();
  }

  hears(text) {
    return this.page.getByRole("status").getByText(text).waitFor({ state: "attached" });
  }

  /** The label of whatever has the focus. */
  focus() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  /** The board's code, read from its table. */
  async board() {
    const cells = await this.table.getByRole("cell").allTextContents();
    assert.ok(cells.length > 0, "no board is shown");
    return cells.map((text) => (text ? Math.log2(Number(text)).toString(36) : "0")).join("");
  }

  async stat(name) {
    return Number(await this.page.getByRole("group", { name, exact: true }).locator("b").textContent());
  }

  async moves() {
    const line = await this.page.getByText(/^[\d,]+ moves? · /).textContent();
    return Number.parseInt(line.replaceAll(",", ""), 10);
  }

  async position() {
    return { board: await this.board(), score: await this.stat("Score") };
  }

  /** The canvas's pixels. */
  picture() {
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** The saves, without the frame that is left for the next visit. */
  async storage() {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return Object.fromEntries(entries.filter(([key]) => !key.endsWith("tilewise-opening")));
  }

  async keys(...directions) {
    for (const direction of directions) await this.page.keyboard.press(arrowKey(direction));
  }

  /** Sends every key without waiting for the page to take the one before. */
  async burst(directions) {
    const send = (key) => this.devtools("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key });
    await Promise.all(directions.map(arrowKey).map(send));
  }

  /** Sends input that Playwright has no words for. */
  async devtools(method, parameters) {
    this.session ??= this.page.context().newCDPSession(this.page);
    return (await this.session).send(method, parameters);
  }

  touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.devtools("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }

  async swipe(direction, from, length = 60) {
    const { x, y } = from ?? centreOf(await this.canvas.boundingBox());
    await this.touch("Start", { x, y });
    await this.touch("Move", { x: x + STEPS[direction][0] * length, y: y + STEPS[direction][1] * length });
    await this.touch("End");
  }

  /** Presses a button that saves a file, and returns the file. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  async pickFile({ name, buffer }) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Choose a file")]);
    const path = join(scratchFolder(), name);
    await writeFile(path, buffer);
    await chooser.setFiles(path);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Opens Learn, which is in the menu while another button has its place, and presses on from there. */
  async learn(...names) {
    if (!(await this.button("Coach").count())) await this.press("Menu");
    await this.press("Coach", ...names);
  }

  async practice(...names) {
    await this.learn();
    await this.page.getByRole("button", { name: /^Practice/ }).click();
    await this.heading("Practice").waitFor();
    await this.press(...names);
  }

  async hint() {
    await this.press("Hint");
    await this.page.getByRole("meter").getByText("Best").waitFor();
  }

  /** Opens the engine's grades, which are part of a game's replay. */
  openGrades() {
    return this.press("Review", "Replay", "Engine’s grades");
  }

  /** The rows of History. */
  get games() {
    return this.page.getByRole("button", { name: /\d points/ });
  }

  /** Waits until a service worker controls the page, and so has the whole game. */
  installed() {
    return eventually(async () => assert.ok(await this.page.evaluate(() => !!navigator.serviceWorker.controller)));
  }
}
