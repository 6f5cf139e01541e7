// The page's side of offline play. Where service workers are missing or refused, as on plain HTTP,
// the game simply needs the network.

export async function registerOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
    // Asks that saves be spared when the disk runs low. Only once installed, since some browsers prompt.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {}
}

/** The service worker keeps the engine as it passes through, but on a first visit it may start too late for that. */
export async function keepEngineOffline(): Promise<void> {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(ENGINE_WASM);
  } catch {}
}
