// What the WeChat module adds to the shared protocol. crates/wasm/src/wechat.rs is the other side.

import type { AppEvent, Drawing, Effect, Wake } from "../shared/protocol";
import type { Message } from "./open-data/protocol";

export type FriendsCall = Message | { call: "ask" } | { call: "open-settings" };

type Edges = Record<"left" | "top" | "right" | "bottom", number>;

/** What the system does not say is left out. */
export interface Resize {
  type: "resize";
  width: number;
  height: number;
  statusBar: number | undefined;
  safeArea: Edges | undefined;
  capsule: Edges | undefined;
}

export type Input =
  | AppEvent
  | Resize
  | { type: "friends"; consent: "unasked" | "given" | "refused" | "failed" }
  | { type: "wheel"; distance: number }
  | { type: "keyboard-height"; height: number }
  | { type: "typed" | "confirmed"; text: string }
  | { type: "keyboard-closed" };

export type Output =
  | Effect
  | ({ type: "friends" } & FriendsCall)
  | { type: "show-keyboard"; text: string }
  | { type: "hide-keyboard" }
  | { type: "paint"; drawing: Drawing; dark: boolean };

export interface Reply {
  outputs: Output[];
  wake: Wake;
}

export type SendInput = (input: Input) => void;
