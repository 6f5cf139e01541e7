// Gives the app files in pieces, so that a large backup is never held in several forms at once.

import { textOf } from "./binding";
import type { Send } from "./protocol";

const PIECE_BYTES = 1 << 20;

export interface Picked {
  name: string;
  size: number;
  read(start: number, length: number): Promise<ArrayBuffer>;
}

export async function sendFiles(files: Picked[], maxBytes: number, send: Send): Promise<void> {
  for (const [place, { name, size, read }] of files.entries()) {
    const give = (bytes: string, hasFailed = false): void =>
      send({
        type: "file",
        value: { name, size: Math.min(size, maxBytes + 1), bytes, hasFailed, place, count: files.length },
      });
    if (size === 0 || size > maxBytes) give("");
    for (let start = 0; start < size && size <= maxBytes; start += PIECE_BYTES) {
      const length = Math.min(PIECE_BYTES, size - start);
      const piece = await read(start, length).catch(() => undefined);
      const isWhole = piece?.byteLength === length;
      give(isWhole ? textOf(new Uint8Array(piece)) : "", !isWhole);
      if (!isWhole) break;
    }
  }
}
