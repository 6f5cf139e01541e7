// How WeChat fetches and starts the engine. Its module and each data file are subpackages.

import { textOf } from "../shared/binding";
import type { Order, Report } from "../shared/engine-runner";
import { type ByteText, dataNameOf } from "../shared/protocol";
import type { Engine, Progress, Runner } from "../shared/thinker";
import { attempt, IGNORE_FAILURE } from "./system";
import { instantiator } from "./wasm";

/** A worker that cannot load wasm from a subpackage fails, and the engine then runs on this thread. */
export async function loadEngine(progress: Progress): Promise<Engine> {
  await loadSubpackage("engine", progress);
  return { instantiate: instantiator(ENGINE_WASM), startWorker, loadData };
}

/** WeChat downloads each once. */
export function loadSubpackage(name: string, progress: Progress): Promise<unknown> {
  progress(0);
  return new Promise((success, fail) => {
    const task = wx.loadSubpackage({ name, success, fail, complete(): void {} });
    // The typings give no scale for `progress`, so the bytes are used.
    task.onProgressUpdate(({ totalBytesWritten, totalBytesExpectedToWrite }) =>
      progress(Math.min(Math.floor((100 * totalBytesWritten) / totalBytesExpectedToWrite), 100) || 0),
    );
  });
}

/** A worker cannot read files, so this thread does. */
async function loadData(name: string, progress: Progress): Promise<ByteText> {
  await loadSubpackage(`data-${name}`, progress);
  return textOf(new Uint8Array(wx.getFileSystemManager().readFileSync(DATA_FILES[name] ?? name) as ArrayBuffer));
}

/** Ahead of need. A failure is left for the first use to report. */
export function fetchQuietly(subpackage: string): void {
  loadSubpackage(subpackage, () => {}).catch(() => {});
}

/** Fetches the engine's data ahead of need. WeChat has no setting that saves data, so only on Wi-Fi. */
export function prefetch(size: string, odds: string): void {
  const name = dataNameOf(DATA_FILES, size, odds);
  const success = ({ networkType }: WechatMinigame.GetNetworkTypeSuccessCallbackResult): void => {
    if (name && networkType === "wifi") fetchQuietly(`data-${name}`);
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
