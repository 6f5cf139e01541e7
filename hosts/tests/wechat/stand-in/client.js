// One run of WeChat with the game in it. This is the stand-in's entry, and runs in the page.

import { Clock } from "./clock.js";
import { Package } from "./package.js";
import { Privacy } from "./privacy.js";
import { runScript } from "./sandbox.js";
import { createWx } from "./wx.js";

class Client {
  /** Broken rules and uncaught errors. */
  offences = [];
  /** What the game asked of the system, as [name, details]. */
  calls = [];
  fingers = new Map();
  images = {};
  localFiles = {};
  disk = {};
  /** Addresses from which an image loads. */
  pictures = [];
  clipboard = "";
  keyboardHeight = 300;
  #listeners = {};

  constructor(
    files,
    { device, language, query, quirks, storage, userFiles = {}, cloud = {}, ranks = {}, friends = [], date, seed },
  ) {
    Object.assign(this, { device, language, query, quirks, storage, userFiles, cloud, ranks, friends, seed });
    this.clock = new Clock(date);
    this.package = new Package(files, this.offend);
    this.privacy = new Privacy(this);
  }

  offend = (offence) => {
    this.offences.push(offence);
    throw Object.assign(new Error(offence), { isOffence: true });
  };

  onError = (error) => {
    if (!error?.isOffence) this.offences.push(`uncaught ${error?.stack ?? error}`);
  };

  record = (name, details) => this.calls.push([name, details]);

  random = () => {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return this.seed / 2 ** 32;
  };

  start(declared) {
    globalThis.onunhandledrejection = ({ reason }) => this.onError(reason);
    globalThis.onerror = (...details) => this.onError(details[4]);
    const globals = {
      ...this.clock.globals(() => true, this.onError),
      Math: Object.create(Math, { random: { value: this.random } }),
      wx: createWx(this, declared),
      WXWebAssembly: this.package.wasm("main", this),
      console: { error: (error) => this.record("console.error", String(error)) },
    };
    try {
      this.package.check();
      runScript(this.package.text("game.js"), globals, this.offend);
    } catch (error) {
      this.onError(error);
    }
  }

  listen(name, listener) {
    this.#listeners[name] = [...(this.#listeners[name] ?? []), listener];
  }

  /** Returns what the last listener did. */
  emit(name, event) {
    return this.#listeners[name]?.map((listener) => listener(event)).at(-1);
  }

  /** For an event that no game may ignore. */
  #insist(name, event) {
    if (!this.#listeners[name]) this.offences.push(`nothing listens to on${name}`);
    this.emit(name, event);
  }

  /** As on iOS, it has no level. */
  warnOfMemory() {
    this.#insist("MemoryWarning", {});
  }

  downloadUpdate() {
    this.hasUpdate = true;
    this.#insist("UpdateReady", {});
  }

  /** A PC's player drags the window's corner. */
  resize(width, height) {
    const { resizable, displayMode, desktopDeviceOrientation } = this.package.json("game.json");
    if (!resizable) this.offences.push("the window is not resizable");
    // Dragging keeps the window's proportions.
    else if (width > height && (desktopDeviceOrientation !== "landscape" || displayMode !== "desktop"))
      this.offences.push("the window cannot be wide");
    Object.assign(this.device, { width, height });
    this.emit("WindowResize", { windowWidth: width, windowHeight: height });
  }

  /** WeChat's own word that text was copied. */
  showToast() {
    this.clock.later(() => {
      const isRepeated = this.screen?.marks.some(({ text }) => /^(Copied\.|已复制。)$/.test(text ?? ""));
      if (isRepeated) this.offences.push("a second toast for a copy");
    }, 300);
  }

  capsule() {
    const [top, right] = [this.device.top + 4, this.device.width - 7];
    return { left: right - 87, top, right, bottom: top + 32 };
  }

  touch(phase, x, y, identifier = 0) {
    const touch = { identifier, clientX: x, clientY: y };
    if (phase === "Start" || phase === "Move") this.fingers.set(identifier, touch);
    else this.fingers.delete(identifier);
    this.isInTap = phase === "End";
    this.emit(`Touch${phase}`, { changedTouches: [touch], touches: [...this.fingers.values()] });
    this.isInTap = false;
  }

  /** A finger's whole journey, a frame to a step. */
  async drag([x, y], [byX, byY], steps, restMs = 0) {
    this.touch("Start", x, y);
    for (let step = 1; step <= steps; step++) {
      await this.clock.advance(16);
      this.touch("Move", x + (byX * step) / steps, y + (byY * step) / steps);
    }
    await this.clock.advance(restMs);
    this.touch("End", x + byX, y + byY);
  }

  /** Types into the system's keyboard, and perhaps confirms. */
  type(text, confirm) {
    const value = (this.keyboard.defaultValue + text).slice(0, this.keyboard.maxLength);
    this.emit("KeyboardInput", { value });
    if (!confirm) return;
    this.emit("KeyboardConfirm", { value });
    this.closeKeyboard();
  }

  closeKeyboard() {
    this.keyboard = undefined;
    this.emit("KeyboardComplete", { value: "" });
    this.emit("KeyboardHeightChange", { height: 0 });
  }

  share(message) {
    const image = this.images[message.imageUrl];
    if ("path" in message) this.offend("a share's path loses its query");
    if (!/^[\w.~=&-]{0,128}$/.test(message.query ?? "")) this.offend("a share's query is long or not URL-safe");
    if (message.imageUrl && image?.width * 4 !== image?.height * 5) this.offend("a share's image is not 5:4");
    this.record("share", { ...message, image });
  }

  /** From the capsule's menu, which is the only way there. */
  shareToMoments() {
    if (!this.hasMoments) this.offend("Moments is not in the menu");
    const { imagePreviewUrl, ...message } = this.emit("ShareTimeline");
    if (!(imagePreviewUrl in this.images || imagePreviewUrl in this.package.files))
      this.offend("the preview for Moments is the screen");
    this.share(message);
  }

  /** What shows on the screen, in CSS pixels. */
  marks() {
    const scale = this.device.width / this.screen.element.width;
    const clips = [...new Set(this.screen.marks.map(({ clip }) => clip))];
    return this.screen.marks.flatMap(({ left, top, right, bottom, clip, ...mark }) => {
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const shows = x >= clip.left && x <= clip.right && y >= clip.top && y <= clip.bottom && mark.opacity > 0;
      const [width, height] = [(right - left) * scale, (bottom - top) * scale];
      return shows ? { ...mark, x: x * scale, y: y * scale, width, height, group: clips.indexOf(clip) } : [];
    });
  }

  /** A PNG, with the capsule, the notch and the home bar drawn over the game. */
  screenshot() {
    const { width, height, top, bottom, pixelRatio } = this.device;
    const canvas = Object.assign(document.createElement("canvas"), {
      width: width * pixelRatio,
      height: height * pixelRatio,
    });
    const context = canvas.getContext("2d");
    context.drawImage(this.screen.element, 0, 0);
    context.scale(pixelRatio, pixelRatio);
    context.fillStyle = "#8888";
    context.roundRect(this.capsule().left, this.capsule().top, 87, 32, 16);
    if (bottom > 0) context.roundRect(width / 2 - 67, height - 13, 134, 5, 3);
    if (top > 30) context.roundRect(width / 2 - 80, -16, 160, 48, 16);
    context.fill();
    return canvas.toDataURL().split(",")[1];
  }
}

globalThis.Client = Client;
