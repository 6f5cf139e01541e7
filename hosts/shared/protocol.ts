// What crosses the boundary: the generated types, and the hosts' names for parts of them.

import type { AppEvent, Effect, Input, Phase } from "./wire";

export type * from "./wire";

/** What one variant carries. */
export type ValueOf<Union, Type extends string> = Union extends { type: Type; value: infer Value } ? Value : never;

export type Share = ValueOf<Effect, "share">;
export type Call = ValueOf<Effect, "fetch">;

/** Bytes as text, one character each. */
export type ByteText = string;

export type Send = (event: AppEvent) => void;
export type SendInput = (input: Input) => void;

/** The engine's data file for these rules, among a host's `files`. */
export function dataNameOf(files: object, size: string, odds: string): string | undefined {
  return [`${size}-${odds}`, size].find((name) => name in files);
}

export function pointerEvent(phase: Phase, id: number, x: number, y: number, isOnControl = false): AppEvent {
  // The app takes 32 bits of an id, and some systems use more.
  return { type: "pointer", value: { phase, id: id | 0, x, y, isOnControl } };
}
