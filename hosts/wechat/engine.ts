// How WeChat starts the engine, which is in the main package, and fetches its data, which is not.

import { textOf } from "../shared/binding";
import type { Order, Report } from "../shared/engine-runner";
import { type ByteText, dataNameOf } from "../shared/protocol";
import type { Engine, Progress, Runner } from "../shared/thinker";
import { attempt, IGNORE_FAILURE } from "./system";
import { instantiator } from "./wasm";

export async function loadEngine(): Promise<Engine> {
  return { instantiate: instantiator(ENGINE_WASM), startWorker, loadData };
}

/** Each file is a subpackage, which WeChat downloads once. A worker cannot read files, so this thread does. */
async function loadData(name: string, progress: Progress): Promise<ByteText> {
  progress(0);
  await new Promise((success, fail) => {
    const task = wx.loadSubpackage({ name: `data-${name}`, success, fail, complete(): void {} });
    // The typings give no scale for `progress`, so the bytes are used.
    task.onProgressUpdate(({ totalBytesWritten, totalBytesExpectedToWrite }) =>
      progress(Math.min(Math.floor((100 * totalBytesWritten) / totalBytesExpectedToWrite), 100) || 0),
    );
  });
  return textOf(new Uint8Array(wx.getFileSystemManager().readFileSync(DATA_FILES[name] ?? name) as ArrayBuffer));
}

/** Fetches the engine's data ahead of need. WeChat has no setting that saves data, so only on Wi-Fi. */
export function prefetch(size: string, odds: string): void {
  const name = dataNameOf(DATA_FILES, size, odds);
  const success = ({ networkType }: WechatMinigame.GetNetworkTypeSuccessCallbackResult): void => {
    if (name && networkType === "wifi") loadData(name, () => {}).catch(() => {});
  };
  attempt(() => wx.getNetworkType({ success, ...IGNORE_FAILURE }));
}

function startWorker(report: (report: Report) => void): Runner {
  // On iOS only the experimental worker has a JIT. The system may kill it.
  const thread = wx.createWorker(WORKER_JS, { useExperimentalWorker: true });
  thread.onMessage((received) => {
    // The typings wrap what was sent in `message`, and WeChat's own examples do not.
    report(((received.message ?? received) as { report: Report }).report);
  });
  attempt(() => thread.onProcessKilled(() => report({ type: "killed" })));
  attempt(() => thread.onError(() => report({ type: "failed" })));
  return { order: (order: Order): void => thread.postMessage({ order }), end: (): void => thread.terminate() };
}
