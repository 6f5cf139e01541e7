// Fetches the files that are not part of the first load.

/** A download that has brought nothing for this long is given up, so that it can be tried again. */
const STALL_MS = 20_000;

/** Files that have gone wrong once. The browser's own cache may hold the bad copy. */
const suspects = new Set<string>();

/** Resolves to what `check` makes of the bytes. It should throw if they are not the file. */
export async function download<Result>(
  name: string,
  check: (bytes: ArrayBuffer) => Result | Promise<Result>,
  received: (bytes: number) => void = () => {},
): Promise<Result> {
  const stop = new AbortController();
  let [count, timer] = [0, 0];
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_MS);
  };
  const counter = new TransformStream({
    transform(part: Uint8Array, onward: TransformStreamDefaultController): void {
      keepWaiting();
      count += part.length;
      received(count);
      onward.enqueue(part);
    },
  });
  try {
    keepWaiting();
    const { ok, body } = await fetch(name, { cache: suspects.has(name) ? "reload" : "default", signal: stop.signal });
    if (!ok || !body) throw new Error(name);
    return await check(await new Response(body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    suspects.add(name);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
