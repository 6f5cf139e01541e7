// The web's real module, sent events that TypeScript would not let a host write.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";
import { exportedSite, nameOf } from "../support/static-host.js";

const { loadApp } = await importSource("shared/app-module.ts");
const site = exportedSite();
const instantiate = async (imports) =>
  (await WebAssembly.instantiate(site.get(nameOf(site, "app")), imports)).instance.exports;

const LAUNCH = {
  entropy: [1, 2],
  abilities: new Proxy({}, { get: (_, name) => name === "isSplit" }),
  system: { language: "en", dark: false, reducedMotion: true },
  brand: {},
  address: "",
  query: "seed=1",
  bookmark: "",
  earlyInput: [],
};
const KEY = { code: "ArrowUp", key: "ArrowUp", shift: false, command: false };
const POINTER = { phase: "down", id: -1, x: 0.5, y: 0, isOnControl: false };

test("a malformed event is refused, and the app goes on", async (t) => {
  t.mock.method(console, "error", () => {});
  // Every call of this store throws, as where storage is denied.
  const app = await loadApp(instantiate, {});
  const isTaken = ([type, value]) => app.call({ type, value }, 0) !== undefined;

  const launches = [{ entropy: [1] }, { system: null }, { brand: { rules: { size: "9x9", odds: "even" } } }];
  const early = [["tick"], ...launches.map((fault) => ["launch", { ...LAUNCH, ...fault }])];
  assert.deepEqual(early.filter(isTaken), []);
  assert.ok(isTaken(["launch", LAUNCH]));

  const malformed = [
    ["launch", LAUNCH],
    ["dance"],
    [undefined],
    ["tick", 1],
    ["press"],
    ["press", 7],
    ["key", { ...KEY, code: undefined }],
    ["key", { ...KEY, shift: "no" }],
    ["pointer", { ...POINTER, phase: "hover" }],
    ["pointer", { ...POINTER, x: Number.NaN }],
    ["set", ["size"]],
    ["set", ["size", -1]],
    ["set", ["size", 0.5]],
    ["set", ["size", 1, 2]],
    ["engine-loading", 256],
    ["outdated", {}],
  ];
  assert.deepEqual(malformed.filter(isTaken), []);
  const sound = [["tick"], ["key", KEY], ["pointer", POINTER], ["set", ["size", 1]], ["outdated", { failed: false }]];
  assert.deepEqual(sound.filter(isTaken), sound);
});
