// Paints the chosen theme's ground before the app has loaded, so that a dark game does not open cream.

try {
  const chosen = /\b(dark|light)\b/.exec(localStorage.getItem(`${BRAND.prefix ?? ""}tilewise/settings`) || "");
  if (chosen) document.documentElement.className = chosen[0];
} catch {}
