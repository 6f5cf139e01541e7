// Opens the stand-in in Chromium, and gives it packages to run.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { launchChromium } from "../support/chromium.js";
import { declared } from "./typings.js";

export const DEVICES = {
  small: { width: 320, height: 568, top: 20, bottom: 0, pixelRatio: 2, platform: "ios" },
  notched: { width: 390, height: 844, top: 47, bottom: 34, pixelRatio: 3, platform: "ios" },
  tablet: { width: 768, height: 1024, top: 24, bottom: 20, pixelRatio: 2, platform: "android" },
  pc: { width: 414, height: 736, top: 0, bottom: 0, pixelRatio: 1, platform: "windows" },
};

export function readFolder(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name))]));
}

export class StandIn {
  static async open() {
    const browser = await launchChromium();
    const page = await browser.newPage({ timezoneId: "Asia/Shanghai" });
    const entry = fileURLToPath(new URL("stand-in/client.js", import.meta.url));
    const [script] = buildSync({ entryPoints: [entry], bundle: true, write: false }).outputFiles;
    await page.addScriptTag({ content: script.text });
    await page.evaluate((it) => Object.assign(globalThis, { declared: it }), declared);
    return Object.assign(new StandIn(), { browser, page });
  }

  /** Takes contents by path. */
  async install(files) {
    const encode = ([path, content]) => {
      const bytes = path.endsWith(".br") ? brotliDecompressSync(content) : Buffer.from(content);
      return [path, content.length, bytes.toString("base64")];
    };
    await this.page.evaluate((encoded) => {
      globalThis.files = {};
      for (const [path, size, base64] of encoded) {
        const text = atob(base64);
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
        files[path] = { size, bytes };
      }
    }, Object.entries(files).map(encode));
  }

  /** Kills what was running, with no warning, and starts the package. No time passes. */
  async start(options = {}) {
    const defaults = { device: DEVICES.small, language: "en", query: {}, quirks: {}, storage: {}, seed: 1 };
    await this.page.evaluate(
      (all) => {
        globalThis.client = new Client(files, all);
        client.start(declared);
      },
      { ...defaults, date: Date.UTC(2026, 2, 14, 4), ...options },
    );
  }

  /** Runs a function in the page, where `client` is the running WeChat. */
  run(action, argument) {
    return this.page.evaluate(action, argument);
  }

  wait(millis) {
    return this.run((time) => client.clock.advance(time), millis);
  }

  offences() {
    return this.run(() => client.offences);
  }

  close() {
    return this.browser.close();
  }
}
