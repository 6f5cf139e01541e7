// What crosses the boundary. crates/wasm is the other side.

/** 0xRRGGBBAA. */
export type Color = number;
export type Point = [x: number, y: number];

export type Shape =
  | ["box", x: number, y: number, width: number, height: number, radius: number, color: Color]
  | [
      "text",
      text: string,
      x: number,
      y: number,
      size: number,
      maxWidth: number,
      align: Align,
      bold: boolean,
      color: Color,
    ]
  | ["line", points: Point[], width: number, color: Color]
  | ["polygon", points: Point[], color: Color]
  | ["group", x: number, y: number, width: number, height: number, scale: number, opacity: number, shapes: Shape[]];

export type Align = "left" | "center" | "right";
export type Drawing = [width: number, height: number, shapes: Shape[]];

/** Bytes as text, one character each. */
export type ByteText = string;

export type Effect =
  | ["key-used" | "forget-link" | "read-clipboard" | "pick-file" | "stop-thinking"]
  | ["announce", text: string]
  | ["vibrate", strong: boolean]
  | ["share", text: string, query: string, card: Drawing]
  | ["copy", text: string]
  | ["save-file", name: string, bytes: ByteText]
  | ["think", id: number, job: string];

/** Milliseconds until the next tick: 0 for the next frame, null for never. */
export type Wake = number | null;

export type System = [language: string, dark: boolean, reducedMotion: boolean];
export type Abilities = [
  pickFiles: boolean,
  saveFiles: boolean,
  vibration: boolean,
  keyboard: boolean,
  knowsTheme: boolean,
];
export type PointerPhase = "down" | "move" | "up" | "cancel";

/** Only the last field of an event may hold a tab. Numbers are whole. */
export type AppEvent =
  | ["launch", ...entropy: [number, number], ...abilities: Abilities, ...system: System, address: string, query: string]
  | ["tick" | "back" | "share-wanted" | "hidden" | "shown" | "store-changed" | "engine-failed"]
  | ["copied" | "copy-failed" | "paste-failed" | "file-failed" | "file-too-large"]
  | [PointerPhase, id: number, xHundredths: number, yHundredths: number]
  | ["key", shift: boolean, command: boolean, code: string, key: string]
  | ["press", id: string]
  | ["set", id: string, value: number]
  | ["type", id: string, text: string]
  | ["link", query: string]
  | ["system", ...System]
  | ["file", bytes: ByteText]
  | ["paste", text: string]
  | ["engine-loading", percent: number]
  | ["answer", id: number, answer: string];

export type Send = (event: AppEvent) => void;

export function pointerEvent(phase: PointerPhase, id: number, x: number, y: number): AppEvent {
  return [phase, id | 0, Math.round(x * 100), Math.round(y * 100)];
}
