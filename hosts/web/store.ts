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

/** Once for a burst of another tab's writes, and not while hidden, since the app looks again when it is shown. */
export function onStoreChange(tell: () => void): void {
  let isDue = false;
  addEventListener("storage", ({ key }) => {
    if (isDue || document.hidden || !(key?.startsWith(`${prefix}tilewise/`) ?? true)) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      tell();
    });
  });
}
