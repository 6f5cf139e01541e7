// The thinker's rules, with a scripted engine and a clock that the test turns.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { createThinker, Outdated } = await importSource("shared/thinker.ts");
const { createRunner } = await importSource("shared/engine-runner.ts");

/** A job is a name and the number of slices that it takes. "trap" traps, and "rate" needs data. */
function scriptedEngine(place, slices) {
  return async ({ host }) => {
    const memory = { buffer: new ArrayBuffer(256) };
    let name;
    let left;
    let hasData = false;
    const give = (text) => {
      new Uint16Array(memory.buffer).set([...text].map((c) => c.charCodeAt(0)));
      host.give(0, text.length);
    };
    return {
      memory,
      begin(length) {
        host.take(0);
        [name, left] = String.fromCharCode(...new Uint16Array(memory.buffer, 0, length)).split(" ");
      },
      provide() {
        hasData = true;
      },
      work(millis) {
        if (name === "rate" && !hasData) return give("4x4") ?? 2;
        if (name === "trap") throw new Error("unreachable");
        slices.push([place, name, millis]);
        if (--left > 0) return 1;
        give(`${name} from ${place}`);
        return 0;
      },
    };
  };
}

function setUp(t, { failedLoads = 0, hasWorker = true, bornDead = false } = {}) {
  let now = 0;
  const timers = new Set();
  t.mock.method(globalThis, "setTimeout", (run, delay = 0) => {
    const timer = { run, due: now + Math.max(delay, 100) };
    timers.add(timer);
    return timer;
  });
  t.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));

  const world = { events: [], slices: [], loads: 0, downloads: [], timers, workers: [] };
  world.answers = () => world.events.filter(([name]) => name === "answer").map(([, ...rest]) => rest);
  /** A slice takes one step of a tenth of a second. */
  world.pass = async (steps) => {
    for (let step = 0; step < steps; step++) {
      await new Promise(setImmediate);
      now += 100;
      for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.run();
    }
  };
  const startWorker = (report) => {
    if (!hasWorker) throw new Error("no workers here");
    assert.ok(world.workers.every(({ ended }) => ended));
    const worker = { report, silent: bornDead, ended: false };
    world.worker = worker;
    world.workers.push(worker);
    const order = createRunner(scriptedEngine("worker", world.slices), 25, (it) => worker.silent || report(it));
    const end = () => {
      worker.ended = true;
      order({ type: "stop" });
    };
    return { order: (it) => (worker.lag ? setTimeout(() => order(it), worker.lag) : order(it)), end };
  };
  world.thinker = createThinker(
    ({ type, value = [] }) => world.events.push([type].concat(value)),
    async (progress) => {
      progress(50);
      if (++world.loads <= failedLoads) throw new Error("offline");
      const loadData = (name) => new Promise((finish, fail) => world.downloads.push({ name, finish, fail }));
      return { startWorker, loadData, instantiate: scriptedEngine("main", world.slices) };
    },
  );
  return world;
}

test("loads once, on first use, and answers only the latest job", async (t) => {
  const world = setUp(t);
  await world.pass(2);
  assert.equal(world.loads, 0);
  world.thinker.think(1, "first 1");
  world.thinker.think(2, "second 3");
  assert.deepEqual(world.events, [], "the app is never entered from within its own effect");
  await world.pass(5);
  assert.deepEqual(world.events, [
    ["engine-loading", 50],
    ["answer", 2, "second from worker"],
  ]);
  assert.equal(world.loads, 1);
  assert.equal(world.timers.size, 0, "nothing runs when idle");
});

test("a new job or a stop ends the running job before its next slice", async (t) => {
  const world = setUp(t);
  world.thinker.think(1, "long 1000");
  await world.pass(3);
  world.slices.length = 0;
  world.thinker.think(2, "other 1000");
  await world.pass(2);
  world.thinker.stop();
  await world.pass(100);
  assert.deepEqual(
    world.slices.map(([, name]) => name),
    ["other", "other"],
  );
  assert.equal(world.worker.ended, false);
});

test("a long job is not mistaken for a dead worker", async (t) => {
  const world = setUp(t);
  world.thinker.think(1, "long 200");
  await world.pass(210);
  assert.deepEqual(world.answers(), [[1, "long from worker"]]);
});

test("a failed load is reported, and the next job tries again", async (t) => {
  const world = setUp(t, { failedLoads: 1 });
  world.thinker.think(1, "a 1");
  await world.pass(3);
  assert.deepEqual(world.events.at(-1), ["engine-failed"]);
  world.thinker.think(2, "b 1");
  await world.pass(3);
  assert.deepEqual(world.answers(), [[2, "b from worker"]]);
});

test("without a worker, jobs run in 4 ms slices", async (t) => {
  const world = setUp(t, { hasWorker: false });
  world.thinker.think(1, "a 2");
  await world.pass(5);
  assert.deepEqual(world.slices, [
    ["main", "a", 4],
    ["main", "a", 4],
  ]);
  assert.deepEqual(world.answers(), [[1, "a from main"]]);
});

