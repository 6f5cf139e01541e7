// Carries out the think effects: loads the engine and its data on first use, and runs it in a worker
// or, failing that, in short slices on the main thread.

import type { Instantiate } from "./app-module";
import { createRunner, type Job, type Order, type Report, type Slice } from "./engine-runner";
import type { ByteText, Send } from "./protocol";

export interface Thinker {
  think(id: number, job: ByteText): void;
  stop(): void;
}

/** Something that runs jobs. */
export interface Runner {
  order(order: Order): void;
  end(): void;
}

export type Progress = (percent: number) => void;

/** The engine, once a host has it at hand. */
export interface Engine {
  /**
   * Starts a worker that passes orders to `createRunner` and its reports back. It may throw, and
   * should report a failure when it hears of the worker's death.
   */
  startWorker(report: (report: Report) => void): Runner;
  /** For the main thread. */
  instantiate: Instantiate;
  loadData(name: string, progress: Progress): Promise<ByteText>;
}

const MAIN_SLICE_MS = 4;
// Silence is counted in checks, not by the clock, so that time spent suspended is not held
// against the worker.
const CHECK_MS = 1000;
const SILENT_CHECKS = 5;

/** No event is sent from within `think` or `stop`. */
export function createThinker(send: Send, load: (progress: Progress) => Promise<Engine>): Thinker {
  let wanted: Job | undefined;
  /** The data file that the wanted job waits for. */
  let awaited: string | undefined;
  const downloading = new Set<string>();
  let loading = false;
  let runner: Runner | undefined;
  /** Set while the runner is a worker: gives up on it. */
  let fallBack: (() => void) | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  const showProgress = (percent: number): void => send({ type: "engine-loading", percent });

  function watch(checks: number): void {
    if (watchdog !== undefined) clearTimeout(watchdog);
    if (!fallBack || !wanted || awaited) watchdog = undefined;
    else watchdog = setTimeout(checks > 1 ? (): void => watch(checks - 1) : fallBack, CHECK_MS);
  }

  function order(next: Order): void {
    // A stream of new jobs must not keep a dead worker's count from running out.
    if (watchdog === undefined || !wanted) watch(SILENT_CHECKS);
    try {
      runner?.order(next);
    } catch {
      fallBack?.();
    }
  }

  function want(job: Job | undefined): void {
    [wanted, awaited] = [job, undefined];
    order(job ?? { type: "stop" });
  }

  function giveUp(): void {
    const wasWanted = wanted !== undefined;
    want(undefined);
    if (wasWanted) send({ type: "engine-failed" });
  }

  /** The next job starts afresh. */
  function fail(): void {
    [runner, loading] = [undefined, false];
    giveUp();
  }

  /** A download outlives its job, since the next will want the same file. */
  async function download(engine: Engine, name: string): Promise<void> {
    downloading.add(name);
    const progress = (percent: number): void => void (awaited === name && showProgress(percent));
    const bytes = await engine.loadData(name, progress).catch(() => undefined);
    downloading.delete(name);
    if (bytes !== undefined) {
      if (awaited === name) awaited = undefined;
      order({ type: "data", name, bytes });
    } else if (awaited === name) giveUp();
  }

  function takeSlice(engine: Engine, { id, answers, finished, needs }: Slice): void {
    const isWanted = id === wanted?.id;
    if (isWanted) [wanted, awaited] = [finished ? undefined : wanted, needs];
    watch(SILENT_CHECKS);
    if (!isWanted) return;
    if (needs && !downloading.has(needs)) void download(engine, needs);
    for (const answer of answers) send({ type: "answer", id, answer });
  }

  function use(engine: Engine, start: (report: (report: Report) => void) => Runner): void {
    const started = start((report: Report): void => {
      if (runner !== started) return;
      if (report.type === "failed") (fallBack ?? fail)();
      else takeSlice(engine, report);
    });
    runner = started;
    want(wanted);
  }

  function start(engine: Engine): void {
    fallBack = (): void => {
      const worker = runner;
      fallBack = undefined;
      watch(0);
      use(engine, (report) => ({ order: createRunner(engine.instantiate, MAIN_SLICE_MS, report), end() {} }));
      try {
        worker?.end();
      } catch {
        // It has ended already.
      }
    };
    try {
      use(engine, (report) => engine.startWorker(report));
    } catch {
      fallBack();
    }
  }

  return {
    think(id: number, job: ByteText): void {
      want({ type: "job", id, job });
      if (loading) return;
      loading = true;
      Promise.resolve(showProgress).then(load).then(start, fail);
    },
    stop: (): void => want(undefined),
  };
}
