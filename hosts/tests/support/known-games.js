// Games whose results are known from outside the browser.

import { readFileSync } from "node:fs";

const rows = readFileSync(new URL("../../../crates/rules/tests/data/seeded-games.tsv", import.meta.url), "utf8");

/** A link, and where the native rules end after 200 turns of circling, or sooner if the game is over. */
export function circledGame(size, odds = "classic") {
  const row = rows.split("\n").find((line) => line.startsWith(`${size}\t${odds}\t`));
  const [, , seed, board, score, moves] = row.split("\t");
  return {
    link: `/?seed=${seed}&size=${size}&odds=${odds}`,
    end: { board, score: Number(score) },
    moves: Number(moves),
  };
}

/** Left makes 2048 and ends the game, whichever tile appears. */
export const LAST_MOVE_WINS = "/?board=456756786789aa34";

/** Left or right merges the 1024s; up and down are blocked. */
export const TIGHT_BOARD = "aa98456732121321";
