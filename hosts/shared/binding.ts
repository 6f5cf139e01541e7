// Strings across the wasm boundary, using nothing that WeChat lacks.

import type { ByteText } from "./protocol";

// An engine takes only so many arguments in one call.
const UNITS_PER_CALL = 8192;

export function textOf(units: Uint8Array | Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += UNITS_PER_CALL) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + UNITS_PER_CALL));
  }
  return text;
}

function copyUnits<Units extends Uint8Array | Uint16Array>(text: string, to: Units): Units {
  for (let at = 0; at < text.length; at++) to[at] = text.charCodeAt(at);
  return to;
}

export function bytesOf(text: ByteText): Uint8Array<ArrayBuffer> {
  return copyUnits(text, new Uint8Array(text.length));
}

export interface Memory {
  readonly buffer: ArrayBuffer;
}

/** The strings on their way into and out of one module. */
export class Strings {
  /** Set once the module is instantiated. */
  memory: Memory = { buffer: new ArrayBuffer(0) };
  /** What the module has given, oldest first. */
  readonly given: string[] = [];
  private staged = "";

  readonly imports = {
    take: (to: number): void => {
      copyUnits(this.staged, new Uint16Array(this.memory.buffer, to >>> 0, this.staged.length));
      this.staged = "";
    },
    give: (from: number, length: number): void => {
      this.given.push(textOf(new Uint16Array(this.memory.buffer, from >>> 0, length)));
    },
  };

  /** Holds a string for the module to take, and returns the length to tell it. */
  stage(text: string): number {
    this.staged = text;
    return text.length;
  }

  /** The string given last. */
  pop(): string {
    return this.given.pop() ?? "";
  }
}
