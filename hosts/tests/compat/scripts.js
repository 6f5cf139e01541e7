// Finds calls that one of the oldest browsers lacks. It checks the types against TypeScript's own
// description of the browser, with whatever is too new made optional, so a guarded use passes.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { lacking, mdn } from "./oldest.js";

const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const LIBRARIES = join(packageFolder(`@typescript/typescript-${process.platform}-${process.arch}`), "lib");
const BASE = fileURLToPath(new URL("../../tsconfig.base.json", import.meta.url));
/** The last edition of the language that all of them have. */
const LANGUAGE = "es2021";

/** `library` is "dom" or "webworker". */
function oldestLibrary(library) {
  const source = readFileSync(join(LIBRARIES, `lib.${library}.d.ts`), "utf8").replaceAll("\r", "");
  const heirs = [...source.matchAll(/^interface (\w+).* extends (.*) \{$/gm)];
  // MDN lists a mixin's members under each interface that has it.
  const ownersOf = (name) =>
    mdn.api[name] ? [name] : heirs.flatMap(([, heir, parents]) => (parents.split(", ").includes(name) ? [heir] : []));
  const isNew = (feature) => lacking(feature).length > 0;
  const loosen = (body, owners, suffix) =>
    body.replace(/^( {4}(?:readonly )?)(\w+)(?=[(<:])/gm, (member, start, name) => {
      const features = owners.flatMap((owner) => mdn.api[owner]?.[name + suffix] ?? []);
      return features.length && features.every(isNew) ? `${start}${name}?` : member;
    });
  const isNewGlobal = (name) => isNew(mdn.api[name] ?? (library === "dom" ? mdn.api.Window[name] : undefined));
  return source
    .replace(/^interface (\w+).*\{\n(?: .*\n)*\}/gm, (body, name) => loosen(body, ownersOf(name), ""))
    .replace(/^declare var (\w+): \{\n(?: .*\n)*\}/gm, (body, name) => loosen(body, [name], "_static"))
    .replace(/^declare var (\w+): /gm, (start, name) => (isNewGlobal(name) ? `${start}undefined | ` : start))
    .replace(/^declare function (\w+).*/gm, (line, name) => (isNewGlobal(name) ? "" : line));
}

/** Returns a line for each fault in these files and what they import. */
export function checkScripts(library, files) {
  const folder = mkdtempSync(join(tmpdir(), "tilewise-"));
  try {
    writeFileSync(join(folder, "oldest.d.ts"), oldestLibrary(library));
    const compilerOptions = { lib: [LANGUAGE], skipLibCheck: true };
    const project = { extends: BASE, compilerOptions, files: ["oldest.d.ts", ...files] };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
    const tsc = [join(packageFolder("typescript"), "bin/tsc"), "-p", folder];
    const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
    return status === 0 ? [] : (stdout + stderr).trim().split(/\n(?! )/);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
