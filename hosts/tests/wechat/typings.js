// What minigame-api-typings declares on `wx`, for the stand-in to hold the game to.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const path = createRequire(import.meta.url).resolve("minigame-api-typings/types/wx/lib.wx.api.d.ts");
// Comments hold sample code, so each is cut down to the version that it names.
const version = (comment) => `/**${comment.match(/需要基础库： `([\d.]+)`/)?.[1] ?? "0"}*/`;
const source = readFileSync(path, "utf8")
  .replaceAll("\r", "")
  .replace(/\/\*\*.*?\*\//gs, version);

function body(name) {
  const start = source.search(new RegExp(`\n    interface ${name}( \\{|<)\n`));
  return start < 0 ? "" : source.slice(start, source.indexOf("\n    }\n", start));
}

/** Each field, and whether it is required. */
function fields(name) {
  const found = body(name).matchAll(/^ {8}(\w+)(\??):/gm);
  return Object.fromEntries(Array.from(found, ([, field, optional]) => [field, !optional]));
}

function describe(member) {
  const [since, declaration] = member.split("*/");
  const name = declaration?.match(/^ {8}(\w+)[(<:]/m)?.[1];
  const option = declaration?.match(/\b([A-Z]\w+Option)\b/)?.[1];
  return [name, { since, option: option && fields(option) }];
}

/** By name: the base library that it needs, and the fields of its option. */
export const declared = Object.fromEntries(
  body("Wx")
    .split(/^ {8}\/\*\*/m)
    .map(describe)
    .filter(([name]) => name),
);
