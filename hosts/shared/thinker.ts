// Carries out the think effects: loads the engine on first use and runs it in a worker or,
// failing that, in short slices on the main thread.

import type { Instantiate } from "./app-module";
import { createRunner, type Order, type Report } from "./engine-runner";
import type { Send } from "./protocol";

export interface Thinker {
  think(id: number, job: string): void;
  stop(): void;
}

/** Something that runs jobs. */
export interface Runner {
  order(order: Order): void;
  end(): void;
}

/** The engine, once a host has it at hand. */
export interface Engine {
  /**
   * Starts a worker that passes orders to `createRunner` and its reports back. It may throw, and
   * should report a failure when it hears of the worker's death.
   */
  startWorker(report: (report: Report) => void): Runner;
  /** For the main thread. */
  instantiate: Instantiate;
}

export type LoadEngine = (progress: (percent: number) => void) => Promise<Engine>;

const MAIN_SLICE_MS = 4;
// Silence is counted in checks, not by the clock, so that time spent suspended is not held
// against the worker.
const CHECK_MS = 1000;
const SILENT_CHECKS = 5;

/** No event is sent from within `think` or `stop`. */
export function createThinker(send: Send, load: LoadEngine): Thinker {
  let wanted: Order = [];
  let loading = false;
  let runner: Runner | undefined;
  /** Set while the runner is a worker: gives up on it. */
  let fallBack: (() => void) | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function watch(checks: number): void {
    if (watchdog !== undefined) clearTimeout(watchdog);
    if (!fallBack || wanted.length === 0) watchdog = undefined;
    else watchdog = setTimeout(checks > 1 ? (): void => watch(checks - 1) : fallBack, CHECK_MS);
  }

  function order(next: Order): void {
    wanted = next;
    // A stream of new jobs must not keep a dead worker's count from running out.
    if (watchdog === undefined || next.length === 0) watch(SILENT_CHECKS);
    try {
      runner?.order(next);
    } catch {
      fallBack?.();
    }
  }

  /** The next job starts afresh. */
  function fail(): void {
    runner = undefined;
    loading = false;
    const awaited = wanted.length > 0;
    wanted = [];
    if (awaited) send(["engine-failed"]);
  }

  function takeSlice(id: number, answers: string[], finished: boolean): void {
    const isWanted = id === wanted[0];
    if (isWanted && finished) wanted = [];
    watch(SILENT_CHECKS);
    if (isWanted) for (const answer of answers) send(["answer", id, answer]);
  }

  function use(start: (report: (report: Report) => void) => Runner): void {
    const started = start((report: Report): void => {
      if (runner !== started) return;
      if (report[0] === "failed") (fallBack ?? fail)();
      else takeSlice(...report);
    });
    runner = started;
    order(wanted);
  }

  function start(engine: Engine): void {
    fallBack = (): void => {
      const worker = runner;
      fallBack = undefined;
      watch(0);
      use((report) => ({ order: createRunner(engine.instantiate, MAIN_SLICE_MS, report), end() {} }));
      try {
        worker?.end();
      } catch {
        // It has ended already.
      }
    };
    try {
      use((report) => engine.startWorker(report));
    } catch {
      fallBack();
    }
  }

  return {
    think(id: number, job: string): void {
      order([id, job]);
      if (loading) return;
      loading = true;
      Promise.resolve()
        .then(() => load((percent) => send(["engine-loading", percent])))
        .then(start, fail);
    },
    stop: (): void => order([]),
  };
}
