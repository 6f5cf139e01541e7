// What the WeChat module adds to the shared protocol. crates/wasm/src/wechat.rs is the other side.

import type { AppEvent, Drawing, Effect, Wake } from "../shared/protocol";

/** In whole hundredths of a pixel, or NaN where the system does not say. */
export type Length = number;
export type Area = [x: Length, y: Length, width: Length, height: Length];
export type Resize = ["resize", width: Length, height: Length, statusBar: Length, ...safe: Area, ...capsule: Area];

export type Input =
  | AppEvent
  | Resize
  | ["wheel" | "keyboard-height", Length]
  | ["typed" | "confirmed", text: string]
  | ["keyboard-closed"];

export type Output = Effect | ["show-keyboard", text: string] | ["hide-keyboard"] | ["paint", Drawing, dark: boolean];

export type Reply = [outputs: Output[], wake: Wake];
export type SendInput = (input: Input) => void;

export function lengthOf(pixels: number | undefined): Length {
  return Math.round((pixels ?? Number.NaN) * 100);
}
