// The picture of one page of the ranking.

import type { Align, Color, Drawing, Ranking, Shape } from "../../shared/protocol";
import type { Friend } from "./cloud";
import { SIDE } from "./protocol";

export const ROWS = 7;
const ROW = SIDE / (ROWS + 1);
const NAME_WIDTH = 430;
const NAME_SIZE = 46;
/** No more of a name can fit, so no more is measured. */
const MOST_CHARACTERS = 40;

export interface Standings {
  friends: Friend[];
  own: number | undefined;
}

type Measure = (text: string, size: number) => number;

/** Equal scores share a rank. */
export function rankOf(points: number, friends: Friend[]): number {
  return 1 + friends.filter((friend) => friend.points > points).length;
}

function grouped(number: number): string {
  return `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** On one line, in its own direction, and cut between characters. */
function tidyName(name: string, measure: Measure): string {
  const plain = name.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "").replace(/\s+/g, " ");
  const whole = Array.from(plain.trim()).filter((character) => character >= " ");
  const kept = whole.slice(0, MOST_CHARACTERS);
  const text = (): string => kept.join("") + (kept.length < whole.length ? "…" : "");
  while (kept.length > 1 && measure(text(), NAME_SIZE) > NAME_WIDTH) kept.pop();
  return text() || "?";
}

/** `standings` is a message while there are none. */
export function drawBoard(
  { palette: colors, ...words }: Ranking,
  standings: Standings | string,
  page: number,
  measure: Measure,
): Drawing {
  const shapes: Shape[] = [{ type: "box", x: 0, y: 0, width: SIDE, height: SIDE, radius: 36, color: colors.surface }];
  const write = (
    text: string,
    x: number,
    row: number,
    maxWidth: number,
    align: Align,
    color: Color,
    bold = false,
  ): void => {
    shapes.push({ type: "text", text, x, y: ROW * (row + 0.5), size: NAME_SIZE, maxWidth, align, bold, color });
  };
  const say = (text: string): void => write(text, SIDE / 2, 3.5, SIDE - 80, "center", colors.muted);
  if (typeof standings === "string") {
    say(standings);
    return { width: SIDE, height: SIDE, shapes };
  }

  const { friends, own } = standings;
  friends.slice(page * ROWS, (page + 1) * ROWS).forEach(({ name, avatar, points }, row) => {
    const [place, shown] = [{ x: 150, y: ROW * row + 18, width: 88, height: 88 }, tidyName(name, measure)];
    const ink = points === own ? colors.accent : colors.ink;
    write(`${rankOf(points, friends)}`, 78, row, 110, "center", colors.muted, true);
    // The avatar covers its stand-in once it has loaded.
    shapes.push({ type: "box", ...place, radius: 10, color: colors.well });
    write(Array.from(shown)[0] ?? "", 194, row, 70, "center", colors.muted, true);
    shapes.push({ type: "image", ...place, source: avatar });
    write(shown, 266, row, NAME_WIDTH, "left", ink);
    write(grouped(points), SIDE - 40, row, 240, "right", ink, true);
  });
  if (friends.length <= (own === undefined ? 0 : 1)) say(words.noFriends);

  shapes.push({
    type: "box",
    x: 12,
    y: ROWS * ROW + 4,
    width: SIDE - 24,
    height: ROW - 16,
    radius: 26,
    color: colors.well,
  });
  if (own === undefined) write(words.unranked, 40, ROWS, SIDE - 80, "left", colors.ink);
  else {
    const rank = rankOf(own, friends);
    const place = words.ownPlace.replace("{rank}", `${rank}`).replace("{total}", `${Math.max(friends.length, rank)}`);
    write(place, 40, ROWS, 660, "left", colors.accent, true);
    write(grouped(own), SIDE - 40, ROWS, 240, "right", colors.accent, true);
  }
  return { width: SIDE, height: SIDE, shapes };
}
