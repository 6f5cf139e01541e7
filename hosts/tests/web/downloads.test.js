// Downloads that are wrong, stalled or gone, on their way and in each cache.

import assert from "node:assert/strict";
import { test } from "node:test";
import { laterRelease, nameOf } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
import { site, startSession } from "../support/web-session.js";

const ASSETS = ["app", "later", "engine-simd", "worker", "data-4x4"].map((stem) => nameOf(site, stem));
const DATA = nameOf(site, "data-4x4");
const FOR_EVER = { "cache-control": "max-age=31536000, immutable" };

const SIGN_IN = "<!doctype html><title>Sign in to the Wi-Fi</title>";

const halve = (bytes) => bytes.subarray(0, bytes.length >> 1);
const flipBit = (bytes) => Buffer.from(bytes).fill(bytes.at(-2) ^ 1, bytes.length - 2, bytes.length - 1);
const fetchesOf = (host, name) => host.requests.filter((path) => path === `/${name}`).length;

async function useEveryAsset(player) {
  await player.hint();
  assert.equal(player.page.workers().length, 1);
  await player.press("Menu", "History");
  await player.heading("History").waitFor();
}

for (const [fault, spoil, hasDigest] of [
  ["one wrong bit", flipBit, true],
  ["half the file, on plain HTTP", halve, false],
]) {
  test(`a bad copy that may be cached for ever is fetched afresh: ${fault}`, async (t) => {
    const { host, context, open } = await startSession(t);
    if (!hasDigest) await context.addInitScript(() => delete Crypto.prototype.subtle);
    // Without a digest nothing can judge the worker's script, and the engine can do without it.
    const spoiled = ASSETS.filter((name) => hasDigest || !name.endsWith(".js"));
    host.intercept = (name, response) => {
      if (!spoiled.includes(name)) return false;
      return response.writeHead(200, FOR_EVER).end(fetchesOf(host, name) > 1 ? site.get(name) : spoil(site.get(name)));
    };
    await useEveryAsset(await open("/?seed=1"));
    for (const name of spoiled) assert.equal(fetchesOf(host, name), 2, name);
  });
}

test("a sign-in page that lasts is not taken for an update, is not kept, and does not outlive a reload", async (t) => {
  const { host, open } = await startSession(t, { serviceWorkers: "allow" });
  const player = await open("/?seed=1");
  await player.installed();
  host.intercept = (_, response) => response.writeHead(200, FOR_EVER).end(SIGN_IN);
  await player.press("Hint");
  await player.sees("The engine could not be loaded");
  assert.equal(await player.page.evaluate(async (name) => !!(await caches.match(name)), DATA), false);
  host.intercept = () => false;
  await player.reload();
  await player.hint();
});

test("bad copies in the service worker's caches are replaced, and the game works offline again", async (t) => {
  const { host, open } = await startSession(t, { serviceWorkers: "allow" });
  const player = await open("/?seed=1");
  await player.installed();
  await player.page.evaluate(async (names) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const name of names) await cache.put(name, new Response("Sign in"));
  }, ASSETS);
  await player.reload();
  await useEveryAsset(player);
  const keptSizes = (names) => Promise.all(names.map(async (it) => (await (await caches.match(it))?.blob())?.size));
  await eventually(async () =>
    assert.deepEqual(
      await player.page.evaluate(keptSizes, ASSETS),
      ASSETS.map((name) => site.get(name).length),
    ),
  );
  host.offline = true;
  await player.visit("/?seed=1");
  await useEveryAsset(player);
});

for (const serviceWorkers of ["block", "allow"]) {
  test(`a stalled download is given up, and Hint asks again (service workers: ${serviceWorkers})`, async (t) => {
    const { host, context, open } = await startSession(t, { serviceWorkers });
    await context.clock.install();
    const player = await open("/?seed=1");
    if (serviceWorkers === "allow") await player.installed();
    const bytes = site.get(DATA);
    host.intercept = (name, response) => {
      if (name === DATA) response.writeHead(200, FOR_EVER).write(bytes.subarray(0, bytes.length * 0.345));
      return name === DATA;
    };
    await player.press("Hint");
    await player.page.getByRole("meter").getByText("34%").waitFor();
    await eventually(async () => {
      await context.clock.fastForward(21_000);
      assert.equal(await player.page.getByRole("meter").count(), 0);
    });
    await player.sees("The engine could not be loaded");
    host.intercept = () => false;
    await player.hint();
  });
}

/** The whole site is replaced, by a host that answers for a missing file with `missing`. */
function publish(host, stems, missing) {
  const later = laterRelease(site, "two", stems);
  host.sites["/"] = later;
  host.intercept = (name, response) => name !== "" && !later.has(name) && missing(response, later);
}

for (const [stem, serviceWorkers, missing] of [
  ["engine-simd", "block", (response) => response.writeHead(404).end()],
  ["data-4x4", "allow", (response, later) => response.end(later.get("index.html"))],
]) {
  test(`an old tab whose ${stem} is gone offers a reload into the new version`, async (t) => {
    const { host, open } = await startSession(t, { serviceWorkers });
    const player = await open("/?seed=1");
    if (serviceWorkers === "allow") await player.installed();
    await player.keys(...circling(8));
    const game = await player.position();
    publish(host, [stem], missing);
    await player.press("Hint");
    await player.button("Reload").click();
    await player.page.locator("html[data-release=two] table").waitFor();
    assert.deepEqual(await player.position(), game);
  });
}

test("an old tab whose later part is gone offers a reload too", async (t) => {
  const { host, open } = await startSession(t);
  host.intercept = (name, response) => name.startsWith("later.") && response.writeHead(404).end();
  const player = await open("/?seed=1");
  await player.page.waitForLoadState("networkidle");
  publish(host, ["later"], (response) => response.writeHead(404).end());
  await player.press("Menu");
  await player.button("Reload").click();
  await player.page.locator("html[data-release=two] table").waitFor();
  await player.press("Menu", "History");
  await player.heading("History").waitFor();
});
