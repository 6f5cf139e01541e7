// The page's side of offline play. Where service workers are missing or refused, as on plain HTTP,
// the game simply needs the network.

export async function registerOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {}
}

/** The service worker keeps the engine as it passes through, but on a first visit it may start too late for that. */
export async function keepEngineOffline(): Promise<void> {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(ENGINE_WASM);
  } catch {}
}
