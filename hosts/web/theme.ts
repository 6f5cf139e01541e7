// Paints the theme's ground before the app has loaded, so that a dark game does not open pale.

import { cssColor } from "../shared/paint";

const root = document.documentElement;
try {
  const chosen = /\b(dark|light)\b/.exec(localStorage.getItem(`${BRAND.prefix ?? ""}tilewise/settings`) || "");
  if (chosen) root.className = chosen[0];
} catch {}

const isDark = root.className ? root.className === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
const own = BRAND.palettes?.[Number(isDark)];
if (own)
  for (const name of ["ground", "ink", "board", "cell"] as const)
    root.style.setProperty(`--${name}`, cssColor(own[name]));
