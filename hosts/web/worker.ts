// The engine's worker. Its first message is the compiled module, and the rest are orders.

import { createRunner, type Order, WORKER_SLICE_MS } from "../shared/engine-runner";

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>): void => {
  const run = createRunner(
    async (imports) => (await WebAssembly.instantiate(module, imports)).exports,
    WORKER_SLICE_MS,
    (report) => self.postMessage(report),
  );
  self.onmessage = (event: MessageEvent<Order>): void => run(event.data);
};
