// A site that was exported with a publisher's file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edition, NAME, NOTICE } from "../support/edition.js";
import { exportedSite } from "../support/static-host.js";
import { circling } from "../support/web-player.js";
import { site, startSession } from "../support/web-session.js";

const panda = exportedSite(...edition('saves = "panda"\nurl = "https://example.com/panda"'));

test("it has its own name, defaults, colours and notices, all as text, and works offline", async (t) => {
  const { host, open } = await startSession(t, { sites: { "/": panda }, serviceWorkers: "allow" });
  const player = await open("/");
  await player.installed();
  host.close();
  await player.reload();
  await player.press("跳过");
  assert.deepEqual([await player.page.title(), (await player.board()).length], ["熊猫 2048", 25]);
  const fill = await player.button("新游戏").evaluate((button) => getComputedStyle(button).backgroundColor);
  assert.equal(fill, "rgb(28, 95, 176)");
  assert.equal(await player.page.locator("meta[property='og:description']").getAttribute("content"), NAME);

  await player.press("菜单");
  assert.ok((await player.dialog.textContent()).includes(NOTICE));
  await player.press("设置", "English", "Close", "Menu", "Share this game");
  assert.equal(await player.page.title(), NAME);
  await player.sees("Copied");
  assert.match(await player.clipboard(), / https:\/\/example\.com\/panda\/\?seed=\d+&size=5x5&odds=even$/);
});

test("two games on one origin keep their saves apart, and the default's stay where they were", async (t) => {
  const { open } = await startSession(t, { sites: { "/panda/": panda, "/": site } });
  const [plain, other] = [await open("/?seed=1"), await open("/panda/?seed=2&lang=en")];
  await plain.keys(...circling(12));
  await other.keys(...circling(30));
  for (const player of [plain, other]) {
    await player.reload();
    assert.equal(await player.stat("Best"), await player.stat("Score"));
    await player.press("Menu", "History");
    assert.equal(await player.games.count(), 1);
  }
  const keys = Object.keys(await plain.storage());
  assert.ok(keys.includes("tilewise/current") && keys.includes("panda:tilewise/current"));
});
