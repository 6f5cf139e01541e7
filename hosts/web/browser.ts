// What this browser can do, and what it does to saves.

import type { Abilities } from "../shared/protocol";
import { isEmbedded } from "./embed";

/** An app on the iOS home screen reports itself as full screen, whatever its manifest says. */
export function isInstalled(): boolean {
  const isOnHomeScreen = (navigator as { standalone?: boolean }).standalone === true;
  return isOnHomeScreen || matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
}

/** Neither of the faults read from the user agent can be detected by trying. */
export function abilities(): Abilities {
  const { userAgent } = navigator;
  // Safari, and every browser on iOS: Chrome calls itself CriOS there.
  const isWebKit = userAgent.includes("AppleWebKit") && !userAgent.includes("Chrome/");
  return {
    pickFiles: true,
    // WeChat's own browser ignores the download of a blob.
    saveFiles: !userAgent.includes("MicroMessenger"),
    vibration: "vibrate" in navigator,
    keyboard: matchMedia("(any-pointer: fine)").matches,
    knowsTheme: true,
    forgetsSaves: isWebKit && !isInstalled(),
    posters: false,
    isEmbedded,
    signsIn: false,
    isSplit: true,
  };
}

/** Asks that saves be spared when the disk runs low. Firefox would prompt, so there it waits until installed. */
export function protectSaves(): void {
  if (isInstalled() || !navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
