// Runs the engine's module in slices, in a worker or on the main thread.

import type { Instantiate } from "./app-module";
import { type Memory, Strings } from "./binding";
import type { ByteText } from "./protocol";

/** A job replaces the one under way. */
export type Job = { type: "job"; id: number; job: ByteText };
export type Order = Job | { type: "stop" } | { type: "data"; name: string; bytes: ByteText };

export interface Slice {
  type: "slice";
  id: number;
  answers: ByteText[];
  finished: boolean;
  /** A data file. Nothing more is done until it comes or the job is replaced. */
  needs: string | undefined;
  /** This is the first result since the module was instantiated or given a file to unpack. */
  prepared: boolean;
}

/** One is sent after every slice, with or without answers, so that silence means death. A host adds "killed". */
export type Report = Slice | { type: "failed" } | { type: "killed" };

interface EngineExports {
  memory: Memory;
  begin(length: number): void;
  provide(length: number): void;
  /** Gives any answers, and returns FINISHED, BUSY or NEEDS_DATA. */
  work(millis: number): number;
}

const [FINISHED, BUSY, NEEDS_DATA] = [0, 1, 2];

/** A worker's slices: long enough to waste little between them, short enough to obey promptly. */
export const WORKER_SLICE_MS = 25;

/** Returns the function that takes orders. It never reports before returning. */
export function createRunner(
  instantiate: Instantiate,
  sliceMs: number,
  report: (report: Report) => void,
): (order: Order) => void {
  const strings = new Strings();
  let engine: EngineExports | undefined;
  let current: Job | undefined;
  let begun = false;
  let isPreparing = true;
  /** The file that the module asked for last, and its bytes until they are handed over. */
  let needed: { name: string; bytes?: ByteText } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function work(module: EngineExports, job: ByteText): number {
    if (needed?.bytes !== undefined) {
      module.provide(strings.stage(needed.bytes));
      [needed, isPreparing] = [undefined, true];
    }
    if (!begun) module.begin(strings.stage(job));
    begun = true;
    return module.work(sliceMs);
  }

  function slice(): void {
    if (!engine || !current) return;
    const { id, job } = current;
    let status: number;
    try {
      status = work(engine, job);
    } catch {
      // A module that has trapped cannot be trusted again.
      engine = undefined;
      report({ type: "failed" });
      return;
    }
    const needs = status === NEEDS_DATA ? strings.pop() : undefined;
    if (needs) needed = { name: needs };
    if (status === FINISHED) current = undefined;
    if (status === BUSY) timer = setTimeout(slice);
    const [answers, finished] = [strings.given.splice(0), status === FINISHED];
    const prepared = isPreparing && (finished || answers.length > 0);
    if (prepared) isPreparing = false;
    report({ type: "slice", id, answers, finished, needs, prepared });
  }

  async function load(): Promise<void> {
    engine = (await instantiate({ host: { ...strings.imports, now: Date.now } })) as EngineExports;
    strings.memory = engine.memory;
  }
  load().then(slice, () => report({ type: "failed" }));

  return (order: Order): void => {
    if (timer !== undefined) clearTimeout(timer);
    if (order.type !== "data") [current, begun] = [order.type === "job" ? order : undefined, false];
    else if (order.name === needed?.name) needed = order;
    timer = engine && setTimeout(slice);
  };
}
