// Hints and reviews, as the player waits for them.

import assert from "node:assert/strict";
import { circling } from "../support/web-player.js";
import { memoryOf, ms, report, spread, sum } from "./lab.js";

const FRAME_MS = 1000 / 60;

/** Times a hint from the press to the frame that shows it, and notes the frames meanwhile. */
async function timeHint() {
  const { probe } = window;
  const frame = () => new Promise(probe.requestFrame);
  const frames = [await frame()];
  const start = performance.now();
  probe.button("Hint").click();
  do frames.push(await frame());
  while (!document.querySelector("[role=meter][aria-label=Up]"));
  return { time: performance.now() - start, gaps: frames.slice(1).map((time, at) => time - frames[at]) };
}

const dropped = (gaps) =>
  `${sum(gaps.map((gap) => Math.max(Math.round(gap / FRAME_MS) - 1, 0)))} dropped, ${gaps.length} shown`;

/** From the press to the first finding, and to the final review. */
async function timeReview() {
  const { probe } = window;
  const start = performance.now();
  document.querySelector("[data-id^=game-]").click();
  // A game that needs the engine opens at its replay.
  await probe.when(() => probe.button("Coach"));
  probe.button("Coach").click();
  const first = await probe.when(() => probe.button("Try it yourself"));
  const isFinal = () => document.querySelector("#speech").textContent.startsWith("Review finished");
  return [first - start, (await probe.when(isFinal)) - start];
}

async function timeGrades() {
  const { probe } = window;
  const isShown = (label) => document.querySelector(`[role=meter][aria-label="${label}"]`);
  const start = performance.now();
  probe.button("Engine’s grades").click();
  if (!isShown("Grading moves")) throw new Error("the grading did not start");
  return (await probe.when(() => !isShown("Grading moves"))) - start;
}

export async function engine(lab) {
  await lab.withPlayer({ store: "1000-moves" }, async (player) => {
    report("Memory before the engine is loaded", await memoryOf(player));
    const first = await player.page.evaluate(timeHint);
    assert.equal(player.page.workers().length, 1, "the engine has fallen back to the main thread");
    report("First hint, with the engine from loopback", `${ms(first.time)}; frames: ${dropped(first.gaps)}`);
    const hints = [];
    for (const direction of circling(40)) {
      await player.keys(direction);
      await player.page.waitForTimeout(700);
      // After a blocked move the old hint still stands.
      if (!(await player.page.getByRole("meter").count())) hints.push(await player.page.evaluate(timeHint));
      await player.page.keyboard.press("Backspace");
    }
    report("Later hints", spread(hints.map(({ time }) => time)));
    report("Frames during those hints", dropped(hints.flatMap(({ gaps }) => gaps)));
    report("Memory with the engine loaded", await memoryOf(player));
  });

  for (const store of ["casual-1000-moves", "10000-moves"]) {
    await lab.withPlayer({ store }, async (player) => {
      // A game that ended on an earlier day is under the sheet of what waits today.
      await player.page.keyboard.press("Escape");
      await player.press("Menu", "History");
      const [first, all] = await player.page.evaluate(timeReview);
      report(`Coach's review of ${store}`, `first finding ${ms(first)}, all ${ms(all)}; ${await memoryOf(player)}`);
    });
  }

  for (const store of ["1000-moves", "10000-moves"]) {
    await lab.withPlayer({ store }, async (player) => {
      await player.hint();
      await player.press("Menu", "History");
      await player.games.click();
      await player.press("Replay");
      const graded = await player.page.evaluate(timeGrades);
      const memory = await memoryOf(player);
      report(`Engine's grades of ${store} on 4x4`, `${ms(graded)}; ${memory}`);
    });
  }
}
