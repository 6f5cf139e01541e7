// The built `tilewise` program: the one that TILEWISE names, or the checkout's debug build.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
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

/** Runs `tilewise serve` on a database of its own until the test ends. `limits` are commands of the shell. */
export async function serve(t, options = [], environment = {}, limits = "") {
  const data = options.some((it) => ["--data", "--database", "--no-sync"].includes(it))
    ? []
    : ["--data", scratchFolder()];
  const [program, ...rest] = [...(limits ? ["sh", "-c", `${limits}; exec "$@"`, "sh"] : []), programPath];
  const child = spawn(program, [...rest, "serve", "--no-open", "--port", "0", ...data, ...options], {
    env: { ...process.env, ...environment },
  });
  t.after(() => child.kill());
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, child, log: () => log };
}
