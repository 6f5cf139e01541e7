// The app's wasm module, with the host's storage plugged into it.

import { type Memory, Strings } from "./binding";
import type { AppEvent } from "./protocol";

/** Any of these may throw. */
export interface Store {
  read(key: string): string | null;
  write(key: string, value: string): void;
  remove(key: string): void;
  keys(): string[];
}

interface AppExports {
  memory: Memory;
  call(length: number, now: number, date: number, zoneMinutes: number): void;
  max_file_bytes(): number;
}

export type Imports = { host: Record<string, (...numbers: number[]) => unknown> };

/** Instantiates a module and returns its exports. */
export type Instantiate = (imports: Imports) => Promise<unknown>;

export interface AppModule<Event, Reply> {
  /** Throws if the module traps, after which it must not be called again. */
  call(event: Event, now: number): Reply;
  maxFileBytes: number;
}

const MISSING = -1;
const FAILED = -2;

export async function loadApp<Reply, Event extends unknown[] = AppEvent>(
  instantiate: Instantiate,
  store: Store,
  moreImports: (strings: Strings) => Imports["host"] = () => ({}),
): Promise<AppModule<Event, Reply>> {
  const strings = new Strings();
  const storeImport = (act: (key: string) => unknown) => (): number => {
    try {
      const result = act(strings.pop());
      return typeof result === "string" ? strings.stage(result) : MISSING;
    } catch {
      return FAILED;
    }
  };
  const host = {
    ...strings.imports,
    ...moreImports(strings),
    store_read: storeImport((key) => store.read(key)),
    store_write: storeImport((key) => store.write(key, strings.pop())),
    store_remove: storeImport((key) => store.remove(key)),
    store_keys: storeImport((prefix) =>
      store
        .keys()
        .filter((key) => key.startsWith(prefix))
        .sort()
        .join("\n"),
    ),
  };
  const module = (await instantiate({ host })) as AppExports;
  strings.memory = module.memory;
  return {
    maxFileBytes: module.max_file_bytes(),
    call(event: Event, now: number): Reply {
      const date = new Date();
      module.call(strings.stage(event.join("\t")), now, date.getTime(), -date.getTimezoneOffset());
      return JSON.parse(strings.pop()) as Reply;
    },
  };
}
