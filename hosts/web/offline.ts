// The page's side of offline play. Where service workers are missing or refused, as on plain HTTP,
// the game simply needs the network.

/** Resolves once the service worker has the whole game, or at once if there can be none. */
export async function registerOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
    // Asks that saves be spared when the disk runs low. Only once installed, since some browsers prompt.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {}
}

/** The service worker keeps data files as they pass, but on a first visit it may start too late for that. */
export async function keepOffline(file: string): Promise<void> {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(file);
  } catch {}
}
