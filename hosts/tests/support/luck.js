// The entropy that the game gets in a test: different at each launch, and the same on every run.

import { createHash } from "node:crypto";

const launches = new WeakMap();

/** 32 bits for this test's next launch. Tests must hold for any value of TILEWISE_TEST_SEED. */
export function nextSeed(t) {
  launches.set(t, (launches.get(t) ?? 0) + 1);
  const name = [process.env.TILEWISE_TEST_SEED ?? "", t.name, launches.get(t)].join("\n");
  return createHash("sha256").update(name).digest().readUInt32BE();
}
