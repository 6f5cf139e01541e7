// The app's later part, which crates/build cuts from its module.

import type { Send } from "../shared/protocol";
import { download } from "./download";
import { isReplaced } from "./update";

/** Returns the function that loads it, for the app or ahead of need. `first` is what the app's module exports. */
export function laterLoader(first: unknown, send: Send): (isAwaited: boolean) => Promise<void> {
  let [isUnderWay, appWaits] = [false, false];
  const link = (bytes: ArrayBuffer): Promise<unknown> =>
    WebAssembly.instantiate(bytes, { app: first as WebAssembly.ModuleImports });
  async function fail(): Promise<void> {
    const isOutdated = await isReplaced(LATER_WASM);
    const failed = appWaits;
    [isUnderWay, appWaits] = [false, false];
    send(isOutdated ? { type: "outdated", value: { failed } } : { type: "load-failed" });
  }
  return async (isAwaited: boolean): Promise<void> => {
    appWaits ||= isAwaited;
    if (isUnderWay) return;
    isUnderWay = true;
    await download(LATER_WASM, link).then(() => send({ type: "loaded" }), fail);
  };
}
