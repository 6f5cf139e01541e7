// The play screen at every size, pixel ratio and theme.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAST_MOVE_WINS } from "../support/known-games.js";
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
  const parts = player.page.locator("#stage canvas, h1, [role=group], button:not(.assistive)");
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

const PHONES = [
  [320, 568],
  [360, 640],
  [375, 667],
  [390, 664],
  [844, 390],
];

/** Each part lies whole within the window, is what a finger at its corners and middle would touch, and meets no other. */
async function assertAllInView(player, selector, least) {
  const { width, height } = player.page.viewportSize();
  await eventually(async () => {
    const parts = await player.page.locator(selector).evaluateAll((all) =>
      all.map((part) => {
        const box = part.getBoundingClientRect();
        const isOnTop = (share) =>
          part.contains(document.elementFromPoint(box.left + box.width * share, box.top + box.height * share));
        return { name: part.textContent, isBare: [0.15, 0.5, 0.85].every(isOnTop), ...box.toJSON() };
      }),
    );
    assert.ok(parts.length >= least, `only ${parts.length} parts`);
    for (const part of parts) {
      const what = `${width}x${height}: ${JSON.stringify(part)}`;
      assert.ok(part.isBare && part.left >= 0 && part.top >= 0 && part.right <= width && part.bottom <= height, what);
      assert.ok(!parts.some((other) => other !== part && overlap(part, other)), what);
    }
  });
}

const PLAY_PARTS = "#stage .picture, .stat, #header button, #body button:not(.assistive)";

for (const language of ["en", "zh"]) {
  test(`a hint's sentence and its four ratings are both in view on every phone, in ${language}`, async (t) => {
    const player = await play(t, `/?seed=3&lang=${language}`);
    await player.keys(...circling(60));
    await player.page.locator("[data-id=hint]").click();
    await player.page.locator(".meter.strong").waitFor();
    for (const [width, height] of PHONES) {
      await player.page.setViewportSize({ width, height });
      await assertAllInView(player, `${PLAY_PARTS}, .notice, .meter`, 13);
    }
  });
}

test("the board stays where it is when a hint comes", async (t) => {
  const player = await play(t, "/?seed=3", { viewport: { width: 320, height: 568 } });
  const before = await player.canvas.boundingBox();
  await player.hint();
  assert.deepEqual(await player.canvas.boundingBox(), before);
});

test("the result card leaves the final board in view, with six controls at most", async (t) => {
  const player = await play(t, LAST_MOVE_WINS);
  await player.keys("left");
  await player.button("Play again").click({ trial: true });
  for (const [width, height] of [...PHONES, [568, 320], [390, 844], [1440, 900]]) {
    await player.page.setViewportSize({ width, height });
    await assertAllInView(player, `${PLAY_PARTS}, .panel`, 9);
    assert.ok((await player.canvas.boundingBox()).width >= 240);
  }
  assert.ok((await player.page.locator("main > :not(#aside) button:not(.assistive)").count()) <= 6);
});

test("a message covers nothing on the play screen, in a dialog, or on a page that scrolls", async (t) => {
  const player = await play(t, "/?seed=x");
  await player.page.keyboard.press("Escape");
  for (const [presses, parts, least] of [
    [[], PLAY_PARTS, 9],
    [["Menu"], "dialog > div:first-child", 2],
    [["Statistics"], "#header, #body", 3],
  ]) {
    await player.press(...presses);
    for (const [width, height] of [...VIEWPORTS, ...PHONES, [1440, 900]]) {
      await player.page.setViewportSize({ width, height });
      await assertAllInView(player, `${parts}, .notice`, least);
    }
  }
});

test("a seven-digit score moves nothing, and fits its box", async (t) => {
  const player = await play(t, "/?board=jj00000000000000", { viewport: { width: 320, height: 568 } });
  const places = async () => (await boxes(player)).map(({ name, ...box }) => box);
  const before = await places();
  await player.keys("left");
  assert.equal(await player.stat("Score"), 1048576);
  assert.deepEqual(await places(), before);
  const figure = player.page.getByRole("group", { name: "Score" }).locator("b");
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
