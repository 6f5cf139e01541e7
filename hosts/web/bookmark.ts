// Carries the open pages over a reload. Where storage is denied, a reload opens on the board.

import { prefix } from "./store";

const KEY = `${prefix}tilewise-bookmark`;

/** A new visit in the same tab starts afresh. */
export function lastBookmark(): string {
  try {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return (visit?.type !== "navigate" && sessionStorage.getItem(KEY)) || "";
  } catch {
    return "";
  }
}

export function keepBookmark(bookmark: string): void {
  try {
    sessionStorage.setItem(KEY, bookmark);
  } catch {}
}
