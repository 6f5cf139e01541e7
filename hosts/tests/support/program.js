// The built `tilewise` program: the one that TILEWISE names, or the checkout's debug build.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const programPath =
  process.env.TILEWISE ?? fileURLToPath(new URL("../../../target/debug/tilewise", import.meta.url));

/** Runs the program and returns what it printed. */
export function tilewise(args, input) {
  return execFileSync(programPath, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

const scratch = mkdtempSync(join(tmpdir(), "tilewise-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that lasts as long as this process. */
export function scratchFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** Exports "web" or "wechat" and returns the folder. */
export function exportHost(host, ...options) {
  const folder = scratchFolder();
  tilewise(["export", host, folder, ...options]);
  return folder;
}