/** A world whose worker has answered one job. */
async function warmedUp(t) {
  const world = setUp(t);
  world.thinker.think(0, "first 1");
  await world.pass(3);
  world.events.length = 0;
  return world;
}

for (const [death, kill, heir] of [
  ["fails", (worker) => worker.report({ type: "failed" }), "main"],
  ["is killed", (worker) => worker.report({ type: "killed" }), "worker"],
  ["falls silent", (worker) => Object.assign(worker, { silent: true }), "worker"],
]) {
  test(`a job outlives a worker that ${death}, on the ${heir} thread`, async (t) => {
    const world = await warmedUp(t);
    world.thinker.think(1, "a 10");
    await world.pass(3);
    kill(world.worker);
    await world.pass(70);
    assert.deepEqual(world.answers(), [[1, `a from ${heir}`]]);
    assert.equal(world.workers[0].ended, true);
  });
}

test("a worker is remade after every kill, unless none lives to finish a job", async (t) => {
  const world = await warmedUp(t);
  for (const kills of [2, 2, 3]) {
    world.thinker.think(kills, "a 5");
    for (let kill = 0; kill < kills; kill++) world.worker.report({ type: "killed" });
    await world.pass(10);
  }
  assert.deepEqual(world.answers(), [
    [2, "a from worker"],
    [2, "a from worker"],
    [3, "a from main"],
  ]);
});

test("a stream of new jobs does not hide a dead worker", async (t) => {
  const world = await warmedUp(t);
  world.worker.silent = true;
  for (let id = 1; id <= 20; id++) {
    world.thinker.think(id, "a 1");
    await world.pass(5);
  }
  assert.deepEqual([world.answers().at(-1), world.workers.length], [[20, "a from worker"], 2]);
});

test("a worker has 90 s to start, and is not tried again if it never does", async (t) => {
  const world = setUp(t, { bornDead: true });
  world.thinker.think(1, "a 1");
  await world.pass(890);
  assert.equal(world.worker.ended, false);
  await world.pass(20);
  assert.deepEqual([world.answers(), world.workers.length], [[[1, "a from main"]], 1]);
});

test("a minute of unpacking is not taken for a dead worker", async (t) => {
  const world = await warmedUp(t);
  world.thinker.think(1, "rate 1");
  await world.pass(3);
  world.worker.lag = 60_000;
  world.downloads[0].finish("data");
  await world.pass(610);
  assert.deepEqual([world.answers(), world.workers.length], [[[1, "rate from worker"]], 1]);
});

test("a release waits for the job, and the next job loads a new engine", async (t) => {
  const world = await warmedUp(t);
  world.thinker.think(1, "a 30");
  world.thinker.release();
  await world.pass(50);
  assert.deepEqual([world.events, world.worker.ended, world.timers.size], [[["answer", 1, "a from worker"]], true, 0]);
  world.thinker.think(2, "b 1");
  await world.pass(3);
  assert.deepEqual([world.answers().at(-1), world.loads], [[2, "b from worker"], 2]);
});

test("a file that an update has removed is not reported as a failure of the network", async (t) => {
  const world = await warmedUp(t);
  world.thinker.think(1, "rate 1");
  await world.pass(3);
  world.downloads[0].fail(new Outdated());
  await world.pass(1);
  assert.deepEqual(world.events, [["outdated", { failed: true }]]);
});

test("a job that traps everywhere fails once, and the next gets a new engine", async (t) => {
  const world = setUp(t);
  world.thinker.think(1, "trap");
  await world.pass(10);
  assert.deepEqual(world.events.slice(1), [["engine-failed"]]);
  world.thinker.think(2, "b 1");
  await world.pass(3);
  assert.deepEqual(world.answers(), [[2, "b from worker"]]);
});

test("data is fetched once however many jobs wait, and the wait is not taken for a dead worker", async (t) => {
  const world = setUp(t);
  world.thinker.think(1, "rate 1");
  await world.pass(5);
  world.thinker.think(2, "rate 1");
  await world.pass(200);
  assert.deepEqual([world.answers(), world.downloads.length], [[], 1]);
  world.downloads[0].finish("data");
  await world.pass(3);
  assert.deepEqual(world.answers(), [[2, "rate from worker"]]);
});

test("a failed download fails only the job that waits for it, and the next tries again", async (t) => {
  const world = setUp(t);
  world.thinker.think(1, "rate 1");
  await world.pass(5);
  world.downloads[0].fail(new Error("offline"));
  await world.pass(1);
  assert.deepEqual(world.events.at(-1), ["engine-failed"]);
  world.thinker.think(2, "rate 1");
  await world.pass(5);
  world.thinker.think(3, "other 3");
  world.downloads[1].fail(new Error("offline"));
  await world.pass(5);
  assert.deepEqual(world.events.slice(-2), [["engine-failed"], ["answer", 3, "other from worker"]]);
});
