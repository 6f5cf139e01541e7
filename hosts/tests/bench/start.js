// A first visit over a slow network. It knows nothing of this game, so that it can time any other 2048 too.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../support/chromium.js";
import { exportHost } from "../support/program.js";
import { startHost } from "../support/static-host.js";
import { arrowKey, DIRECTIONS, PATIENCE_MS } from "../support/web-player.js";
import { report, spread } from "./lab.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, locale: "en-US" };
const VISITS = 15;
const KEY_EVERY_MS = 25;

/** Runs in the page, and notes the end of the first frame with a board, and of the first with a move made. */
function watchFrames() {
  const isBoard = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 0.6 * innerWidth && Math.abs(height / width - 1) < 0.05;
  };
  // A game opens with two tiles.
  const isTile = (element) => !element.children.length && /^(2|4|8|16)$/.test(element.textContent);
  window.seen = {};
  const look = () => {
    const elements = [...document.querySelectorAll("body *")];
    const found = { board: elements.some(isBoard), move: elements.filter(isTile).length > 2 };
    // A timer that is set in a frame runs once the frame has been painted.
    setTimeout(() => {
      for (const name in found) if (found[name]) window.seen[name] ??= performance.now();
    });
    if (!found.move) requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** Serves a folder gzipped, as a static host would. */
async function serve(root) {
  const sites = {};
  for (const path of readdirSync(root, { recursive: true })) {
    if (!statSync(join(root, path)).isFile()) continue;
    const [, folder, name] = /(.*\/)(.*)/.exec(`/${path.replaceAll(sep, "/")}`);
    sites[folder] = (sites[folder] ?? new Map()).set(name, gzipSync(readFileSync(join(root, path)), { level: 9 }));
  }
  if (!sites["/"]?.has("index.html")) throw new Error(`${root} has no index.html`);
  const host = await startHost(sites);
  host.intercept = (name, response) => {
    response.setHeader("content-encoding", "gzip");
    if (extname(name) === ".css") response.setHeader("content-type", "text/css");
  };
  return host;
}

/** The player presses the arrows in turn from the moment that the page's first bytes come. */
async function visit(browser, origin) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  await context.addInitScript(watchFrames);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(origin, { waitUntil: "commit" });
  for (let turn = 0; turn * KEY_EVERY_MS < PATIENCE_MS; turn++) {
    await page.keyboard.press(arrowKey(DIRECTIONS[turn % 4]));
    await sleep(KEY_EVERY_MS);
    const seen = await page.evaluate(() => window.seen);
    if (seen.board && seen.move) return context.close().then(() => seen);
  }
  throw new Error("a game showed no square board, or no third tile as text");
}

/** `others` are the folders of other games. */
export async function start(others) {
  // Another game may name a tracker or a font on the internet.
  const browser = await launchChromium(["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]);
  const games = [];
  try {
    for (const [name, folder] of [["Tilewise", exportHost("web")], ...others.map((it) => [it, it])])
      games.push({ name, host: await serve(folder), visits: [] });
    // In turn, so that a busy spell falls on all alike.
    for (let round = 0; round < VISITS; round++)
      for (const { host, visits } of games) visits.push(await visit(browser, host.origin));
  } finally {
    for (const { host } of games) host.close();
    await browser.close();
  }
  for (const what of ["board", "move"])
    for (const { name, visits } of games) report(`First ${what}: ${name}`, spread(visits.map((seen) => seen[what])));
}
