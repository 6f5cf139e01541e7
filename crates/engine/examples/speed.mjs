// The wasm side of speed.rs: start-up, memory, and the first pass of a review.
// Usage: node speed.mjs ENGINE.wasm REPLAY...

import { readFileSync } from "node:fs";

const SLICE_MS = 4;
const GRADING = "0";
const [modulePath, ...replays] = process.argv.slice(2);

let staged = "";
let answer = [];
const units = (at, length) => Buffer.from(engine.memory.buffer, at, 2 * length);
const host = {
  now: () => performance.now(),
  take: (to) => units(to, staged.length).write(staged, "utf16le"),
  give: (from, length) => {
    answer = units(from, length).toString("utf16le").split("\t");
  },
};
const engine = (await WebAssembly.instantiate(readFileSync(modulePath), { host })).instance.exports;

/** Runs a job while `wanted` holds, and returns the milliseconds of processor time that it took. */
function run(job, wanted = () => true) {
  const before = process.cpuUsage();
  staged = job.join("\t");
  answer = [];
  engine.begin(staged.length);
  while (engine.work(SLICE_MS) && wanted());
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

console.log(`Loading the weights: ${run(["rate", "classic", "1100000000000000", 0])} ms`);
for (const path of replays) {
  run(["import", readFileSync(path, "latin1")]);
  const job = ["review", "classic", ...answer.slice(2)];
  const ms = run(job, () => (answer[1] ?? GRADING) === GRADING);
  console.log(`First pass of a review of ${path}: ${ms} ms`);
}
console.log(`Memory: ${(engine.memory.buffer.byteLength / 1e6).toFixed(1)} MB`);
