// The page's side of offline play. Where service workers are missing or refused, as on plain HTTP,
// the game simply needs the network.

import { dataNameOf } from "../shared/protocol";

/** In WebKit, an installation whose page was left too soon never ends. */
const INSTALL_MS = 10_000;

async function install(): Promise<void> {
  const { active, installing } = await navigator.serviceWorker.register("sw.js");
  if (!installing || active) return;
  await new Promise((done) => {
    installing.onstatechange = (): unknown => ["activated", "redundant"].includes(installing.state) && done(null);
  });
}

/** Resolves once the service worker has the whole game, has failed or is late, or at once if there can be none. */
export async function registerOffline(): Promise<void> {
  await Promise.race([install().catch(() => {}), new Promise((late) => setTimeout(late, INSTALL_MS))]);
}

/** The service worker keeps data files as they pass, but on a first visit it may start too late for that. */
export async function keepOffline(file: string): Promise<void> {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(file);
  } catch {}
}

/** Fetches the engine's data ahead of need, unless the player pays for it by the byte. */
export function prefetch(size: string, odds: string): void {
  const file = DATA_FILES[dataNameOf(DATA_FILES, size, odds) ?? ""];
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (file && !connection?.saveData) keepOffline(file);
}
