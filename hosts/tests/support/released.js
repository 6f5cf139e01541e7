// What the last release left in a player's small store.

import { readFileSync } from "node:fs";

function records(fixture) {
  const text = readFileSync(new URL(`../../../crates/app/tests/fixtures/${fixture}.txt`, import.meta.url), "utf8");
  const lines = text.split("\n").filter((line) => line.startsWith("tilewise/"));
  return lines.map((line) => [line.slice(0, line.indexOf(" ")), line.slice(line.indexOf(" ") + 1)]);
}

export const RELEASED = Object.fromEntries(["version-1-coach", "version-1-times", "version-1"].flatMap(records));

export const gamesIn = (storage) => Object.keys(storage).filter((key) => key.startsWith("tilewise/game/")).length;
