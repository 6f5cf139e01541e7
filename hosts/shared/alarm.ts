// Ticks when the app asks for one, and never otherwise.

/** Milliseconds until the next tick: 0 for the next frame, and none for never. */
type Wake = number | null;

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
