// Whether anything grows with the game, the history or the hours.

import { circling } from "../support/web-player.js";
import { memoryOf, ms, report, spread, sum, take } from "./lab.js";

const AUTOPLAY_STRETCHES = 5;

async function reportStartUp(player) {
  const times = [];
  for (let run = 0; run < 9; run++) {
    await player.reload();
    times.push(await player.page.evaluate(() => window.probe.started));
  }
  const stored = await player.page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  report("  Characters stored", stored);
  report("  Start-up, from navigation to the board", spread(times));
}

async function reportMoves(player) {
  const before = await player.moves();
  await take(player, "writes");
  for (const direction of circling(200)) await player.keys(direction);
  const moves = (await player.moves()) - before;
  report("  Time to handle a key", spread(await take(player, "keys")));
  report("  Characters written a move", (sum(await take(player, "writes")) / moves).toFixed(0));
  report("  Memory", await memoryOf(player));
}

/** From a press on the first match to the first frame that holds what is `awaited`. */
async function timePress(buttons, awaited) {
  const press = async (button, awaited) => {
    const start = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(awaited) || document.querySelector("[aria-busy=true]"));
    return performance.now() - start;
  };
  return ms(await buttons.first().evaluate(press, awaited));
}

async function reportHistory(player) {
  const opens = { Statistics: "[data-id=reset]", History: "[data-id^=game-]" };
  for (const [page, awaited] of Object.entries(opens)) {
    // Each is timed with nothing yet read from the archive.
    if (!(await player.button("Menu").count())) await player.press("Back");
    await player.reload();
    await player.press("Menu");
    report(`  Opening ${page}`, await timePress(player.button(page), awaited));
  }
  report("  Memory with History open", await memoryOf(player));
  report("  Opening the latest game's replay", await timePress(player.games, "input[type=range][data-id=scrub]"));
  const slider = player.page.getByRole("slider", { name: "Move" });
  const last = Number(await slider.getAttribute("max"));
  for (let seek = 0; seek < 50; seek++) await slider.fill(`${Math.floor(Math.random() * last)}`);
  report(`  Seeking among its ${last} moves`, spread(await take(player, "inputs")));
}

export async function scale(lab) {
  for (const store of ["100-moves", "100000-moves", "25000-games"]) {
    await lab.withPlayer({ store }, async (player) => {
      report(`With ${store}`, "");
      await reportStartUp(player);
      await reportMoves(player);
      await reportHistory(player);
    });
  }
}

export async function autoplay(lab, minutes, speed) {
  // Without animation, so that the time of a move is not lost among its frames.
  await lab.withPlayer({ url: "/?seed=1&size=6x6", reducedMotion: "reduce" }, async (player) => {
    await player.devtools("Performance.enable", { timeDomain: "threadTicks" });
    const busyMs = async () => {
      const { metrics } = await player.devtools("Performance.getMetrics");
      return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
    };
    await player.hint();
    let moves = 0;
    for (let stretch = 1; stretch <= AUTOPLAY_STRETCHES; stretch++) {
      const [movesBefore, busyBefore] = [moves, await busyMs()];
      await player.press("Menu", "Autoplay", speed);
      await player.page.waitForTimeout((minutes * 60_000) / AUTOPLAY_STRETCHES);
      await player.page.keyboard.press("Escape");
      moves = await player.moves();
      const perMove = ms(((await busyMs()) - busyBefore) / (moves - movesBefore));
      for (const list of ["writes", "frames"]) await take(player, list);
      const figures = `${moves} moves, main thread ${perMove} a move; ${await memoryOf(player)}`;
      report(`After ${(minutes * stretch) / AUTOPLAY_STRETCHES} min on 6x6`, figures);
      if (await player.gameOver.count()) break;
    }
    await reportStartUp(player);
  });
}
