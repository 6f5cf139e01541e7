// What the page shows and takes while the app's module is held back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edition } from "../support/edition.js";
import { exportedSite } from "../support/static-host.js";
import { circling, eventually, WebPlayer } from "../support/web-player.js";
import { ANIMATED, PHONE, play, site, startSession } from "../support/web-session.js";

const sites = { "/": site, "/panda/": exportedSite(...edition('saves = "panda"')) };

/** Runs in the page, and notes each different state of the stage's place and pixels, frame by frame. */
function watchStage() {
  window.stages = new Set();
  const look = () => {
    const canvas = document.querySelector("#stage canvas");
    if (canvas) window.stages.add(JSON.stringify(canvas.getBoundingClientRect()) + canvas.toDataURL());
    requestAnimationFrame(look);
  };
  look();
}

/** Opens the page without its module. Resolves to the function that lets the app start. */
async function openEarly({ host }, player, url) {
  const release = host.hold("app.");
  await player.page.goto(url, { waitUntil: "domcontentloaded" });
  await eventually(async () => assert.ok((await colorsOn(player)).length > 1));
  assert.equal(await player.table.count(), 0, "a screen reader must not read a frame that may be stale");
  return () => {
    release();
    return player.started();
  };
}

const colorsOn = (player) =>
  player.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [...new Set(new Uint32Array(data.buffer))];
  });

const groundOf = ({ page }) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

async function assertTakesOverUnseen(session, player, url) {
  const startApp = await openEarly(session, player, url);
  await player.page.evaluate(watchStage);
  const early = await player.page.screenshot();
  await startApp();
  assert.ok(early.equals(await player.page.screenshot()), "the page has changed");
  assert.equal(await player.page.evaluate(() => window.stages.size), 1);
}

test("a returning player sees their own game in their own theme, and nothing moves when the app starts", async (t) => {
  const session = await startSession(t, { ...PHONE, ...ANIMATED });
  const player = await session.open("/?seed=1");
  await player.keys(...circling(12));
  // They leave from another screen.
  await player.press("Menu", "Settings", "Dark");
  await assertTakesOverUnseen(session, player, "/");
  assert.equal(await groundOf(player), "rgb(0, 0, 0)");
});

test("each edition keeps its own frame, which follows the system's theme", async (t) => {
  const session = await startSession(t, { ...PHONE, ...ANIMATED, sites });
  const player = await session.open("/panda/?seed=1&size=5x5");
  await player.keys(...circling(12));
  await player.visit("/?seed=2");
  await player.keys(...circling(5));
  await player.page.emulateMedia({ colorScheme: "dark" });
  await assertTakesOverUnseen(session, player, "/panda/");
  await assertTakesOverUnseen(session, player, "/");
});

test("a first visit sees the edition's empty board where it will be, in its language and theme", async (t) => {
  for (const [url, options, language, columns] of [
    ["/?seed=1", { locale: "zh-CN", colorScheme: "dark" }, "zh-Hans", 4],
    ["/?seed=1", { locale: "fr-FR", viewport: { width: 1440, height: 900 } }, "en", 4],
    ["/panda/?seed=1&size=5x5", {}, "zh-Hans", 5],
  ]) {
    const session = await startSession(t, { ...options, sites });
    const player = new WebPlayer(await session.context.newPage());
    const looks = async () => [
      await player.page.locator("html").getAttribute("lang"),
      await player.page.locator("#stage tr").count(),
      await player.page.title(),
      await player.canvas.boundingBox(),
      await groundOf(player),
    ];
    const startApp = await openEarly(session, player, url);
    const early = await looks();
    assert.deepEqual(early.slice(0, 2), [language, columns]);
    await startApp();
    assert.deepEqual(await looks(), early);
  }
});

test("keys and swipes that come before the app are played in order", async (t) => {
  const act = async (player) => {
    await player.keys("left", "down");
    await player.swipe("right");
    await player.keys("up", "up");
    await player.swipe("left");
    await player.swipe("down");
    await player.keys("right");
  };
  const reference = await play(t, "/?seed=3", PHONE);
  await act(reference);
  const session = await startSession(t, PHONE);
  const player = new WebPlayer(await session.context.newPage());
  const startApp = await openEarly(session, player, "/?seed=3");
  await act(player);
  await startApp();
  assert.ok((await reference.moves()) > 5);
  assert.deepEqual(await player.position(), await reference.position());
});

test("a new player's early keys move tiles, and are not lost to the help page", async (t) => {
  const session = await startSession(t);
  const player = new WebPlayer(await session.context.newPage());
  const startApp = await openEarly(session, player, "/");
  await player.keys(...circling(8));
  await startApp();
  assert.ok((await player.moves()) >= 6);
});

test("a frame that is damaged, or is not of this link or edition, gives way to the empty board", async (t) => {
  const session = await startSession(t, { sites: { ...sites, "/renamed/": exportedSite(...edition()) } });
  const player = new WebPlayer(await session.context.newPage());
  const shown = async (url) => {
    const startApp = await openEarly(session, player, url);
    const picture = await player.picture();
    await startApp();
    return picture;
  };
  const empty = await shown("/?seed=1");
  await player.keys(...circling(12));
  const game = await player.position();
  assert.notEqual(await shown("/"), empty);
  for (const damage of [(it) => it.slice(0, -40), (it) => it.replace('"width"', '"wodth"'), () => "0\nnull"]) {
    await player.page.goto("/icon.svg");
    const damaged = damage(await player.page.evaluate(() => localStorage["tilewise-opening"]));
    await player.page.evaluate((text) => localStorage.setItem("tilewise-opening", text), damaged);
    assert.equal(await shown("/"), empty);
    assert.deepEqual(await player.position(), game);
  }
  assert.equal(await shown("/?seed=2"), empty);
  await openEarly(session, player, "/renamed/");
  assert.equal(await player.page.locator("#stage tr").count(), 5);
});

test("a move writes no frame, and a button of the early frame does nothing", async (t) => {
  const session = await startSession(t);
  const player = await session.open("/?seed=1");
  await player.keys(...circling(12));
  assert.equal(await player.page.evaluate(() => localStorage.getItem("tilewise-opening")), null);
  const [game, undo] = [await player.position(), await player.button("Undo").boundingBox()];
  const startApp = await openEarly(session, player, "/");
  await player.page.mouse.click(undo.x + 10, undo.y + 10);
  await startApp();
  assert.deepEqual(await player.position(), game);
});
