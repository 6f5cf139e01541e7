// Times, the live timer, long replays, and practice against the real engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/audit.js";
import { circledGame } from "../support/known-games.js";
import { circling } from "../support/web-player.js";
import { play, startSession } from "../support/web-session.js";

test("the live timer runs between moves, and the replay knows how long a move took", async (t) => {
  const { context, open, stopClock } = await startSession(t);
  await stopClock();
  const player = await open("/?seed=1");
  await player.press("Menu", "Settings");
  await player.choose("Live timer", "Show");
  await player.press("Close");
  await player.keys("left", "down", "right");
  await context.clock.runFor(7100);
  await player.sees(/moves? · 0:07/);
  await player.keys("left");
  await player.reload();
  await player.press("Menu", "History");
  await player.games.click();
  await player.press("Replay", "Previous move");
  await player.sees(/this\smove\s7\.[01]\ss/);
});

test("a replay's chart is pressed, and the engine compares the directions there", async (t) => {
  const player = await play(t, circledGame("4x4").link);
  await player.burst(circling(1000));
  await player.button("Play again").click({ trial: true });
  await player.press("Menu", "History");
  await player.games.click();
  await player.press("Replay");
  const bar = player.page.getByRole("button", { name: /^Go to move/ }).nth(12);
  const number = (await bar.getAttribute("aria-label")).replace("Go to move ", "");
  await bar.click();
  await player.page.getByRole("heading", { name: `Move ${number}:` }).waitFor();
  await player.press("Compare moves");
  await player.page.getByRole("meter").getByText("Best").waitFor();
  await player.press("Play", "50×");
  await player.heading("Final position").waitFor();
});

test("History is filtered, and its filters are accessible", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(4));
  await player.visit("/?seed=1&size=3x3");
  await player.keys(...circling(4));
  await player.press("Menu", "History", "Sort and filter", "4×4");
  assert.equal(await player.games.count(), 1);
  assert.deepEqual(await violations(player), []);
});

test("the engine's chance of a goal is measured, and attempts are tallied", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.practice("Positions");
  await player.dialog.getByRole("button", { name: /The last merge on 3×3/ }).click();
  await player.sees(/the engine makes it \d+–\d+%/);
  await player.press("Play from here");
  await player.keys("left");
  await player.sees("Goal 512");
  await player.press("Start again");
  assert.equal(await player.board(), "876345110");
  await player.press("Back to the set-up");
  await player.sees("0 of 1 made");
});
