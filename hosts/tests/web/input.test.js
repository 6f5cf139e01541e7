// Keys, fingers and the mouse, and what is drawn in between.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame, LAST_MOVE_WINS } from "../support/known-games.js";
import { centreOf, circling, eventually } from "../support/web-player.js";
import { ANIMATED, PHONE, play, startSession } from "../support/web-session.js";

/** One 1024 in the middle of 5x5, so its place shows which move was made. */
const LONE_TILE = `/?board=${"0".repeat(12)}a${"0".repeat(12)}`;
const PLACES = { 12: "none", 2: "up", 14: "right", 22: "down", 10: "left" };

/** The one move made since the start, which is then undone. */
async function takeMove(player) {
  const move = PLACES[(await player.board()).indexOf("a")];
  if (move !== "none") {
    assert.equal(await player.moves(), 1);
    await player.page.keyboard.press("Backspace");
  }
  return move;
}

test("no key is lost in a burst of 200", async (t) => {
  const { link, end } = circledGame("6x6");
  const player = await play(t, link, ANIMATED);
  await player.burst(circling(200));
  assert.deepEqual([await player.position(), await player.moves()], [end, 200]);
});

test("WASD and HJKL go by the key's place, and no letter or shortcut does anything else", async (t) => {
  const player = await play(t, LONE_TILE);
  const type = (key, code) => player.devtools("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code });
  for (const [key, code, move] of [
    ["z", "KeyW", "up"],
    ["r", "KeyS", "down"],
    ["A", "KeyA", "left"],
    ["в", "KeyD", "right"],
    ["h", "KeyH", "left"],
    ["j", "KeyJ", "down"],
    ["k", "KeyK", "up"],
    ["l", "KeyL", "right"],
    ["w", "KeyZ", "none"],
  ]) {
    await type(key, code);
    assert.equal(await takeMove(player), move, key);
  }
  await player.keys("up");
  const board = await player.board();
  for (const letter of "bcefgimnopqrtuvxyz") await player.page.keyboard.press(letter);
  await player.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  for (const modifier of ["Control", "Alt", "Meta"]) await player.page.keyboard.press(`${modifier}+ArrowDown`);
  assert.equal(await player.board(), board);
  await player.keys("left");
  assert.deepEqual(await player.page.evaluate(() => window.taken), ["ArrowLeft"]);
});

test("a swipe moves from a grid line, off the board or a button, and never scrolls", async (t) => {
  const player = await play(t, LONE_TILE, PHONE);
  const board = await player.canvas.boundingBox();
  const starts = [
    { x: board.x + board.width * 0.402, y: board.y + board.height * 0.402 },
    { x: 195, y: 90 },
    { x: 195, y: 760 },
    centreOf(await player.button("New game").boundingBox()),
  ];
  for (const start of starts) {
    for (const direction of ["down", "up", "left"]) {
      await player.swipe(direction, start, 80);
      assert.equal(await takeMove(player), direction);
    }
  }
  assert.equal(await player.dialog.count(), 0);
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.pageTop]), [0, 0]);
  assert.deepEqual(await player.canvas.boundingBox(), board);
});

test("a swipe fires before the finger lifts, and only once", async (t) => {
  const player = await play(t, LONE_TILE, PHONE);
  await player.touch("Start", { x: 200, y: 400 });
  await player.touch("Move", { x: 250, y: 410 });
  await eventually(async () => assert.equal(await player.moves(), 1));
  await player.touch("Move", { x: 250, y: 600 });
  await player.touch("End");
  assert.equal(await takeMove(player), "right");
});

test("a short, cancelled or two-finger touch makes no move", async (t) => {
  const player = await play(t, LONE_TILE, PHONE);
  await player.swipe("left", undefined, 9);
  await player.touch("Start", { x: 200, y: 400 });
  await player.touch("Cancel");
  await player.touch("Start", { x: 100, y: 400 }, { x: 200, y: 400 });
  await player.touch("Move", { x: 100, y: 480 }, { x: 200, y: 480 });
  await player.touch("End");
  assert.equal(await takeMove(player), "none");
  await player.swipe("left");
  assert.equal(await takeMove(player), "left");
});

test("a mouse drag moves, and does not press the button that it starts and ends on", async (t) => {
  const player = await play(t, LONE_TILE);
  const { x, y } = centreOf(await player.button("New game").boundingBox());
  for (const [button, move] of [
    ["left", "left"],
    ["middle", "none"],
  ]) {
    await player.page.mouse.move(x + 15, y);
    await player.page.mouse.down({ button });
    await player.page.mouse.move(x - 15, y, { steps: 3 });
    await player.page.mouse.up({ button });
    assert.equal(await player.dialog.count(), 0);
    assert.equal(await takeMove(player), move);
  }
});

for (const [preference, options, isAnimated] of [
  ["slides over time", ANIMATED, true],
  ["jumps, with reduced motion", {}, false],
]) {
  test(`a tile ${preference}`, async (t) => {
    const session = await startSession(t, options);
    await session.stopClock();
    const player = await session.open(LONE_TILE);
    await session.context.clock.runFor(1000);
    await player.keys("left");
    const pictures = new Set();
    for (const wait of [0, 32, 32, 1000]) {
      await session.context.clock.runFor(wait);
      pictures.add(await player.picture());
    }
    assert.equal(pictures.size, isAnimated ? 4 : 1);
  });
}

test("nothing is scheduled while nothing moves", async (t) => {
  const session = await startSession(t, ANIMATED);
  await session.stopClock();
  const player = await session.open("/");
  const assertRests = async (act) => {
    await player.page.evaluate(() => {
      window.requests = 0;
      window.originals ??= { requestAnimationFrame, setTimeout, setInterval };
      for (const [name, original] of Object.entries(window.originals)) {
        window[name] = (...args) => ++window.requests && original(...args);
      }
    });
    const requests = () => player.page.evaluate(() => window.requests);
    await act();
    // The help's lesson and a message are the longest things that pass by themselves.
    for (let second = 0; second < 12; second++) await session.context.clock.fastForward(1000);
    const settled = await requests();
    assert.ok(settled > 0, "the count sees the animation");
    await session.context.clock.runFor(60_000);
    assert.equal(await requests(), settled);
  };
  await assertRests(() => player.keys("right"));
  await assertRests(() => player.press("Play").then(() => player.keys(...circling(8))));
  await player.visit(LAST_MOVE_WINS);
  await assertRests(() => player.keys("left"));
});
