// What this browser can do, and what it does to saves.

import type { Abilities } from "../shared/protocol";
import { isEmbedded, isInForeignFrame } from "./embed";
import { isWebKit } from "./engine-file";

/** An app on the iOS home screen reports itself as full screen, whatever its manifest says. */
export function isInstalled(): boolean {
  const isOnHomeScreen = (navigator as { standalone?: boolean }).standalone === true;
  return isOnHomeScreen || matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
}

/** None of the faults read from the user agent can be detected by trying. */
export function abilities(): Abilities {
  const { userAgent } = navigator;
  const isWeChat = userAgent.includes("MicroMessenger");
  return {
    pickFiles: true,
    // WeChat's own browser ignores the download of a blob.
    saveFiles: !isWeChat,
    vibration: "vibrate" in navigator,
    keyboard: matchMedia("(any-pointer: fine)").matches,
    knowsTheme: true,
    forgetsSaves: isWebKit() && !isInstalled(),
    // An iPad calls itself a Mac.
    hasHomeScreen: navigator.maxTouchPoints > 0 && !isWeChat,
    isInForeignFrame: isInForeignFrame(),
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
