// What crosses the boundary. crates/wasm is the other side.

/** 0xRRGGBBAA. */
export type Color = number;

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export type Align = "left" | "center" | "right";

export type Shape =
  | ({ type: "box"; radius: number; color: Color } & Rect)
  | ({ type: "text"; text: string; size: number; maxWidth: number; align: Align; bold: boolean; color: Color } & Point)
  | { type: "line"; points: Point[]; width: number; color: Color }
  | { type: "polygon"; points: Point[]; color: Color }
  | ({ type: "group"; scale: number; opacity: number; shapes: Shape[] } & Rect);

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

/** Bytes as text, one character each. */
export type ByteText = string;

export interface Share {
  type: "share";
  text: string;
  query: string;
  card: Drawing;
}

/** A note that is struck and dies away. */
export interface Tone {
  hertz: number;
  delayMs: number;
  lengthMs: number;
  /** In percent. */
  volume: number;
}

export type Effect =
  | { type: "key-used" | "forget-link" | "read-clipboard" | "pick-file" | "load" | "reload" | "stop-thinking" }
  | { type: "announce"; text: string }
  | { type: "vibrate"; strong: boolean }
  | { type: "sound"; tones: Tone[] }
  | Share
  | { type: "save-picture"; card: Drawing }
  | { type: "prefetch"; size: string; odds: string }
  | { type: "copy"; text: string }
  | { type: "save-file"; name: string; bytes: ByteText }
  | { type: "think"; id: number; job: ByteText };

/** Milliseconds until the next tick: 0 for the next frame, and none for never. */
export type Wake = number | undefined;

export interface System {
  language: string;
  dark: boolean;
  reducedMotion: boolean;
}

export interface Abilities {
  pickFiles: boolean;
  saveFiles: boolean;
  vibration: boolean;
  keyboard: boolean;
  knowsTheme: boolean;
  /** The browser deletes a site's data after a week unused. */
  forgetsSaves: boolean;
}

export type PointerPhase = "down" | "move" | "up" | "cancel";

interface Launch {
  entropy: ArrayLike<number>;
  abilities: Abilities;
  system: System;
  address: string;
  query: string;
  /** The pages that were open before a reload. */
  bookmark?: ByteText;
}

export type AppEvent =
  | ({ type: "launch" } & Launch)
  | { type: "tick" | "back" | "share-wanted" | "hidden" | "shown" | "store-changed" }
  | { type: "copied" | "copy-failed" | "paste-failed" | "file-failed" | "file-too-large" }
  | { type: "loaded" | "load-failed" | "engine-failed" }
  /** A newer version has replaced this one. If `failed`, a load that the app was waiting for is over. */
  | { type: "outdated"; failed: boolean }
  | ({ type: PointerPhase; id: number; onControl: boolean } & Point)
  | { type: "key"; code: string; key: string; shift: boolean; command: boolean }
  | { type: "press"; id: string }
  | { type: "set"; id: string; value: number }
  | { type: "type"; id: string; text: string }
  | { type: "link"; query: string }
  | { type: "system"; system: System }
  | { type: "wide"; isWide: boolean }
  | { type: "file"; bytes: ByteText }
  | { type: "paste"; text: string }
  | { type: "engine-loading"; percent: number }
  | { type: "answer"; id: number; answer: ByteText };

export type Send = (event: AppEvent) => void;

/** The engine's data file for these rules, among a host's `files`. */
export function dataNameOf(files: object, size: string, odds: string): string | undefined {
  return [`${size}-${odds}`, size].find((name) => name in files);
}

/** Some systems number a touch below zero. */
export function pointerEvent(type: PointerPhase, id: number, x: number, y: number, onControl = false): AppEvent {
  return { type, id: id >>> 0, x, y, onControl };
}
