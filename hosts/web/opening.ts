// What the page shows before the app has loaded: the frame that the app left for it, or a built-in one.

import type { Frame, Opening } from "../shared/protocol";
import { linkedLanguage } from "./address";
import { prefix } from "./store";

const KEY = `${prefix}tilewise-opening`;

interface Kept {
  /** The address's query at the time. */
  search: string;
  opening: Opening;
}

/** It covers the app's version and the publisher's choices, so a frame of any other counts as damaged. */
function checksum(json: string): string {
  const text = APP_WASM + JSON.stringify(BRAND) + json;
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return `${sum}`;
}

export function keepOpening(opening: Opening): void {
  const json = JSON.stringify({ search: location.search, opening } satisfies Kept);
  try {
    // Should there be no room for the new one, an old one must not stay.
    localStorage.removeItem(KEY);
    localStorage.setItem(KEY, `${checksum(json)}\n${json}`);
  } catch {}
}

export function openingFrame(isSystemDark: boolean): Frame {
  const pick = ({ light, dark }: Opening, isDark: boolean): Frame => (isDark ? dark : light);
  let [language, isDark] = [BRAND.language ?? navigator.language, isSystemDark];
  try {
    const [sum, json = ""] = (localStorage.getItem(KEY) ?? "").split("\n");
    const { search, opening } = JSON.parse(json) as Kept;
    const frame = pick(opening, isSystemDark);
    // A new link may lead to another game.
    if (sum === checksum(json) && ["", search].includes(location.search)) return frame;
    [language, isDark] = [`${frame.view.language}`, frame.view.palette.dark];
  } catch {}
  const code = (linkedLanguage() ?? language).slice(0, 2).toLowerCase();
  const opening = FIRST_OPENINGS.find(({ light }) => light.view.language.startsWith(code));
  return pick(opening ?? FIRST_OPENINGS[0], isDark);
}
