// The course, from a first visit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/audit.js";
import { startSession } from "../support/web-session.js";

test("offline, a step is shown, a slip is explained, and a reminder joins the game", async (t) => {
  const viewport = { width: 320, height: 568 };
  const { host, open } = await startSession(t, { viewport, serviceWorkers: "allow" });
  const player = await open("/?seed=1");
  await player.installed();
  host.offline = true;
  await player.reload();
  const boardInGame = await player.canvas.boundingBox();
  await player.learn("Start");
  await player.sees("✗ The 64 slides out");
  await player.sees("✓ Swipes towards the corner");
  await player.press("Try it");
  await player.sees("Make 64");

  const [board, place] = [await player.board(), await player.canvas.boundingBox()];
  await player.keys("right");
  await player.sees("Swiping right pulls your 32 out of its corner");
  assert.deepEqual([await player.board(), await player.canvas.boundingBox()], [board, place]);
  assert.deepEqual(await violations(player), []);
  await player.keys("left");
  await player.sees("29 moves left");

  await player.press("Back", "Back", "Back");
  await player.sees("Keep your biggest tile in the bottom left corner.");
  assert.deepEqual(await player.canvas.boundingBox(), boardInGame);
});
