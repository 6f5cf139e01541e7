// Opening the page: from the program's own server, by link, and when the wasm fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/program.js";
import { nameOf } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
import { play, site, startSession } from "../support/web-session.js";

const APP = nameOf(site, "app");

test("tilewise serve gives a game that plays, hints and installs", async (t) => {
  const { url: baseURL } = await serve(t);
  const player = await play(t, "/?seed=1", { baseURL, serviceWorkers: "allow" });
  await player.keys(...circling(8));
  await player.hint();
  await player.installed();
  const { installabilityErrors } = await player.devtools("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.deepEqual((await player.devtools("Page.getAppManifest")).errors, []);
});

test("the first playable board needs only the page and the app's module, once each", async (t) => {
  const session = await startSession(t);
  session.host.hold("later.");
  const player = await session.open("/?seed=1");
  await player.keys(...circling(8));
  assert.ok((await player.moves()) > 0);
  assert.deepEqual(
    session.host.requests.filter((path) => !/icon|manifest|later/.test(path)),
    ["/", `/${APP}`],
  );
});

test("a seed link resumes its game, and no link destroys the game in progress", async (t) => {
  const player = await play(t, "/?seed=7");
  await player.keys(...circling(12));
  const game = await player.position();
  await player.visit("/?board=0000010002103456");
  assert.equal(await player.board(), "0000010002103456");
  await player.sees("Practice");
  await player.visit("/?seed=8");
  await player.visit("/?seed=7&utm_source=chat");
  assert.deepEqual(await player.position(), game);
  await player.visit("/?board=123");
  await player.sees("That link could not be opened");
  assert.deepEqual(await player.position(), game);
});

test("after a new game, a reload does not follow the old link", async (t) => {
  const player = await play(t, "/?seed=7&lang=en");
  await player.keys(...circling(4));
  await player.press("New game", "3×3", "Start");
  await eventually(() => assert.equal(new URL(player.page.url()).search, "?lang=en"));
  await player.reload();
  assert.equal((await player.board()).length, 9);
});

test("a shared link gives a friend the same tiles and the score to beat", async (t) => {
  const player = await play(t, "/games/2048/?seed=9&size=3x4&odds=even", { sites: { "/games/2048/": site } });
  const opening = await player.board();
  await player.keys(...circling(12));
  await player.press("Menu", "Share this game");
  await player.sees("Copied");
  const link = new URL((await player.clipboard()).split(" ").at(-1));
  const friend = await play(t, link.pathname + link.search, { sites: { "/games/2048/": site } });
  assert.equal(await friend.board(), opening);
  await friend.sees(`Score to beat: ${await player.stat("Score")}`);
});

test("the language follows the link, then the setting, then the system", async (t) => {
  const player = await play(t, "/?seed=1", { locale: "zh-CN" });
  const assertSpeaks = async (language, newGame) => {
    await player.button(newGame).waitFor();
    assert.equal(await player.page.locator("html").getAttribute("lang"), language);
  };
  await assertSpeaks("zh-Hans", "新游戏");
  await player.keys(...circling(4));
  await player.press("菜单", "设置", "English", "Close");
  await player.visit("/");
  await assertSpeaks("en", "New game");
  await player.visit("/?lang=zh");
  await assertSpeaks("zh-Hans", "新游戏");
});

test("a module that is missing or cut short is reported, and the save survives", async (t) => {
  const session = await startSession(t);
  const player = await session.open("/?seed=1");
  await player.keys(...circling(12));
  const [game, storage] = [await player.position(), await player.storage()];
  for (const fail of [
    (response) => response.writeHead(404).end(),
    (response) => response.end(site.get(APP).subarray(0, 5000)),
    (response) => response.destroy(),
  ]) {
    session.host.intercept = (name, response) => name === APP && fail(response);
    await player.reload();
    assert.match(await player.page.getByRole("alert").textContent(), /saved games are safe/);
    assert.deepEqual(await player.storage(), storage);
  }
  session.host.intercept = () => false;
  await player.press("Reload");
  await player.table.waitFor();
  assert.deepEqual(await player.position(), game);
});

test("a trap in mid-move is reported, and the save survives", async (t) => {
  const session = await startSession(t);
  await session.context.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (bytes, { host }) => {
      const store_write = () => {
        if (window.trap) throw new WebAssembly.RuntimeError("unreachable");
        return host.store_write();
      };
      return instantiate(bytes, { host: { ...host, store_write } });
    };
  });
  const player = await session.open("/?seed=1");
  await player.keys(...circling(12));
  const game = await player.position();
  await player.page.evaluate(() => Object.assign(window, { trap: true }) && null);
  await player.keys(...circling(4));
  await player.heading("The game could not run").waitFor();
  await player.page.keyboard.press("Enter");
  await player.table.waitFor();
  assert.deepEqual(await player.position(), game);
});
