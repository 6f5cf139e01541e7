// axe-core, and a tour of every screen for it to look at.

import axe from "axe-core";
import { circledGame } from "./known-games.js";
import { circling } from "./web-player.js";

export async function violations({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Each step leads from the screen before it. */
const TOUR = {
  help: () => {},
  "help, second page": (player) => player.press("Next"),
  play: (player) => player.visit(circledGame("4x4", "third").link),
  hint: (player) => player.hint(),
  "new game": (player) => player.press("New game"),
  "game over": async (player) => {
    await player.press("Close");
    await player.burst(circling(200));
    await player.button("Review").click({ trial: true });
  },
  review: async (player) => {
    await player.press("Review");
    await player.hears("Review finished");
  },
  "review, with a future": (player) => player.page.getByRole("button", { name: /^Better: / }).click(),
  puzzle: (player) => player.press("Try it yourself"),
  "puzzle, answered": (player) => player.press("Show answer"),
  grades: (player) => player.press("Back", "Replay", "Engine’s grades").then(() => player.hears("Grading finished")),
  deletion: (player) => player.press("Delete"),
  menu: (player) => player.press("Cancel", "Back", "Menu"),
  learn: async (player) => {
    await player.press("Close");
    await player.learn();
    await player.sees(/^Chance of \d+$/);
  },
  step: (player) => player.page.getByRole("button", { name: /Keep a corner/ }).click(),
  "warning of assistance": async (player) => {
    await player.press("Back", "Back");
    await player.visit("/?seed=5");
    await player.page.evaluate(() => Object.assign(window, { asksForHelp: true }) && null);
    await player.press("Hint");
  },
  settings: (player) => player.reload().then(() => player.press("Menu", "Settings")),
  history: (player) => player.press("Close", "Menu", "History"),
  replay: (player) => player.games.click().then(() => player.press("Replay")),
  "replay, compared": (player) => player.press("−10", "Compare moves").then(() => player.hears("would go")),
  statistics: (player) => player.press("Back", "Back", "Menu", "Statistics", "Change", "Third", "All games"),
  daily: (player) => player.press("Back", "Menu", "Daily challenge"),
  autoplay: async (player) => {
    await player.press("Play");
    await player.keys(...circling(4));
    await player.press("Menu", "Autoplay", "Slow");
  },
  positions: (player) => player.press("Stop").then(() => player.practice("Positions")),
  "tile picker": (player) => player.press("Close", "Edit the board", "Clear", "Row 1, column 1: empty"),
  practice: (player) => player.press("2048").then(() => player.sees("would go")),
  transfer: async (player) => {
    await player.press("Back", "Back", "Menu", "Settings", "Import and backup");
    await player.pickFile({ name: "bad.vrs", buffer: Buffer.from("bad") });
    await player.sees("not a replay");
  },
  message: (player) => player.visit("/?seed=2").then(() => player.sees("kept in History")),
  warning: (player) => player.visit("/?board=1"),
  "warning in a dialog": (player) => player.press("Menu"),
  Chinese: (player) => player.visit("/?lang=zh"),
  failure: (player, host) => {
    host.intercept = (name, response) => name.endsWith(".wasm") && response.writeHead(404).end();
    return player.reload();
  },
};

/** The player must be on a first visit. */
export async function violationsOnEveryScreen(player, host) {
  const found = [];
  for (const [screen, reach] of Object.entries(TOUR)) {
    await reach(player, host);
    found.push(...(await violations(player)).map((violation) => `${screen}: ${violation}`));
  }
  return found;
}
