// Loads a module from the package, on either thread.

import type { Imports, Instantiate } from "../shared/app-module";

type Loaded = WXWebAssembly.Instance | { instance: WXWebAssembly.Instance };

export function instantiator(path: string): Instantiate {
  return async (imports: Imports): Promise<unknown> => {
    // The typings promise an instance, and real clients wrap it.
    const loaded = (await WXWebAssembly.instantiate(path, imports)) as Loaded;
    return ("instance" in loaded ? loaded.instance : loaded).exports;
  };
}
