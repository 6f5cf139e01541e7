// Which build of the engine this browser runs.

/** A module whose only function returns a v128. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** Safari, and every browser on iOS: Chrome calls itself CriOS there. */
export function isWebKit(): boolean {
  return navigator.userAgent.includes("AppleWebKit") && !navigator.userAgent.includes("Chrome/");
}

/** WebKit before 18 validates dot products and shuffles, and then gets them wrong. */
export function engineFile(): string {
  const isSound = !isWebKit() || Number(/(?:OS |Version\/)(\d+)/.exec(navigator.userAgent)?.[1]) >= 18;
  return isSound && WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? ENGINE_SIMD_WASM : ENGINE_WASM;
}
