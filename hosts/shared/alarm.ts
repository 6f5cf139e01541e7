// Ticks when the app asks for one, and never otherwise.

import type { Wake } from "./protocol";

export function createAlarm(tick: () => void): (wake: Wake) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let frameRequested = false;
  return (wake: Wake): void => {
    if (timer !== undefined) clearTimeout(timer);
    timer = wake ? setTimeout(tick, wake) : undefined;
    if (wake !== 0 || frameRequested) return;
    frameRequested = true;
    requestAnimationFrame(() => {
      frameRequested = false;
      tick();
    });
  };
}
