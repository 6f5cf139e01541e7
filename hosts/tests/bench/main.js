// Run by `cargo xtask bench`, with the folder of stores, and its options as JSON.

import { cpus, loadavg } from "node:os";
import { engine } from "./engine.js";
import { openLab } from "./lab.js";
import { play } from "./play.js";
import { autoplay, scale } from "./scale.js";
import { start } from "./start.js";

const [stores, options] = process.argv.slice(2);
const { parts: wanted, minutes, speed, beside } = JSON.parse(options);
const lab = await openLab(stores);
try {
  console.log(`Chromium ${lab.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const [name, measure] of Object.entries({ start: () => start(beside), play, engine, scale, autoplay })) {
    if (wanted.length && !wanted.includes(name)) continue;
    console.log(`\n${name}`);
    await measure(lab, minutes, speed);
    console.log(`  (load average ${loadavg()[0].toFixed(1)})`);
  }
} finally {
  await lab.close();
}
