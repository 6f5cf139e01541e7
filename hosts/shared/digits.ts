// The game's own digits: strokes on a grid 100 high, so that a number is the same on every host.

/** Each sign's width and its path, in SVG's `M`, `L` and `C`. */
export const GLYPHS: Record<string, [number, string]> = {
  0: [56, "M0 30C0 -10 56 -10 56 30L56 70C56 110 0 110 0 70L0 30"],
  1: [28, "M0 18L26 0L26 100"],
  2: [56, "M1 24C3 -8 55 -8 55 27C55 52 20 70 1 100L56 100"],
  3: [56, "M3 0L52 0L24 39C66 35 66 100 27 100C14 100 5 95 0 85"],
  4: [60, "M30 0L0 73L60 73M46 44L46 100"],
  5: [56, "M51 0L10 0L5 44C24 31 56 38 56 68C56 104 12 109 0 85"],
  6: [58, "M38 0L5 55C2 60 0 65 0 71C0 110 58 110 58 71C58 42 20 33 5 55"],
  7: [54, "M0 0L54 0L17 100"],
  8: [58, "M29 45C-3 45 -3 0 29 0C61 0 61 45 29 45C-10 45 -10 100 29 100C68 100 68 45 29 45"],
  9: [58, "M20 100L53 45C56 40 58 35 58 29C58 -10 0 -10 0 29C0 58 38 67 53 45"],
  ",": [4, "M4 96L-2 110"],
  ".": [2, "M1 98L1 100"],
  ":": [2, "M1 36L1 38M1 90L1 92"],
  "+": [50, "M0 54L50 54M25 29L25 79"],
  "%": [70, "M62 0L8 100M4 10L4 26M66 74L66 90"],
};

export const STROKE = 19;
/** From one sign's path to the next. */
const SPACING = STROKE + 12;

export function isNumber(text: string): boolean {
  return /^[+\d][\d,.:%]*$/.test(text);
}

/** Calls `visit` with each sign's path and its distance from the left. Returns the width, strokes included. */
export function setNumber(text: string, visit?: (path: string, left: number) => void): number {
  let left = STROKE / 2;
  for (const sign of text) {
    const [width, path] = GLYPHS[sign] as [number, string];
    visit?.(path, left);
    left += width + SPACING;
  }
  return left - SPACING + STROKE / 2;
}
