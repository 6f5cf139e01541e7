// How the web downloads the engine and its data, and starts its worker.

import { textOf } from "../shared/binding";
import type { Order, Report } from "../shared/engine-runner";
import type { ByteText } from "../shared/protocol";
import { type Engine, Outdated, type Progress, type Runner } from "../shared/thinker";
import { download } from "./download";
import { engineFile } from "./engine-file";
import { keepOffline } from "./offline";
import { isReplaced } from "./update";

const explain = (file: string) => async (error: unknown) => {
  throw (await isReplaced(file)) ? new Outdated() : error;
};

export async function loadEngine(progress: Progress): Promise<Engine> {
  progress(0);
  const [module, hasScript] = await Promise.all([
    download(engineFile(), (bytes) => WebAssembly.compile(bytes)).catch(explain(engineFile())),
    // A worker fetches its script unchecked, so this sees first that the caches hold a good copy.
    download(WORKER_JS, () => true).catch(() => false),
  ]);
  return {
    instantiate: async (imports) => (await WebAssembly.instantiate(module, imports)).exports,
    startWorker(report: (report: Report) => void): Runner {
      if (!hasScript) throw new Error(WORKER_JS);
      const worker = new Worker(WORKER_JS);
      worker.onmessage = (event: MessageEvent<Report>): void => report(event.data);
      worker.onerror = (): void => report({ type: "failed" });
      worker.postMessage(module);
      return { order: (order: Order): void => worker.postMessage(order), end: (): void => worker.terminate() };
    },
    loadData,
  };
}

// Content-Length is no guide to progress: it counts compressed bytes, if it is there at all.
async function loadData(name: string, progress: Progress): Promise<ByteText> {
  const [file = name, length = 0] = [DATA_FILES[name], DATA_BYTES[name]];
  const whole = (bytes: ArrayBuffer): ByteText => {
    if (bytes.byteLength !== length) throw new Error(file);
    return textOf(new Uint8Array(bytes));
  };
  const received = (bytes: number): void => progress(Math.min(Math.floor((100 * bytes) / length), 100));
  progress(0);
  const data = await download(file, whole, received).catch(explain(file));
  keepOffline(file);
  return data;
}
