// A browser and a host to measure in, and the arithmetic of the reports.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../support/chromium.js";
import { exportedSite, laterRelease, nameOf, startHost } from "../support/static-host.js";
import { acceptHelp, noteMessages, PATIENCE_MS, partTaps, WebPlayer } from "../support/web-player.js";
import { installProbe, watchWasmMemory } from "./probe.js";

export const report = (name, figure) => console.log(`  ${name.padEnd(58)} ${figure}`);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const ms = (time) => `${time.toFixed(time < 10 ? 2 : time < 100 ? 1 : 0)} ms`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => ms(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)}, p95 ${at(0.95)} (n = ${times.length})`;
}

/** What the largest renderer process has in memory, files apart. Only Linux tells. */
async function residentBytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const statuses = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  const sizes = statuses.filter(existsSync).map((path) => /RssAnon:\s*(\d+)/.exec(readFileSync(path))?.[1] ?? 0);
  return 1024 * Math.max(0, ...sizes);
}

/** After a collection. Wasm is counted in the page and its workers, since the browser's own figures leave it out. */
export async function memoryOf(player) {
  const { page } = player;
  await player.devtools("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await player.devtools("Runtime.getHeapUsage");
  const wasm = sum(await Promise.all([page, ...page.workers()].map((realm) => realm.evaluate("wasmBytes()"))));
  const resident = await residentBytes(page.context().browser());
  const process = resident ? `, process ${megabytes(resident)}` : "";
  return `wasm ${megabytes(wasm)}, heap ${megabytes(usedSize + embedderHeapUsedSize)}${process}`;
}

/** Empties one of the probe's lists. */
export const take = ({ page }, list) => page.evaluate((list) => window.probe[list].splice(0), list);

/** Runs in the page. */
async function fillStores(json) {
  const { records, pages } = JSON.parse(json);
  Object.assign(localStorage, records);
  const request = indexedDB.open("tilewise");
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("pages");
    for (const [name, text] of Object.entries(pages)) store.put(text, name);
  };
  await new Promise((resolve) => {
    request.onsuccess = resolve;
  });
  request.result.close();
}

export async function openLab(stores) {
  const browser = await launchChromium();
  const site = exportedSite();
  const worker = nameOf(site, "worker");
  site.set(worker, Buffer.from(`(${watchWasmMemory})();${site.get(worker)}`));
  // The page refuses a script that does not match the hash in its name.
  const host = await startHost({ "/": laterRelease(site, "bench", ["worker"]) });
  // An isolated page has a precise clock.
  const isolate = (_name, response) => {
    response.setHeader("cross-origin-opener-policy", "same-origin");
    response.setHeader("cross-origin-embedder-policy", "require-corp");
  };
  return {
    version: browser.version(),
    close: () => browser.close().finally(host.close),

    /** Calls `measure` with a phone-sized tab in a new profile, which holds `store` if one is named. */
    async withPlayer({ url = "/", store, ...options }, measure) {
      host.intercept = isolate;
      const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, locale: "en-US" };
      const context = await browser.newContext({ ...phone, baseURL: host.origin, serviceWorkers: "block", ...options });
      context.setDefaultTimeout(5 * PATIENCE_MS);
      const player = new WebPlayer(await context.newPage());
      if (store) {
        await player.page.goto("/icon.svg");
        const json = readFileSync(join(stores, `${store}.json`), "utf8");
        await player.page.evaluate(fillStores, json);
      }
      for (const script of [installProbe, watchWasmMemory, noteMessages, acceptHelp, partTaps])
        await context.addInitScript(script);
      await player.visit(url);
      return measure(player).finally(() => context.close());
    },
  };
}
