// The part of `cargo xtask test lint` that holds the web host to web/oldest-browsers.json.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const web = (name) => fileURLToPath(new URL(`../../web/${name}`, import.meta.url));
const faults = [
  ...checkStyles(readFileSync(web("style.css"), "utf8")).map((fault) => `web/style.css, ${fault}`),
  ...checkScripts("dom", ["built.d.ts", "main.ts"].map(web)),
  ...checkScripts("webworker", ["built.d.ts", "worker.ts", "service-worker.ts"].map(web)),
];
if (faults.length) {
  console.error(["One of the oldest browsers lacks these. Guard each, or do without it:", ...faults].join("\n"));
  process.exitCode = 1;
}
