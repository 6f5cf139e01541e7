// Sound, the shared picture, the cards beside the board, and the day's puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling, DIRECTIONS, eventually } from "../support/web-player.js";
import { PHONE, play, startSession } from "../support/web-session.js";

const sizeOfPng = (bytes) => [bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

test("a merge is heard only once sound is on", async (t) => {
  const session = await startSession(t);
  await session.context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (at) {
      pitches.push(this.frequency.value);
      start.call(this, at);
    };
  });
  const player = await session.open("/?board=3333000000009000");
  await player.keys("left");
  await player.press("Menu", "History", "Back");
  assert.deepEqual(await player.page.evaluate(() => pitches), []);
  await player.press("Menu", "Settings");
  await player.choose("Sound", "On");
  await player.press("Close");
  await eventually(async () => assert.equal((await player.page.evaluate(() => pitches)).length, 1));
  await player.keys("left");
  await eventually(async () => assert.deepEqual(await player.page.evaluate(() => pitches), [524, 392, 440]));
});

test("on a desktop, sharing copies the link and saves a picture", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(12));
  await player.press("Menu", "Share this game");
  await player.dialog.getByRole("img", { name: /picture of the board/ }).waitFor();
  assert.match(await player.clipboard(), /\?seed=1&/);
  assert.deepEqual(sizeOfPng((await player.download("Save picture")).buffer), ["PNG", 1000, 800]);
});

test("a phone's share sheet gets the picture and the link, or the link if it takes no files", async (t) => {
  for (const takesFiles of [true, false]) {
    const player = await play(t, "/?seed=1", PHONE);
    await player.page.evaluate((answer) => {
      navigator.canShare = () => answer;
      navigator.share = async ({ text, url = text, files = [] }) => {
        window.shared = [url.includes("?seed=1&"), files.map(({ type, size }) => size > 5000 && type)];
      };
    }, takesFiles);
    await player.press("Menu", "Share this game");
    const expected = [true, takesFiles ? ["image/png"] : []];
    await eventually(async () => assert.deepEqual(await player.page.evaluate(() => window.shared), expected));
  }
});

test("a desktop shows recent games and the pace clear of the board, and a phone does not", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(12));
  await player.press("New game", "Start");
  const games = player.page.getByRole("button", { name: /Score \d/ });
  assert.equal(await games.count(), 0);
  for (const [width, height] of [
    [1440, 900],
    [1366, 650],
    [1280, 720],
    [2560, 1440],
  ]) {
    await player.page.setViewportSize({ width, height });
    await games.waitFor();
    await eventually(async () => {
      const boxes = await player.page
        .locator("#aside > *, #stage, #header, #body > .row")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      for (const one of boxes) {
        assert.ok(one.left >= 0 && one.right <= width && one.width > 0);
        const crosses = (it) =>
          it !== one && it.left < one.right && it.right > one.left && it.top < one.bottom && it.bottom > one.top;
        assert.deepEqual(boxes.filter(crosses), []);
      }
    });
  }
});

test("the day's puzzle is the same for two players, and has one right answer", async (t) => {
  const open = async () => {
    const session = await startSession(t);
    await session.context.clock.setFixedTime("2030-06-15T12:00:00Z");
    const player = await session.open("/?seed=1");
    await player.press("Menu", "Daily challenge");
    await player.page.getByRole("button", { name: "Daily puzzle" }).click();
    await player.sees("Swipe the best move");
    return player;
  };
  const [player, other] = [await open(), await open()];
  assert.equal(await player.board(), await other.board());
  await other.press("Show answer");
  const answer = (await other.page.getByRole("heading", { name: "The answer:" }).textContent())
    .split(" ")
    .at(-1)
    .toLowerCase();
  for (const direction of DIRECTIONS.filter((it) => it !== answer)) {
    await player.keys(direction);
    assert.equal(await player.page.getByRole("heading", { name: "✓" }).count(), 0);
    await player.page.keyboard.press("Backspace");
  }
  await player.keys(answer);
  await player.sees("✓ Correct");
});
