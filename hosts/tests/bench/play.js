// How the game answers a key.

import { circledGame } from "../support/known-games.js";
import { circling } from "../support/web-player.js";
import { report, spread, take } from "./lab.js";

/** From each key's own time stamp to the end of the first frame in which a tile has left its place. */
function watchFirstFrames() {
  const { probe } = window;
  const small = new OffscreenCanvas(256, 256).getContext("2d", { willReadFrequently: true });
  const pixels = () => {
    small.drawImage(document.querySelector("canvas"), 0, 0, 256, 256);
    return new Uint32Array(small.getImageData(0, 0, 256, 256).data.buffer);
  };
  let before;
  let pressedAt;
  probe.latencies = [];
  probe.arm = () => {
    before = pixels();
  };
  probe.afterCallback = (argument) => {
    const now = performance.now();
    if (argument instanceof KeyboardEvent) pressedAt = argument.timeStamp;
    else if (pressedAt && pixels().some((pixel, at) => pixel !== before[at])) {
      probe.latencies.push(now - pressedAt);
      pressedAt = undefined;
    }
  };
}

async function playSteadily(player) {
  for (const direction of circling(100)) {
    await player.keys(direction);
    await player.page.waitForTimeout(250);
  }
}

export async function play(lab) {
  await lab.withPlayer({ url: "/?seed=1" }, async (player) => {
    await player.page.evaluate(watchFirstFrames);
    for (const direction of circling(60)) {
      await player.page.waitForTimeout(700);
      await player.page.evaluate(() => window.probe.arm());
      // Keys fall anywhere between two frames.
      await player.page.waitForTimeout(20 + Math.random() * 17);
      await player.keys(direction);
    }
    await player.page.waitForTimeout(1500);
    report("Key press to first moving frame", spread(await take(player, "latencies")));
    await take(player, "frames");
    await player.page.waitForTimeout(5000);
    report("Frames requested in 5 s of idling", (await take(player, "frames")).length);
  });

  await lab.withPlayer({ url: "/?seed=1" }, async (player) => {
    await player.devtools("Emulation.setCPUThrottlingRate", { rate: 4 });
    await player.page.waitForTimeout(1000);
    await take(player, "frames");
    await playSteadily(player);
    report("Script time per animation frame, CPU slowed 4x", spread(await take(player, "frames")));
  });

  // Unlike the clock, a thread's own time is hardly changed by other work on the machine.
  await lab.withPlayer({ url: "/?seed=1" }, async (player) => {
    const browser = player.page.context().browser();
    await browser.startTracing(player.page, { categories: ["devtools.timeline"] });
    await playSteadily(player);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const frames = traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur);
    report("The same in CPU time, not slowed", spread(frames.map(({ tdur }) => tdur / 1000)));
  });

  const { link, moves } = circledGame("6x6");
  await lab.withPlayer({ url: link }, async (player) => {
    await player.burst(circling(moves));
    report(`Keys lost in a burst of ${moves}`, moves - (await player.moves()));
  });
}
