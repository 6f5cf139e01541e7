// The app's later part, which crates/build cuts from its module.

import type { Send } from "../shared/protocol";
import { download } from "./download";

/** Returns the function that loads it. `first` is what the app's module exports. */
export function laterLoader(first: unknown, send: Send): () => void {
  let isUnderWay = false;
  const link = (bytes: ArrayBuffer): Promise<unknown> =>
    WebAssembly.instantiate(bytes, { app: first as WebAssembly.ModuleImports });
  return (): void => {
    if (isUnderWay) return;
    isUnderWay = true;
    download(LATER_WASM, link).then(
      () => send({ type: "loaded" }),
      () => {
        isUnderWay = false;
        send({ type: "load-failed" });
      },
    );
  };
}
