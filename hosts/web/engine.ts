// How the web downloads the engine and starts its worker.

import type { Order, Report } from "../shared/engine-runner";
import type { Send } from "../shared/protocol";
import { createThinker as createSharedThinker, type Engine, type Runner, type Thinker } from "../shared/thinker";
import { keepEngineOffline } from "./offline";

export function createThinker(send: Send): Thinker {
  return createSharedThinker(send, loadEngine);
}

async function loadEngine(progress: (percent: number) => void): Promise<Engine> {
  const module = await WebAssembly.compile(await download(progress));
  keepEngineOffline();
  return {
    instantiate: async (imports) => (await WebAssembly.instantiate(module, imports)).exports,
    startWorker(report: (report: Report) => void): Runner {
      const worker = new Worker(WORKER_JS);
      worker.onmessage = (event: MessageEvent<Report>): void => report(event.data);
      worker.onerror = (): void => report(["failed"]);
      worker.postMessage(module);
      return { order: (order: Order): void => worker.postMessage(order), end: (): void => worker.terminate() };
    },
  };
}

// Content-Length is no guide to progress: it counts compressed bytes, if it is there at all.
async function download(progress: (percent: number) => void): Promise<ArrayBuffer> {
  progress(0);
  const { ok, body } = await fetch(ENGINE_WASM);
  if (!ok || !body) throw new Error(ENGINE_WASM);
  let received = 0;
  const counter = new TransformStream({
    transform(part: Uint8Array, onward: TransformStreamDefaultController): void {
      received += part.length;
      progress(Math.floor((100 * received) / ENGINE_BYTES));
      onward.enqueue(part);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}
