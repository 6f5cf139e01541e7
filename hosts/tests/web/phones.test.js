// The ways in which phones' browsers differ, as far as Chromium can be made to show them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling, eventually } from "../support/web-player.js";
import { PHONE, play, site, startSession } from "../support/web-session.js";

const ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile";

test("without dvh, the board has the same size, also after a turn", async (t) => {
  const older = new Map(site).set("index.html", site.get("index.html").toString().replaceAll("dvh", "zzz"));
  const boxes = [];
  for (const files of [site, older]) {
    const player = await play(t, "/?seed=1", {
      ...PHONE,
      viewport: { width: 360, height: 520 },
      sites: { "/": files },
    });
    const upright = await player.canvas.boundingBox();
    await player.page.setViewportSize({ width: 844, height: 320 });
    await eventually(async () => assert.equal((await player.canvas.boundingBox()).height, 304));
    boxes.push(upright);
  }
  assert.equal(boxes[0].width, 292);
  assert.deepEqual(boxes[1], boxes[0]);
});

for (const [lack, remove] of Object.entries({
  dialogs: () => delete window.HTMLDialogElement,
  WebAssembly: () => delete window.WebAssembly,
  "aspect-ratio": () => Object.assign(CSS, { supports: () => false }),
})) {
  test(`a browser without ${lack} is told which are new enough`, async (t) => {
    const { context } = await startSession(t);
    await context.addInitScript(remove);
    const page = await context.newPage();
    await page.goto("/");
    assert.match(await page.getByRole("alert").textContent(), /Chrome 90, Firefox 102, Safari 15\.4 or later.*浏览器/s);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });
}

/** Runs in the page. */
function hand([way, texts]) {
  const files = new DataTransfer();
  for (const text of texts) files.items.add(new File([text], "backup.txt"));
  dispatchEvent(
    way === "drop" ? new DragEvent(way, { dataTransfer: files }) : new ClipboardEvent(way, { clipboardData: files }),
  );
}

test("every file is opened, whether dropped, pasted, or picked by an input that is in the document", async (t) => {
  const player = await play(t, "/?seed=1");
  async function startAfresh(seed) {
    // The game saves as it leaves, so storage is emptied from a page without it.
    await player.page.goto("/icon.svg");
    await player.page.evaluate(() => localStorage.clear());
    await player.visit(`/?seed=${seed}`);
  }
  const files = [];
  for (const seed of [1, 2]) {
    await startAfresh(seed);
    await player.keys(...circling(8));
    await player.press("Menu", "Settings", "Import and backup");
    files.push({ ...(await player.download("Save a backup")), mimeType: "text/plain" });
  }
  async function pick() {
    const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Choose a file")]);
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles(files);
    assert.equal(await chooser.element().inputValue(), "", "so that the same files can be picked again");
  }
  for (const way of ["pick", "drop", "paste"]) {
    await startAfresh(3);
    await player.press("Menu", "Settings", "Import and backup");
    await (way === "pick" ? pick() : player.page.evaluate(hand, [way, files.map(({ buffer }) => `${buffer}`)]));
    await player.sees("Restored");
    await player.press("Back", "Menu", "History");
    await eventually(async () => assert.equal(await player.games.count(), 2, way));
  }
});

test("WeChat's own browser is offered text, and no download", async (t) => {
  const player = await play(t, "/?seed=1", { userAgent: `${ANDROID} MicroMessenger/8.0.50` });
  await player.keys(...circling(8));
  await player.press("Menu", "Settings", "Import and backup", "Copy as text");
  await player.sees("Copied");
  assert.equal(await player.button("Save a backup").count(), 0);
});

test("leaving warns for as long as there are moves that storage has not taken", async (t) => {
  const player = await play(t, "/?seed=1");
  const isHeldBack = () => player.page.evaluate(() => !!onbeforeunload);
  await player.keys(...circling(4));
  assert.equal(await isHeldBack(), false);
  await player.page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.keys(...circling(4));
  const asked = player.page.waitForEvent("dialog");
  await player.page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
  await player.page.evaluate(() => Object.assign(Storage.prototype, { setItem }) && null);
  await player.keys(...circling(4));
  assert.equal(await isHeldBack(), false);
});
