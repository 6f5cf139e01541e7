// Carries out the think effects: loads the engine and its data on first use, and runs it in a worker
// or, failing that, in short slices on the main thread.

import type { Instantiate } from "./app-module";
import { createRunner, type Job, type Order, type Report, type Slice } from "./engine-runner";
import type { ByteText, Send } from "./protocol";

export interface Thinker {
  think(id: number, job: ByteText): void;
  stop(): void;
  /** Frees the engine's memory once it is idle. The next job starts afresh. */
  release(): void;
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

/** What a load throws if its file is gone because a newer version has replaced this one. */
export class Outdated extends Error {}

const MAIN_SLICE_MS = 4;
// Silence is counted in checks, not by the clock, so that time spent suspended is not held
// against the worker.
const CHECK_MS = 1000;
const SILENT_CHECKS = 5;
/** Instantiating and unpacking have steps that cannot be sliced, and are slow without a JIT. */
const PREPARING_CHECKS = 90;
/** After so many deaths with no job finished, the system plainly has no room for a worker. */
const MAX_REMAKES = 2;

function onMainThread({ instantiate }: Engine, report: (report: Report) => void): Runner {
  const order = createRunner(instantiate, MAIN_SLICE_MS, report);
  return { order, end: (): void => order({ type: "stop" }) };
}

/** No event is sent from within `think` or `stop`. */
export function createThinker(send: Send, load: (progress: Progress) => Promise<Engine>): Thinker {
  let wanted: Job | undefined;
  /** The data file that the wanted job waits for. */
  let awaited: string | undefined;
  const downloading = new Set<string>();
  let loading = false;
  let runner: Runner | undefined;
  /** Set while the runner is a worker: replaces it with another, or with the main thread. */
  let replace: ((mayRemake: boolean) => void) | undefined;
  let remakes = 0;
  let patience = PREPARING_CHECKS;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let releasing: ReturnType<typeof setTimeout> | undefined;

  const showProgress = (percent: number): void => send({ type: "engine-loading", value: percent });

  function watch(checks = patience): void {
    if (watchdog !== undefined) clearTimeout(watchdog);
    // A worker that never got ready would not the next time either.
    const expire = (): void => replace?.(patience === SILENT_CHECKS);
    if (!replace || !wanted || awaited) watchdog = undefined;
    else watchdog = setTimeout(checks > 1 ? (): void => watch(checks - 1) : expire, CHECK_MS);
  }

  function order(next: Order): void {
    if (next.type === "data") patience = PREPARING_CHECKS;
    // A stream of new jobs must not keep a dead worker's count from running out.
    if (watchdog === undefined || next.type !== "job") watch();
    try {
      runner?.order(next);
    } catch {
      replace?.(false);
    }
  }

  function want(job: Job | undefined): void {
    [wanted, awaited] = [job, undefined];
    order(job ?? { type: "stop" });
  }

  function giveUp(cause?: unknown): void {
    const wasWanted = wanted !== undefined;
    want(undefined);
    if (wasWanted)
      send(cause instanceof Outdated ? { type: "outdated", value: { failed: true } } : { type: "engine-failed" });
  }

  /** Fails the wanted job, if there is one. The next loads the engine again. */
  function startOver(cause?: unknown): void {
    endRunner();
    loading = false;
    giveUp(cause);
  }

  function endRunner(): void {
    const old = runner;
    [runner, replace] = [undefined, undefined];
    watch();
    try {
      old?.end();
    } catch {
      // It has ended already.
    }
  }

  function release(): void {
    if (releasing !== undefined) clearTimeout(releasing);
    releasing = wanted ? setTimeout(release, CHECK_MS) : undefined;
    if (!wanted && runner) startOver();
  }

  /** A download outlives its job, since the next will want the same file. */
  async function download(engine: Engine, name: string): Promise<void> {
    downloading.add(name);
    const progress = (percent: number): void => void (awaited === name && showProgress(percent));
    const bytes = await engine.loadData(name, progress).catch((cause: unknown) => ({ cause }));
    downloading.delete(name);
    if (typeof bytes === "string") {
      if (awaited === name) awaited = undefined;
      order({ type: "data", name, bytes });
    } else if (awaited === name) giveUp(bytes.cause);
  }

  function takeSlice(engine: Engine, { id, answers, finished, needs, prepared }: Slice): void {
    const isWanted = id === wanted?.id;
    if (isWanted) [wanted, awaited] = [finished ? undefined : wanted, needs];
    if (prepared) patience = SILENT_CHECKS;
    if (finished) remakes = 0;
    watch();
    if (!isWanted) return;
    if (needs && !downloading.has(needs)) void download(engine, needs);
    for (const answer of answers) send({ type: "answer", value: [id, answer] });
  }

  function use(engine: Engine, start: (report: (report: Report) => void) => Runner): void {
    const started = start((report: Report): void => {
      if (runner !== started) return;
      if (report.type === "slice") takeSlice(engine, report);
      else if (replace) replace(report.type === "killed");
      else startOver();
    });
    [runner, patience] = [started, PREPARING_CHECKS];
    want(wanted);
  }

  function start(engine: Engine): void {
    replace = (mayRemake: boolean): void => {
      endRunner();
      if (mayRemake && remakes++ < MAX_REMAKES) start(engine);
      else use(engine, (report) => onMainThread(engine, report));
    };
    try {
      use(engine, (report) => engine.startWorker(report));
    } catch {
      replace(false);
    }
  }

  return {
    think(id: number, job: ByteText): void {
      want({ type: "job", id, job });
      if (loading) return;
      loading = true;
      Promise.resolve(showProgress).then(load).then(start, startOver);
    },
    stop: (): void => want(undefined),
    release,
  };
}
