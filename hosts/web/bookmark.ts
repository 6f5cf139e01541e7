// Carries the open pages over a reload. Where storage is denied, a reload opens on the board.

import type { ByteText } from "../shared/protocol";
import { prefix } from "./store";

const KEY = `${prefix}tilewise-bookmark`;

/** A new visit in the same tab starts afresh. */
export function lastBookmark(): ByteText {
  try {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return (visit?.type !== "navigate" && sessionStorage.getItem(KEY)) || "";
  } catch {
    return "";
  }
}

export function keepBookmark(bookmark: ByteText): void {
  try {
    sessionStorage.setItem(KEY, bookmark);
  } catch {}
}
