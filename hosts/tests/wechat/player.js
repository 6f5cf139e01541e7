// Plays the exported package as a person would: by what is painted on the screen.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { nextSeed } from "../support/luck.js";
import { exportHost } from "../support/program.js";
import { readFolder, StandIn } from "./stand-in.js";

/** Icons, by the first points of one of their strokes. */
const ICONS = {
  menu: "4,18 20,18",
  close: "6,6 18,18",
  back: "19,12 5,12",
  next: "9,5 16,12",
  undo: "9,4 4,9",
};
const CELL_COLORS = ["#d6e5e3", "#11141d"];
const SWIPES = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] };
const SETTLE_MS = 400;
const LOAD_MS = 1200;

/** A player for this test file. A test fails if the game broke one of the stand-in's rules. */
export function usePlayer(...exportOptions) {
  const player = new Player();
  before(() => player.open(...exportOptions));
  beforeEach((t) => {
    player.test = t;
  });
  afterEach(() => player.checkRules());
  after(() => player.standIn.close());
  return player;
}

export class Player {
  #options;

  async open(...exportOptions) {
    this.standIn = await StandIn.open();
    await this.standIn.install(readFolder(exportHost("wechat", ...exportOptions)));
  }

  async checkRules() {
    if (this.#options) assert.deepEqual(await this.run(() => client.offences.splice(0)), []);
  }

  run(action, argument) {
    return this.standIn.run(action, argument);
  }

  wait(millis = SETTLE_MS) {
    return this.standIn.wait(millis);
  }

  /** No time passes, so the loading screen shows. */
  async start(options = {}) {
    await this.checkRules();
    this.#options = options;
    await this.standIn.start({ ...options, seed: nextSeed(this.test) });
  }

  async launch(options) {
    await this.start(options);
    await this.wait(LOAD_MS);
  }

  /** Launches, and leaves the help if it shows. */
  async play(options) {
    await this.launch(options);
    if (await this.sees("Skip")) await this.tap("Skip");
  }

  /** The process dies without a word, and starts again on the same storage. */
  async relaunch(options) {
    const { storage, userFiles, date } = await this.run(() => ({
      storage: client.storage,
      userFiles: client.userFiles,
      date: client.clock.date + client.clock.now + 5000,
    }));
    await this.launch({ ...this.#options, query: {}, storage, userFiles, date, ...options });
  }

  async emit(name, event) {
    await this.run(([it, details]) => client.emit(it, details), [name, event]);
    await this.wait();
  }

  /** Leaves for a chat and comes back, perhaps through a card. */
  async leaveAndReturn(query = {}) {
    await this.emit("Hide");
    await this.emit("Show", { query });
  }

  quirk(quirks) {
    return this.run((it) => Object.assign(client.quirks, it), quirks);
  }

  async calls(name) {
    return (await this.run(() => client.calls)).filter((call) => call[0] === name).map((call) => call[1]);
  }

  marks() {
    return this.run(() => client.marks());
  }

  async texts() {
    return (await this.marks()).flatMap(({ text }) => text ?? []);
  }

  /** Takes a string or a pattern. The lines of a paragraph are joined with spaces. */
  async sees(words) {
    const all = (await this.texts()).join(" ");
    return typeof words === "string" ? all.includes(words) : words.test(all);
  }

  async expect(words) {
    assert.ok(await this.sees(words), `${words} is not among: ${(await this.texts()).join(" | ")}`);
  }

  async until(isDone, what = isDone) {
    for (let waited = 0; !(await isDone()); waited += 200) {
      assert.ok(waited < 120_000, `${what} never came: ${(await this.texts()).join(" | ")}`);
      await this.wait(200);
    }
  }

  waitFor(words) {
    return this.until(() => this.sees(words), words);
  }

  /** The topmost text or icon of that name, scrolled to if need be. */
  async find(name) {
    // Where a label wraps depends on the machine's fonts.
    const matches = ({ text, stroke }, at, marks) =>
      typeof name === "string"
        ? [text, `${text} ${marks[at + 1]?.text}`].includes(name) || stroke?.startsWith(ICONS[name])
        : name.test(text ?? "");
    for (let before; ; ) {
      const marks = await this.marks();
      const mark = marks.findLast(matches);
      if (mark) return mark;
      assert.ok(!isDeepStrictEqual(marks, before), `no ${name} among: ${(await this.texts()).join(" | ")}`);
      before = marks;
      await this.scroll(120);
    }
  }

  async scroll(distance) {
    await this.run((by) => client.drag([8, client.device.height - 60], [0, -by], 8, 200), distance);
    await this.wait(50);
  }

  async tapAt({ x, y }, settleMs = SETTLE_MS) {
    await this.run((at) => client.drag(at, [0, 0], 0, 40), [x, y]);
    await this.wait(settleMs);
  }

  async tap(...names) {
    for (const name of names) {
      await this.tapAt(await this.find(name));
      if (await this.sees("Play on with help?")) await this.tapAt(await this.find("Continue"));
    }
  }

  /** Each step is a phase, a place and perhaps a finger. */
  async touch(...steps) {
    for (const step of steps) await this.run((it) => client.touch(...it), step);
    await this.wait();
  }

  /** With no pause between them. */
  async swipe(directions, settleMs = SETTLE_MS) {
    const swipe = async (ways) => {
      for (const way of ways) await client.drag([client.device.width / 2, client.device.height / 2], way, 2);
    };
    await this.run(
      swipe,
      directions.map((direction) => SWIPES[direction]),
    );
    await this.wait(settleMs);
  }

  async type(text, confirm = true) {
    await this.run(([it, confirms]) => client.type(it, confirms), [text, confirm]);
    await this.wait();
  }

  /** In reading order, with the digits that lie on each. */
  async cells() {
    const marks = await this.marks();
    const cells = marks.filter(({ fill }) => CELL_COLORS.includes(fill));
    const liesOn = (cell) => (mark) =>
      mark.group === cell.group && mark.text && Math.hypot(mark.x - cell.x, mark.y - cell.y) < cell.width / 4;
    return cells.map((cell) => ({ ...cell, text: marks.findLast(liesOn(cell))?.text }));
  }

  /** As a board code. */
  async board() {
    const cells = await this.cells();
    assert.ok(cells.length > 0, `no board beside: ${(await this.texts()).join(" | ")}`);
    return cells.map(({ text }) => Math.log2(text ?? 1).toString(36)).join("");
  }

  /** The number under a label such as "Score". */
  async figure(label) {
    const texts = await this.texts();
    const at = texts.findIndex((text) => text.toLowerCase() === label.toLowerCase());
    assert.ok(at >= 0, `no ${label} among: ${texts.join(" | ")}`);
    return Number.parseFloat(texts[at + 1].replaceAll(",", ""));
  }

  async position() {
    return { board: await this.board(), score: await this.figure("Score") };
  }

  async screenshot() {
    return Buffer.from(await this.run(() => client.screenshot()), "base64");
  }
}
