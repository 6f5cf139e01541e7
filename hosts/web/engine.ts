// How the web downloads the engine and its data, and starts its worker.

import { textOf } from "../shared/binding";
import type { Order, Report } from "../shared/engine-runner";
import type { ByteText } from "../shared/protocol";
import type { Engine, Progress, Runner } from "../shared/thinker";
import { download } from "./download";
import { engineFile } from "./engine-file";
import { keepOffline } from "./offline";

export async function loadEngine(progress: Progress): Promise<Engine> {
  progress(0);
  const module = await download(engineFile(), (bytes) => WebAssembly.compile(bytes));
  return {
    instantiate: async (imports) => (await WebAssembly.instantiate(module, imports)).exports,
    startWorker(report: (report: Report) => void): Runner {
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
  progress(0);
  const data = await download(file, whole, (bytes) => progress(Math.min(Math.floor((100 * bytes) / length), 100)));
  keepOffline(file);
  return data;
}
