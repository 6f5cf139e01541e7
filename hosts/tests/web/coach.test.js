// The real coach, from a first game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame } from "../support/known-games.js";
import { tilewise } from "../support/program.js";
import { circling, DIRECTIONS } from "../support/web-player.js";
import { PHONE, play, startSession } from "../support/web-session.js";

const { link } = circledGame("4x4");
/** Right ends the game, and left sets off a chain of merges. */
const NEARLY_LOST = "2212352147525678";

test("offline, a review is one press from game over, agrees with the program's, and is a puzzle", async (t) => {
  const { host, open } = await startSession(t, { ...PHONE, serviceWorkers: "allow" });
  const player = await open(link);
  await player.installed();
  host.offline = true;
  await player.reload();
  await player.burst(circling(1000));
  await player.press("Review");
  await player.hears("Review finished");

  await player.press("Replay");
  const replay = (await player.download("Export replay")).buffer;
  const { lessons } = JSON.parse(tilewise(["coach", "-", "--odds", "classic", "--json"], replay)).games[0];
  await player.press("Coach");
  await player.reload();
  for (const { move, board, better, futures } of lessons.toReversed()) {
    await player.page.getByRole("button", { name: `Move ${move + 1}: ` }).click();
    assert.equal(await player.board(), board);
    await player.press(`Better: ${better}`);
    await player.sees("How this move usually goes: ");
    assert.equal(await player.board(), futures.better.boards.at(-1));
  }

  // The puzzle is mirrored so that the answer is the opposite direction.
  const opposite = (direction) => DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
  await player.press("Try it yourself", "Show answer");
  await player.sees(new RegExp(`answer: swipe ${opposite(lessons[0].better)}`, "i"));
  await player.press("Back", "Back");
  await player.learn();
  await player.sees("1 puzzle comes back tomorrow");
  await player.sees(/^Chance of \d+$/);
});

test("a hint does not call it about the same to lift a 64 out of the home row", async (t) => {
  const player = await play(t, "/?board=2000300012518651");
  await player.hint();
  assert.match(await player.page.getByRole("meter", { name: "Up" }).getAttribute("aria-valuetext"), /^(−|Worse|Risky)/);
  await player.sees(/^Go \w+\. Going /);
});

test("coach mode speaks up after a costly move, and takes it back", async (t) => {
  const player = await play(t, `/?board=${NEARLY_LOST}`);
  await player.learn();
  await player.choose("Coach mode", "On");
  await player.press("Back");
  await player.keys("right");
  await player.sees("within three moves");
  await player.button("Review").click({ trial: true });
  // The game is over, so the result's Undo stands in for Take back.
  await player.press("Undo");
  assert.equal(await player.board(), NEARLY_LOST);
});
