// The play screen at every size, pixel ratio and theme.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling, eventually } from "../support/web-player.js";
import { play } from "../support/web-session.js";

const VIEWPORTS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [1366, 650],
  [2560, 1440],
];

/** The boxes of the board, the figures and the buttons that are meant to be seen. */
function boxes(player) {
  const parts = player.page.locator("canvas, h1, [role=group], button:not(.assistive)");
  return parts.evaluateAll((all) =>
    all.map((part) => ({ name: part.textContent, tag: part.localName, ...part.getBoundingClientRect().toJSON() })),
  );
}

const overlap = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;

for (const [width, height] of VIEWPORTS) {
  test(`the whole board and every control fit ${width}x${height}`, async (t) => {
    const player = await play(t, "/", { viewport: { width, height } });
    for (const [rows, columns, language] of [
      [4, 4, "en"],
      [4, 4, "zh"],
      [2, 4, "en"],
      [3, 4, "zh"],
      [6, 6, "en"],
    ]) {
      await player.visit(`/?seed=1&size=${rows}x${columns}&lang=${language}`);
      const all = await boxes(player);
      for (const box of all) {
        const what = `${rows}x${columns} ${language}: ${JSON.stringify(box)}`;
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, what);
        assert.ok(box.tag !== "button" || Math.min(box.width, box.height) >= 44, what);
        assert.deepEqual(
          all.filter((other) => other !== box && overlap(box, other)),
          [],
          what,
        );
      }
      const board = all.find(({ tag }) => tag === "canvas");
      assert.ok(board.width >= Math.min(width, height) / 2.5, "the board is not tiny");
      assert.ok(height !== 320 || board.width >= 290, "a small phone on its side gives the board its height");
      assert.ok(Math.abs(board.width / board.height / (columns / rows) - 1) < 0.05, "the cells are square");
      const size = await player.page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.deepEqual(size, [width, height]);
    }
  });
}

test("a message covers no button or score of the play screen", async (t) => {
  const player = await play(t, "/?seed=x");
  await player.page.keyboard.press("Escape");
  for (const [width, height] of [...VIEWPORTS, [360, 640], [375, 667], [360, 740], [667, 375], [1440, 900]]) {
    await player.page.setViewportSize({ width, height });
    const notice = await player.page.locator("aside").evaluate((it) => it.getBoundingClientRect().toJSON());
    const buttons = (await boxes(player)).filter(({ tag, name }) => ["button", "div"].includes(tag) && name);
    assert.ok(buttons.length >= 8);
    assert.deepEqual(
      buttons.filter((button) => overlap(button, notice)),
      [],
      `${width}x${height}`,
    );
  }
});

test("a seven-digit score moves nothing, and fits its box", async (t) => {
  const player = await play(t, "/?board=jj00000000000000", { viewport: { width: 320, height: 568 } });
  const places = async () => (await boxes(player)).map(({ name, ...box }) => box);
  const before = await places();
  await player.keys("left");
  assert.equal(await player.stat("Score"), 1048576);
  assert.deepEqual(await places(), before);
  const figure = player.page.getByRole("group", { name: "Score" }).getByText("1048576");
  assert.ok(await figure.evaluate((it) => it.scrollWidth <= it.clientWidth));
});

test("the canvas has a pixel for each of the screen's, also after a turn of the phone", async (t) => {
  const player = await play(t, "/?seed=1", { deviceScaleFactor: 3 });
  await player.keys(...circling(4));
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await player.page.setViewportSize(viewport);
    await eventually(async () => {
      const [pixels, width, alpha] = await player.canvas.evaluate((canvas) => [
        canvas.width,
        canvas.getBoundingClientRect().width,
        canvas.getContext("2d").getImageData(canvas.width * 0.9, canvas.height * 0.9, 1, 1).data[3],
      ]);
      assert.deepEqual([pixels, alpha], [Math.round(width * 3), 255]);
    });
  }
});

test("the theme follows the system until one is chosen, and dark is black", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(4));
  const isBlack = () =>
    player.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor === "rgb(0, 0, 0)");
  assert.equal(await isBlack(), false);
  await player.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.equal(await isBlack(), true));
  await player.press("Menu", "Settings", "Light", "Close");
  await player.visit("/");
  assert.equal(await isBlack(), false);
});
