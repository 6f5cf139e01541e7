// How WeChat starts the engine, which is already in the package.

import type { Order, Report } from "../shared/engine-runner";
import type { Engine, Runner } from "../shared/thinker";
import { attempt } from "./system";
import { instantiator } from "./wasm";

export async function loadEngine(): Promise<Engine> {
  return { instantiate: instantiator(ENGINE_WASM), startWorker };
}

function startWorker(report: (report: Report) => void): Runner {
  // On iOS only the experimental worker has a JIT. The system may kill it.
  const thread = wx.createWorker(WORKER_JS, { useExperimentalWorker: true });
  thread.onMessage((received) => {
    // The typings wrap what was sent in `message`, and WeChat's own examples do not.
    report(((received.message ?? received) as { report: Report }).report);
  });
  attempt(() => thread.onProcessKilled(() => report(["failed"])));
  attempt(() => thread.onError(() => report(["failed"])));
  return { order: (order: Order): void => thread.postMessage({ order }), end: (): void => thread.terminate() };
}
