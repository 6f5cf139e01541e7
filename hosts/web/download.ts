// Fetches the site's hashed files, and trusts no cache or network to have brought the right bytes.

import { matchesName } from "./integrity";

/** A download that has brought nothing for this long is given up, so that it can be tried again. */
const STALL_MS = 20_000;

/** Only such a request is given the page's preloaded module by every browser. WebKit would fetch it twice. */
const LIKE_THE_PRELOAD: RequestInit = { mode: "no-cors", credentials: "include" };

type Received = (bytes: number) => void;

/** Files that have gone wrong once. The browser's own cache may hold the bad copy. */
const suspects = new Set<string>();

/** Resolves to the body, whatever the status. Rejects if the network fails or stalls. */
export async function receive(name: string, cache: RequestCache, received?: Received): Promise<ArrayBuffer> {
  const stop = new AbortController();
  const like = name === APP_WASM && cache === "default" ? LIKE_THE_PRELOAD : {};
  let [count, timer] = [0, 0];
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_MS);
  };
  try {
    keepWaiting();
    const reader = (await fetch(name, { ...like, cache, signal: stop.signal })).body?.getReader();
    const parts: BlobPart[] = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      keepWaiting();
      parts.push(part.value);
      count += part.value.length;
      received?.(count);
    }
    return await new Blob(parts).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Resolves to what `use` makes of the bytes. It should throw if they are not the file, since the
 * hash cannot be checked everywhere. A bad copy is fetched once more, past every cache.
 */
export async function download<Result>(
  name: string,
  use: (bytes: ArrayBuffer) => Result | Promise<Result>,
  received?: Received,
): Promise<Result> {
  const isSuspect = suspects.has(name);
  suspects.add(name);
  const bytes = await receive(name, isSuspect ? "reload" : "default", received);
  try {
    if (!(await matchesName(name, bytes))) throw new Error(`${name} is missing or damaged`);
    const result = await use(bytes);
    suspects.delete(name);
    return result;
  } catch (error) {
    if (isSuspect) throw error;
    return download(name, use, received);
  }
}
