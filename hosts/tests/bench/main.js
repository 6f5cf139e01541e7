// Run by `cargo xtask bench`, with the folder of stores, autoplay's minutes and speed, and the parts wanted.

import { cpus, loadavg } from "node:os";
import { access } from "./access.js";
import { engine } from "./engine.js";
import { openLab } from "./lab.js";
import { play } from "./play.js";
import { autoplay, scale } from "./scale.js";

const [stores, minutes, speed, ...wanted] = process.argv.slice(2);
const lab = await openLab(stores);
try {
  console.log(`Chromium ${lab.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const [name, measure] of Object.entries({ play, access, engine, scale, autoplay })) {
    if (wanted.length && !wanted.includes(name)) continue;
    console.log(`\n${name}`);
    await measure(lab, Number(minutes), speed);
    console.log(`  (load average ${loadavg()[0].toFixed(1)})`);
  }
} finally {
  await lab.close();
}
