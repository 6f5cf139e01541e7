// Accessibility, as figures.

import { SCREENS, violationsOnEveryScreen } from "../support/audit.js";
import { report } from "./lab.js";

const EVERY_TILE = "0123456789abcdefghijklmnopqrstuvwxyz";

/** Repaints the board, and returns each label's colour with that of the pixel under it. */
function digitColours() {
  const pairs = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
    const at = this.getTransform().transformPoint({ x, y });
    const ink = this.fillStyle.match(/[0-9a-f]{2}/g).map((hex) => Number.parseInt(hex, 16));
    pairs.push([ink, [...this.getImageData(at.x, at.y, 1, 1).data]]);
    fillText.call(this, text, x, y, ...rest);
  };
  dispatchEvent(new Event("resize"));
  return pairs;
}

/** As WCAG 2 defines it. */
function contrast(pair) {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const levels = pair.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

export async function access(lab) {
  for (const colorScheme of ["light", "dark"]) {
    const options = { colorScheme, reducedMotion: "reduce" };
    const found = await lab.withPlayer(options, (player) => violationsOnEveryScreen(player, lab.host));
    report(`axe-core violations on ${SCREENS} screens, ${colorScheme}`, found.length);
    const url = `/?board=${EVERY_TILE}`;
    const pairs = await lab.withPlayer({ url, ...options }, (player) => player.page.evaluate(digitColours));
    report(
      `Lowest digit contrast of ${pairs.length} tiles, ${colorScheme}`,
      Math.min(...pairs.map(contrast)).toFixed(2),
    );
  }
}
