// The app's wasm module, with the host's storage plugged into it.

import { type Memory, Strings } from "./binding";
import type { AppEvent, Start } from "./protocol";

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
  call(event: Event | Start, now: number): Reply | undefined;
  exports: unknown;
  maxFileBytes: number;
}

const MISSING = -1;
const FAILED = -2;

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
  /** The parts of the event that the module has asked for. It names them by their places here. */
  let fields: unknown[] = [];
  const hold = (value: unknown): number => (value === undefined || value === null ? 0 : fields.push(value) - 1);
  const object = (at: number): Record<string, unknown> => fields[at] as Record<string, unknown>;
  const host = {
    ...strings.imports,
    ...moreImports,
    field_inside: (at: number): number => hold(object(at)[strings.pop()]),
    field_count: (at: number): number => (typeof fields[at] === "object" ? Object.keys(object(at)).length : MISSING),
    field_key: (at: number, index: number): number => hold(Object.keys(object(at))[index]),
    field_value: (at: number, index: number): number => hold(Object.values(object(at))[index]),
    field_text(at: number): number {
      const value = fields[at];
      return typeof value === "string" ? strings.stage(value) : MISSING;
    },
    field_number(at: number): number {
      const value = fields[at];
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
    call(event: Event | Start, now: number): Reply | undefined {
      const date = new Date();
      fields = [undefined, event];
      if (module.call(now, date.getTime(), -date.getTimezoneOffset())) return JSON.parse(strings.pop()) as Reply;
      console.error(`a malformed ${event.type} event was refused`);
      return undefined;
    },
  };
}
