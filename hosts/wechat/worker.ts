// The engine's worker. Older clients pass only objects, so orders and reports travel inside one.

import { createRunner, type Order, WORKER_SLICE_MS } from "../shared/engine-runner";
import { instantiator } from "./wasm";

type Envelope = { order?: Order; piece?: { name: string; bytes: string }; message?: Envelope };

const run = createRunner(instantiator(ENGINE_WASM), WORKER_SLICE_MS, (report) => worker.postMessage({ report }));
/** What has come so far of each data file. Its order brings the last piece. */
const pieces = new Map<string, string>();

worker.onMessage((received) => {
  const { order, piece } = (received as Envelope).message ?? (received as Envelope);
  if (piece) pieces.set(piece.name, (pieces.get(piece.name) ?? "") + piece.bytes);
  else if (order?.type === "data") {
    run({ ...order, bytes: (pieces.get(order.name) ?? "") + order.bytes });
    pieces.delete(order.name);
  } else if (order) run(order);
});
