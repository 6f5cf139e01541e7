// The service worker: offline play, updates, and neighbours on one origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAST_MOVE_WINS } from "../support/known-games.js";
import { laterRelease, nameOf } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
import { site, startSession } from "../support/web-session.js";

const PATH = "/games/2048/";

async function installedGame(t, sites = { [PATH]: site }) {
  const session = await startSession(t, { sites, serviceWorkers: "allow" });
  const player = await session.open(`${PATH}?seed=1`);
  await player.installed();
  await player.keys(...circling(12));
  return { ...session, player, game: await player.position() };
}

/** Looks for an update, as a visit would, and returns how the new worker ends up. */
function update(player) {
  return player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => {
      registration.onupdatefound = () => resolve(registration.installing);
    });
    await registration.update();
    const worker = registration.installing ?? (await found);
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

const releaseOf = (player) => player.page.locator("html").getAttribute("data-release");

function cachedPaths(player) {
  return player.page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

const engineIsKept = (player) =>
  eventually(async () => assert.ok((await cachedPaths(player)).includes(PATH + nameOf(site, "data-4x4"))));

test("after one visit to a sub-path, the game and its links work offline", async (t) => {
  const { host, player, game, open } = await installedGame(t);
  assert.deepEqual(
    host.requests.filter((path) => !path.startsWith(PATH) || path.includes("data-")),
    [],
  );
  host.offline = true;
  await player.page.close();
  const tab = await open(PATH);
  assert.deepEqual(await tab.position(), game);
  await tab.visit(`${PATH}index.html?board=11000000&lang=zh#top`);
  await tab.keys("left");
  assert.equal(await tab.stat("得分"), 4);
});

test("once a game is finished hints work offline, unless the connection saves data", async (t) => {
  for (const saveData of [true, false]) {
    const { host, player } = await installedGame(t);
    await player.visit(PATH + LAST_MOVE_WINS.slice(1));
    await player.page.evaluate(
      (value) => {
        Object.defineProperty(navigator, "connection", { value });
        const post = ServiceWorker.prototype.postMessage;
        ServiceWorker.prototype.postMessage = function (file) {
          window.asked = file;
          post.call(this, file);
        };
      },
      { saveData },
    );
    await player.keys("left");
    await player.gameOver.waitFor();
    assert.equal(await player.page.evaluate(() => window.asked), saveData ? undefined : nameOf(site, "data-4x4"));
    if (saveData) continue;
    await engineIsKept(player);
    host.offline = true;
    await player.visit(`${PATH}?seed=2`);
    await player.hint();
  }
});

test("a host that redirects index.html still works offline", async (t) => {
  const { host, open } = await startSession(t, { serviceWorkers: "allow" });
  host.intercept = (name, response) => name === "index.html" && response.writeHead(308, { location: "/" }).end();
  const player = await open("/?seed=1");
  await player.installed();
  host.offline = true;
  await player.reload();
  assert.equal((await player.board()).length, 16);
});

test("a new version replaces the old one whole, and keeps the saves", async (t) => {
  const { host, player, game } = await installedGame(t);
  const later = laterRelease(site, "two");
  host.sites[PATH] = later;
  assert.equal(await update(player), "activated");
  host.offline = true;
  await player.reload();
  assert.equal(await releaseOf(player), "two");
  assert.deepEqual(await player.position(), game);
  const shell = [...later.keys()]
    .filter((name) => !/^(\.|sw\.|engine\.|data-|licenses|preview)/.test(name))
    .map((name) => PATH + name);
  await eventually(async () => assert.deepEqual((await cachedPaths(player)).sort(), shell.sort()));
});

test("plain visits find an update, and a rollback", async (t) => {
  const { host, player } = await installedGame(t);
  await player.page.addInitScript(() => {
    const { update } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.update = async function () {
      await update.call(this);
      window.looked = this;
    };
  });
  async function visit() {
    await player.reload();
    await player.page.waitForFunction(() => {
      const { installing, waiting, active } = window.looked ?? {};
      return !installing && !waiting && active?.state === "activated";
    });
  }
  await visit();
  for (const [files, release] of [
    [laterRelease(site, "two"), "two"],
    [site, null],
  ]) {
    host.sites[PATH] = files;
    await visit();
    await visit();
    assert.equal(await releaseOf(player), release);
  }
});

test("a half-published version is not installed", async (t) => {
  const { host, player, game } = await installedGame(t);
  for (const [release, spoil] of Object.entries({
    missing: (files) => files.delete(nameOf(files, "worker")),
    stale: (files) => files.set("index.html", site.get("index.html")),
    wrong: (files) => files.set(nameOf(files, "app"), site.get("index.html")),
  })) {
    host.sites[PATH] = laterRelease(site, release);
    spoil(host.sites[PATH]);
    assert.equal(await update(player), "redundant", release);
  }
  host.offline = true;
  await player.reload();
  assert.equal(await releaseOf(player), null);
  assert.deepEqual(await player.position(), game);
});

test("copies on one origin leave each other's caches alone", async (t) => {
  const { host, player } = await installedGame(t, { [PATH]: site, "/": site });
  await player.visit("/");
  await player.installed();
  host.sites["/"] = laterRelease(site, "two");
  await update(player);
  await player.reload();
  await eventually(async () => assert.ok(!(await cachedPaths(player)).includes(`/${nameOf(site, "app")}`)));
  host.offline = true;
  for (const [path, release] of [
    [PATH, null],
    ["/", "two"],
  ]) {
    await player.visit(path);
    assert.equal(await releaseOf(player), release);
    assert.equal((await player.board()).length, 16);
  }
});

test("the engine needs the network once, and then survives going offline and an update", async (t) => {
  const { host, player } = await installedGame(t);
  host.offline = true;
  await player.press("Hint");
  await player.sees("The engine could not be loaded");
  host.offline = false;
  await player.hint();
  await engineIsKept(player);
  host.offline = true;
  await player.reload();
  await player.hint();

  Object.assign(host, { offline: false, sites: { [PATH]: laterRelease(site, "two") } });
  await update(player);
  host.offline = true;
  await player.reload();
  assert.equal(await releaseOf(player), "two");
  await player.hint();
});

test("an engine that was loaded before the service worker started is kept too", async (t) => {
  const { host, open } = await startSession(t, { sites: { [PATH]: site }, serviceWorkers: "allow" });
  const release = host.hold("sw.js");
  const player = await open(`${PATH}?seed=1`);
  await player.hint();
  release();
  await player.installed();
  await engineIsKept(player);
});

test("a tab of the old version keeps its engine and worker after an update", async (t) => {
  const { host, player, open } = await installedGame(t);
  await player.hint();
  await engineIsKept(player);
  await player.reload();
  host.sites[PATH] = laterRelease(site, "two");
  await update(player);
  const newer = await open(PATH);
  assert.equal(await releaseOf(newer), "two");
  await player.hint();
  assert.deepEqual(
    player.page.workers().map((worker) => worker.url()),
    [host.origin + PATH + nameOf(site, "worker")],
  );
});

test("the later part loads by itself even if the service worker's installation fails or never ends", async (t) => {
  for (const spoil of [(response) => response.writeHead(404).end(), () => new Promise(() => {})]) {
    const { host, open } = await startSession(t, { serviceWorkers: "allow" });
    host.intercept = (name, response) => name.startsWith("worker.") && spoil(response);
    const { page } = await open("/?seed=1");
    const loaded = () => performance.getEntriesByType("resource").some(({ name }) => name.includes("/later."));
    await eventually(async () => assert.ok(await page.evaluate(loaded)));
  }
});
