// What minigame-api-typings leaves out. The browser's types are not loaded, so tsc refuses any
// global that WeChat lacks.

/** Only the calls that work on every phone. */
interface CanvasRenderingContext2D {
  fillStyle: string;
  strokeStyle: string;
  lineWidth: number;
  lineCap: "round";
  lineJoin: "round";
  font: string;
  textAlign: "left" | "center" | "right";
  textBaseline: "alphabetic";
  globalAlpha: number;
  save(): void;
  restore(): void;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  closePath(): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  fillText(text: string, x: number, y: number): void;
  drawImage(image: object, x: number, y: number, width: number, height: number): void;
  measureText(text: string): { width: number };
}

/** Inside a worker only. */
declare const worker: {
  onMessage(listener: (message: unknown) => void): void;
  postMessage(message: object): void;
};

// Paths in the package, which the build puts in (crates/build/src/wechat.rs).
declare const APP_WASM: string;
declare const LATER_WASM: string;
declare const ENGINE_WASM: string;
declare const WORKER_JS: string;
/** By names such as 4x4. */
declare const DATA_FILES: Record<string, string>;

/** Set by the first line of game.js, where `tilewise export` may change it. */
declare const BRAND: Partial<import("../shared/protocol").Brand> & {
  /** The files of the tiles' pictures and the scenery. */
  pictures?: string[];
  /** The icon's path in the package. */
  icon?: string;
};
