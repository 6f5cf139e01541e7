// The check against the oldest browsers refuses what they lack, and passes it once it is guarded.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/program.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

for (const [css, fault] of [
  ["a { --room: calc(100dvh - 1rem) }", /dvh is not in chrome 90/],
  ["a { width: 1cqw }", /cqw/],
  ["a { justify-content: safe center }", /justify-content: safe is not in .*safari_ios 15.4/],
  ["a { text-size-adjust: 100% }", /text-size-adjust is not in safari_ios/],
  ["a { user-select: none }", /user-select is not in safari/],
  ["a { color: color-mix(in srgb, red, blue) }", /color-mix/],
  ["a:has(b) { top: 0 }", /:has/],
  ["a { & b { top: 0 } }", /&/],
  ["@container (min-width: 1px) { a { top: 0 } }", /@container/],
  ["@media (width > 1px) { a { top: 0 } }", /range/],
]) {
  test(`refuses ${css}`, () => assert.match(checkStyles(css).join(), fault));
}

test("passes CSS that is prefixed or asked about first", () => {
  const css = "a { -webkit-user-select: none; user-select: none } @supports (top: 1dvh) { a { top: 1dvh } }";
  assert.deepEqual(checkStyles(css), []);
});

test("refuses each call that is too new, unless it is guarded", () => {
  const refused = [
    "[1].at(-1)",
    "structuredClone(1)",
    "crypto.randomUUID()",
    "AbortSignal.timeout(1)",
    "new CompressionStream('gzip')",
    "navigator.vibrate(1)",
    "requestIdleCallback(() => {})",
    "document.createElement('canvas').getContext('2d')?.roundRect(0, 0, 1, 1)",
  ];
  const file = join(scratchFolder(), "sample.ts");
  writeFileSync(file, [...refused, "navigator.vibrate?.(1)", "new ResizeObserver(() => {})"].join(";\n"));
  assert.deepEqual(
    checkScripts("dom", [file]).map((fault) => refused[/\((\d+),/.exec(fault)[1] - 1]),
    refused,
  );
});
