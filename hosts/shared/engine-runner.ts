// Runs the engine's module in slices, in a worker or on the main thread.

import type { Instantiate } from "./app-module";
import { type Memory, Strings } from "./binding";

/** A job, which replaces the one under way, or nothing, which stops it. */
export type Order = [id: number, job: string] | [];

/** One is sent after every slice, with or without answers, so that silence means death. */
export type Report = [id: number, answers: string[], finished: boolean] | ["failed"];

interface EngineExports {
  memory: Memory;
  begin(length: number): void;
  /** Gives any answers, and returns 1 while there is more to do. */
  work(millis: number): number;
}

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
  let current: Order = [];
  let begun = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function slice(): void {
    const [id, job] = current;
    if (!engine || id === undefined || job === undefined) return;
    let finished: boolean;
    try {
      if (!begun) engine.begin(strings.stage(job));
      begun = true;
      finished = !engine.work(sliceMs);
    } catch {
      // A module that has trapped cannot be trusted again.
      engine = undefined;
      report(["failed"]);
      return;
    }
    if (finished) current = [];
    else timer = setTimeout(slice);
    report([id, strings.given.splice(0), finished]);
  }

  async function load(): Promise<void> {
    engine = (await instantiate({ host: { ...strings.imports, now: Date.now } })) as EngineExports;
    strings.memory = engine.memory;
  }
  load().then(slice, () => report(["failed"]));

  return (order: Order): void => {
    if (timer !== undefined) clearTimeout(timer);
    current = order;
    begun = false;
    timer = engine && setTimeout(slice);
  };
}
