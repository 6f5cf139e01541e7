// The app's store, on localStorage.

import type { Store } from "../shared/app-module";

/** Keeps one game's saves from another's on the same origin. */
export const prefix = BRAND.prefix ?? "";

// Even naming localStorage throws where it is denied, so each call does it afresh.
export const store: Store = {
  read: (key: string): string | null => localStorage.getItem(prefix + key),
  write: (key: string, value: string): void => localStorage.setItem(prefix + key, value),
  remove: (key: string): void => localStorage.removeItem(prefix + key),
  keys: (): string[] =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
};
