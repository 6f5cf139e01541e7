// What goes into the open data context. Nothing comes out of it but its picture.

import type { Color } from "../../shared/protocol";

export interface Score {
  list: string;
  /** The day's seed in the daily list, and otherwise 0. */
  round: number;
  points: number;
}

export interface Show {
  call: "show";
  list: string;
  round: number;
  words: Record<"loading" | "failed" | "noFriends" | "unranked" | "ownPlace", string>;
  colors: Record<"surface" | "well" | "ink" | "muted" | "accent", Color>;
}

export type Message =
  Show | { call: "offer"; scores: Score[] } | { call: "turn"; to: "back" | "top" | "own" | "on" } | { call: "hide" };

/** The side of the shared canvas, in pixels. */
export const SIDE = 1000;
