// How WeChat fetches and starts the engine. Its module and each data file are subpackages.

import { textOf } from "../shared/binding";
import type { Order, Report } from "../shared/engine-runner";
import { type ByteText, dataNameOf } from "../shared/protocol";
import type { Engine, Progress, Runner } from "../shared/thinker";
import { attempt, IGNORE_FAILURE } from "./system";
import { instantiator } from "./wasm";

/** A download that makes no progress for this long has failed. */
const STALL_MS = 30_000;
/** Posting blocks this thread in proportion to the size, so data goes a piece at a time. */
const PIECE_BYTES = 32_000;

/** A worker that cannot load wasm from a subpackage fails, and the engine then runs on this thread. */
export async function loadEngine(progress: Progress): Promise<Engine> {
  await loadSubpackage("engine", progress);
  return { instantiate: instantiator(ENGINE_WASM), startWorker, loadData };
}

/** WeChat downloads each once. */
export function loadSubpackage(name: string, progress: Progress): Promise<unknown> {
  progress(0);
  return new Promise((success, fail) => {
    const stalled = (): void => fail(new Error(`${name} has stalled`));
    let timer = setTimeout(stalled, STALL_MS);
    const task = wx.loadSubpackage({ name, success, fail, complete: () => clearTimeout(timer) });
    // The typings give no scale for `progress`, so the bytes are used.
    task.onProgressUpdate(({ totalBytesWritten, totalBytesExpectedToWrite }) => {
      clearTimeout(timer);
      timer = setTimeout(stalled, STALL_MS);
      progress(Math.min(Math.floor((100 * totalBytesWritten) / totalBytesExpectedToWrite), 100) || 0);
    });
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
  let hasEnded = false;
  // Another order may overtake the data, which is matched by its name.
  function post(order: Order, from = 0): void {
    if (hasEnded) return;
    if (order.type !== "data") thread.postMessage({ order });
    else if (order.bytes.length - from <= PIECE_BYTES)
      thread.postMessage({ order: { ...order, bytes: order.bytes.slice(from) } });
    else {
      thread.postMessage({ piece: { name: order.name, bytes: order.bytes.slice(from, from + PIECE_BYTES) } });
      setTimeout(() => post(order, from + PIECE_BYTES), 0);
    }
  }
  const end = (): void => {
    hasEnded = true;
    thread.terminate();
  };
  return { order: post, end };
}
