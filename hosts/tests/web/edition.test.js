// A site that was exported with a publisher's file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edition, NAME, NOTICE, spaceEdition } from "../support/edition.js";
import { exportedSite } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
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
  const fill = await player.button("教练").evaluate((button) => getComputedStyle(button).backgroundColor);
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

test("a space edition has its own ground, labels and pictures, offline too, and links to its privacy page", async (t) => {
  const sites = { "/": exportedSite(...spaceEdition()) };
  const { host, open } = await startSession(t, { sites, serviceWorkers: "allow" });
  const player = await open("/?board=12b0000000000000");
  await player.installed();
  host.close();
  await player.reload();
  const ground = await player.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  assert.equal(ground, "rgb(10, 15, 44)");
  assert.doesNotMatch(await player.page.locator("#header").textContent(), /2048/);

  // Both pictures are the game's icon. The tile shows its sky, and the scenery its foot.
  const shows = (canvas, color) => {
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels.some((_, at) => at % 4 === 0 && color.every((it, by) => Math.abs(pixels[at + by] - it) < 3));
  };
  await eventually(async () => assert.ok(await player.canvas.evaluate(shows, [234, 243, 241])));
  await eventually(async () => assert.ok(await player.page.locator("#scenery canvas").evaluate(shows, [11, 24, 48])));
  await player.press("Menu");
  assert.equal(
    await player.page.getByRole("link", { name: "Privacy" }).getAttribute("href"),
    "https://example.com/p?a=1",
  );
});
