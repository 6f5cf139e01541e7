// Finding a newer version, and what an open tab does once that has taken its files off the host.

import { receive } from "./download";

/** A slow update must not leave the button dead. */
const UPDATE_MS = 15_000;

/** The service worker's script names every file of the version that is published, and no cache answers for it. */
export async function isReplaced(file: string): Promise<boolean> {
  try {
    const script = new TextDecoder().decode(await receive("sw.js", "no-store"));
    // A sign-in page names no module at all.
    return /\bapp\.[0-9a-f]{12}\.wasm/.test(script) && !script.includes(file);
  } catch {
    return false;
  }
}

/** Resolves when there is no newer service worker left to wait for. */
export async function updateWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
}

/** A plain reload would get the old page again from the old service worker. */
export async function reloadNewest(): Promise<void> {
  await Promise.race([updateWorker().catch(() => {}), new Promise((late) => setTimeout(late, UPDATE_MS))]);
  location.reload();
}
