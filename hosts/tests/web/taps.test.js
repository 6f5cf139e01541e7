// Slips of the hand, reloads, and what a new page does with the scroll and the keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, circling, eventually } from "../support/web-player.js";
import { PHONE, play, startSession } from "../support/web-session.js";

/** The page's clock stands still, so the two taps are a double tap however slow the machine is. */
async function doubleTap(t, url, viewport, steps, name) {
  const session = await startSession(t, { ...PHONE, viewport });
  await session.stopClock();
  const player = await session.open(url);
  await player.press(...steps);
  await session.context.clock.runFor(1000);
  await player.page.evaluate(() => Object.assign(window, { tapsTwice: true, asksForHelp: true }));
  const box = await player.button(name).boundingBox();
  // The very middle lies over the gap between two tools.
  const [x, y] = [box.x + box.width * 0.6, box.y + box.height / 2];
  for (let taps = 0; taps < 2; taps++) await player.page.touchscreen.tap(x, y);
  const beneath = await player.page.evaluate((at) => !!document.elementFromPoint(...at).closest("button"), [x, y]);
  return { player, beneath };
}

test("the second tap of a double tap presses nothing that the first uncovered", async (t) => {
  const covered = [];
  for (const [url, viewport, steps, name] of [
    ["/", { width: 390, height: 844 }, ["Next"], "Play"],
    ["/", { width: 360, height: 640 }, ["Next"], "Play"],
    ["/?seed=1", { width: 360, height: 640 }, ["New game"], "Start"],
  ]) {
    const { player, beneath } = await doubleTap(t, url, viewport, steps, name);
    await player.button("Hint").waitFor();
    assert.equal(await player.dialog.count(), 0, `${name} at ${viewport.width}`);
    covered.push(beneath);
  }
  assert.ok(covered.includes(true), "no case had a button beneath, so none tested anything");
});

test("a tap on Redo that drifts 11 px is a tap", async (t) => {
  const player = await play(t, "/?seed=1", PHONE);
  await player.keys(...circling(12));
  const moves = await player.moves();
  await player.press("Undo", "Undo", "Undo");
  const { x, y } = centreOf(await player.button("Redo").boundingBox());
  await player.swipe("right", { x, y }, 11);
  await eventually(async () => assert.equal(await player.moves(), moves - 2));
  await player.page.keyboard.press("Control+Shift+Z");
  await player.press("Redo");
  assert.equal(await player.moves(), moves);
});

test("after a click on New game and Start, Space does nothing", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.press("New game", "Start");
  await player.keys(...circling(8));
  const position = await player.position();
  await player.page.keyboard.press("Space");
  assert.equal(await player.dialog.count(), 0);
  await player.page.keyboard.press("Space");
  assert.deepEqual(await player.position(), position);
});

test("a page that has just opened scrolls with Down and PageDown", async (t) => {
  const player = await play(t, "/?seed=1", { viewport: { width: 320, height: 400 } });
  await player.press("Menu", "Settings", "Import and backup");
  let last = 0;
  for (const key of ["ArrowDown", "PageDown"]) {
    await player.page.keyboard.press(key);
    const top = await player.page.locator("#body").evaluate((body) => body.scrollTop);
    assert.ok(top > last, key);
    last = top;
  }
});

test("a reload keeps the page, its board and the way back, and a new visit starts afresh", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(12));
  const own = await player.position();
  await player.practice("Edit the board");
  await player.page.getByRole("textbox").fill("1230000000000007");
  await player.press("Load code", "Play from here");
  await player.reload();
  await player.button("Back to the set-up").waitFor();
  await player.page.goBack();
  await player.heading("Practice").waitFor();
  await player.reload();
  await player.heading("Practice").waitFor();
  assert.equal(await player.board(), "1230000000000007");
  await player.visit("/");
  assert.deepEqual(await player.position(), own);
});
