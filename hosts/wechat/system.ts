// Questions for the system, any of which an old or odd client may fail to answer.

import type { Abilities } from "../shared/protocol";

const PC_PLATFORMS = ["windows", "mac", "ohos_pc"];
const MAX_CLOCK_STEP_MS = 60_000;

/** `undefined` if the call is missing or throws. */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** For a call whose failure changes nothing. Without a callback it would reject a promise. */
export const IGNORE_FAILURE = { fail(): void {} };

/** Before base library 2.25.3, one call gave everything. */
export function askSystem<Info>(newer: () => Info): Partial<Info> {
  return attempt(newer) ?? (attempt(() => wx.getSystemInfoSync()) as Partial<Info> | undefined) ?? {};
}

export function language(): string {
  return askSystem(() => wx.getAppBaseInfo()).language ?? "zh_CN";
}

/** Of the few words that the host has of its own. */
export function ownLanguage(): "zh" | "en" {
  return (BRAND.language ?? language()).startsWith("zh") ? "zh" : "en";
}

export function gameName(): string {
  return new Map(BRAND.names).get(ownLanguage()) ?? { zh: "妙合 2048", en: "Tilewise 2048" }[ownLanguage()];
}

export function abilities(): Abilities {
  const platform = askSystem(() => wx.getDeviceInfo()).platform ?? "";
  const isPc = PC_PLATFORMS.includes(platform);
  const pickFiles = typeof wx.chooseMessageFile === "function";
  // A mini game cannot send a file to a chat, so only a PC has anywhere to put one.
  const saveFiles = isPc && typeof wx.saveFileToDisk === "function";
  const keyboard = isPc || platform === "devtools";
  const posters = typeof wx.showShareImageMenu === "function";
  const fixed = {
    knowsTheme: false,
    forgetsSaves: false,
    hasHomeScreen: false,
    isInForeignFrame: false,
    isEmbedded: false,
    signsIn: true,
    isSplit: true,
  };
  return { pickFiles, saveFiles, vibration: !isPc, keyboard, posters, ...fixed };
}

/** Milliseconds that never go back or leap, whatever is done to the phone's clock. */
export function createClock(): () => number {
  let last = Date.now();
  let elapsed = 0;
  return (): number => {
    const date = Date.now();
    elapsed += Math.min(Math.max(date - last, 0), MAX_CLOCK_STEP_MS);
    last = date;
    return elapsed;
  };
}

/** Seeds need to differ, not to be secret, and WeChat's own random source is asynchronous. */
export function entropy(): [number, number] {
  const word = (): number => Math.random() * 2 ** 32;
  return [word() >>> 0, (word() ^ Date.now()) >>> 0];
}
