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
  /** Reads the event through the field imports. Returns 0 if it cannot, and else gives a reply. */
  call(now: number, date: number, zoneMinutes: number): number;
  max_file_bytes(): number;
}

export type Imports = { host: Record<string, (...numbers: number[]) => unknown> };

/** Instantiates a module and returns its exports. */
export type Instantiate = (imports: Imports) => Promise<unknown>;

export interface AppModule<Event, Reply> {
  /** There is no reply to an event that is refused. Throws if the module traps, after which it must not be called again. */
  call(event: Event, now: number): Reply | undefined;
  exports: unknown;
  maxFileBytes: number;
}

const MISSING = -1;
const FAILED = -2;

const inside = (value: unknown, name: string): unknown => (value as Record<string, unknown> | undefined)?.[name];

export async function loadApp<Reply, Event extends { type: string } = AppEvent>(
  instantiate: Instantiate,
  store: Store,
  moreImports: Imports["host"] = {},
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
  let sending: Event;
  const field = (): unknown => strings.pop().split(".").reduce(inside, sending);
  const host = {
    ...strings.imports,
    ...moreImports,
    field_text(): number {
      const value = field();
      return typeof value === "string" ? strings.stage(value) : MISSING;
    },
    field_number(): number {
      const value = field();
      return typeof value === "number" || typeof value === "boolean" ? Number(value) : Number.NaN;
    },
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
    exports: module,
    call(event: Event, now: number): Reply | undefined {
      const date = new Date();
      sending = event;
      if (module.call(now, date.getTime(), -date.getTimezoneOffset())) return JSON.parse(strings.pop()) as Reply;
      console.error(`a malformed ${event.type} event was refused`);
      return undefined;
    },
  };
}
