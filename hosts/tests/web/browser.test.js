// What the host makes of each browser's description of itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

Object.assign(globalThis, { window: globalThis, parent: globalThis });
const { abilities, protectSaves } = await importSource("web/browser.ts");
Object.assign(globalThis, { ENGINE_WASM: "plain", ENGINE_SIMD_WASM: "simd" });
const { engineFile } = await importSource("web/engine-file.ts");

const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile";

for (const [name, userAgent, mode, expected] of [
  [
    "Safari on an iPhone",
    `${IOS} Version/17.5 Mobile/15E148 Safari/604.1`,
    "browser",
    "forgetsSaves saveFiles persists",
  ],
  ["Safari on a Mac or an iPad", `${MAC} Version/17.5 Safari/605.1.15`, "browser", "forgetsSaves saveFiles persists"],
  [
    "Chrome on an iPhone",
    `${IOS} CriOS/126.0.0.0 Mobile/15E148 Safari/604.1`,
    "browser",
    "forgetsSaves saveFiles persists",
  ],
  ["an iPhone's home screen", `${IOS} Mobile/15E148`, "fullscreen", "saveFiles persists"],
  ["WeChat on an iPhone", `${IOS} Mobile/15E148 MicroMessenger/8.0.50`, "browser", "forgetsSaves persists"],
  ["WeChat on Android", `${ANDROID} Safari/537.36 MicroMessenger/8.0.50`, "browser", "persists"],
  ["Chrome on Android", `${ANDROID} Safari/537.36`, "browser", "saveFiles persists"],
  ["Android's home screen", `${ANDROID} Safari/537.36`, "standalone", "saveFiles persists"],
  ["Firefox", "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "browser", "saveFiles"],
]) {
  test(`${name}: ${expected}`, (t) => {
    const persist = t.mock.fn(async () => true);
    Object.defineProperty(globalThis, "navigator", { value: { userAgent, storage: { persist } }, configurable: true });
    globalThis.matchMedia = (query) => ({ matches: query.includes(`(display-mode: ${mode})`) });
    protectSaves();
    const { forgetsSaves, saveFiles } = abilities();
    const facts = Object.entries({ forgetsSaves, saveFiles, persists: persist.mock.callCount() > 0 });
    assert.equal(facts.flatMap(([fact, holds]) => (holds ? fact : [])).join(" "), expected);
  });
}

function describedAs(userAgent, maxTouchPoints = 5) {
  Object.defineProperty(globalThis, "navigator", { value: { userAgent, maxTouchPoints }, configurable: true });
}

test("WebKit gets the SIMD engine only from version 18", () => {
  const safari = (version) => `${MAC} Version/${version} Safari/605.1.15`;
  const agents = [safari("17.6"), `${IOS} CriOS/126.0.0.0`, MAC, safari("18.0"), IOS.replace("17_5", "18_1"), ANDROID];
  const files = agents.map((agent) => describedAs(agent) ?? engineFile());
  assert.deepEqual(files, ["plain", "plain", "plain", "simd", "simd", "simd"]);
});

test("only a touch screen outside WeChat has a home screen", () => {
  const has = (agent, points) => describedAs(agent, points) ?? abilities().hasHomeScreen;
  assert.deepEqual([has(IOS), has(MAC), has(MAC, 0), has(`${IOS} MicroMessenger/8`)], [true, true, false, false]);
});
