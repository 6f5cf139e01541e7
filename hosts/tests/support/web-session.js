// What every web test starts from: a browser for the file, and a host and a clean profile for each test.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "./chromium.js";
import { nextSeed } from "./luck.js";
import { exportedSite, startHost } from "./static-host.js";
import { acceptHelp, noteMessages, PATIENCE_MS, partTaps, WebPlayer } from "./web-player.js";

export const site = exportedSite();
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const ANIMATED = { reducedMotion: "no-preference" };

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page. Its loads are counted in the window's name, which outlives them. */
function fixEntropy(seed) {
  window.name = Number(window.name) + 1;
  crypto.getRandomValues = () => Uint32Array.of(seed, Number(window.name));
}

/**
 * Options are those of a Playwright context. Animations and the service worker are off unless asked for.
 * The test fails if a page throws, or asks another origin than its own or the `server` for anything.
 */
export async function startSession(t, { sites = { "/": site }, server, ...options } = {}) {
  const host = await startHost(sites);
  const { origin } = new URL(options.baseURL ?? host.origin);
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 420, height: 800 },
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  for (const script of [noteMessages, acceptHelp, partTaps]) await context.addInitScript(script);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  const isAllowed = (url) => new URL(url).origin === origin || (server && url.startsWith(server));
  context.on("request", (request) => isAllowed(request.url()) || faults.push(request.url()));
  const finish = async () => {
    host.close();
    await context.close();
    assert.deepEqual(faults, []);
  };
  t.after(finish, { timeout: PATIENCE_MS });
  return {
    host,
    context,
    async open(url) {
      const player = new WebPlayer(await context.newPage());
      await player.page.addInitScript(fixEntropy, nextSeed(t));
      await player.visit(url);
      return player;
    },
    /** From here on, pages see time pass only through `context.clock.runFor`. */
    async stopClock(time = "2030-06-15T12:00:00Z") {
      await context.clock.install({ time: new Date(time) - 3_600_000 });
      await context.clock.pauseAt(new Date(time));
    },
  };
}

/** A session's only tab. */
export async function play(t, url, options) {
  return (await startSession(t, options)).open(url);
}
