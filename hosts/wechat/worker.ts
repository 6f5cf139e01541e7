// The engine's worker. Older clients pass only objects, so orders and reports travel inside one.

import { createRunner, type Order, WORKER_SLICE_MS } from "../shared/engine-runner";
import { instantiator } from "./wasm";

type Envelope = { order: Order; message?: Envelope };

const run = createRunner(instantiator(ENGINE_WASM), WORKER_SLICE_MS, (report) => worker.postMessage({ report }));
worker.onMessage((received) => run(((received as Envelope).message ?? (received as Envelope)).order));
