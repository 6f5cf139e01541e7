// What goes into the open data context. Nothing comes out of it but its picture.

import type { FriendsCall } from "../../shared/protocol";

export type Message = Exclude<FriendsCall, { type: "ask" | "open-settings" }>;

/** The side of the shared canvas, in pixels. */
export const SIDE = 1000;
