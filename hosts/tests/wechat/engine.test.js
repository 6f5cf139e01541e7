// Hint, autoplay and review, with the worker in every state of health.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
/** Only Down moves. */
const ONE_WAY = { board: "1234432100000000" };

async function engineThreads() {
  return (await player.calls("instantiate")).filter(({ path }) => path.includes("engine")).map(({ thread }) => thread);
}

async function moves() {
  return Number((await player.texts()).join("|").match(/\|(\d+) moves?/)[1]);
}

async function autoplayUntil(score) {
  await player.until(async () => (await player.figure("Score")) > score);
}

for (const [quirks, thread] of [
  [{}, "worker"],
  [{ wrappedMessages: true, bareInstance: true, library: "2.15.0" }, "worker"],
  [{ noWorker: true }, "main"],
]) {
  test(`a hint loads the engine on the ${thread} thread with ${JSON.stringify(quirks)}`, async () => {
    await player.launch({ query: ONE_WAY, quirks });
    assert.deepEqual(await engineThreads(), []);
    await player.tap("Hint");
    await player.waitFor("No move No move Best No move");
    assert.deepEqual(await engineThreads(), [thread]);
  });
}

for (const quirks of [{}, { noWorker: true }]) {
  test(`autoplay plays until a touch, and marks the game, with ${JSON.stringify(quirks)}`, async () => {
    await player.launch({ query: { seed: "1" }, quirks });
    await player.tap("menu", "Autoplay", "Turbo");
    await autoplayUntil(300);
    await player.tapAt((await player.cells())[5], 1000);
    const made = await moves();
    await player.wait(3000);
    assert.equal(await moves(), made);
    await player.expect("Assisted");
  });
}

for (const withNotice of [true, false]) {
  test(`autoplay outlives a worker killed ${withNotice ? "with" : "without"} notice`, async () => {
    await player.launch({ query: { seed: "1" } });
    await player.tap("menu", "Autoplay", "Fast");
    await autoplayUntil(20);
    await player.run((notice) => client.worker.kill(notice), withNotice);
    await autoplayUntil((await player.figure("Score")) + 100);
    assert.deepEqual(await engineThreads(), ["worker", "worker"]);
  });
}

const fetched = async () =>
  (await player.calls("loadSubpackage")).map(({ name }) => name).filter((name) => name !== "later");

test("a worker that takes 20 s to instantiate, and as long to unpack, is waited for", async () => {
  await player.launch({ query: ONE_WAY, quirks: { slowWorker: true } });
  await player.tap("Hint");
  await player.wait(39_000);
  assert.ok(!(await player.sees("No move")));
  await player.waitFor("No move No move Best No move");
  assert.deepEqual(await engineThreads(), ["worker"]);
});

test("a memory warning frees the engine, but not in the middle of its work", async () => {
  await player.launch({ query: { seed: "1" } });
  await player.tap("menu", "Autoplay", "Fast");
  await autoplayUntil(20);
  await player.tap("Stop");
  await player.run(() => client.warnOfMemory());
  await player.wait(1500);
  assert.deepEqual([await player.run(() => client.worker.alive), (await player.calls("triggerGC")).length], [false, 1]);
  await player.tap("menu", "Autoplay");
  await player.run(() => client.warnOfMemory());
  await autoplayUntil((await player.figure("Score")) + 40);
});

test("an engine that cannot load says so, and can be tried again", async () => {
  await player.launch({ device: DEVICES.notched, query: ONE_WAY, quirks: { failingWasm: "engine" } });
  await player.tap("Hint");
  await player.waitFor("could not be loaded");
  await player.quirk({ failingWasm: false });
  await player.tap("Hint");
  await player.waitFor("No move No move Best No move");
});

test("a game is played without the app's later part, which is asked for again when it is needed", async () => {
  await player.launch({ query: ONE_WAY, quirks: { unreachable: "later" } });
  await player.tap("Hint");
  assert.ok(!(await player.sees("No move")));
  await player.quirk({ unreachable: null });
  await player.tap("Hint");
  await player.waitFor("No move No move Best No move");
});

test("only the data of the size in play is fetched, and a failure can be tried again", async () => {
  await player.launch({ query: ONE_WAY, quirks: { unreachable: "engine" } });
  assert.deepEqual(await fetched(), ["engine"]);
  await player.tap("Hint");
  await player.waitFor("could not be loaded");
  await player.quirk({ unreachable: null });
  await player.tap("Hint");
  await player.waitFor("No move No move Best No move");
  assert.deepEqual(await fetched(), ["engine", "engine", "engine", "data-4x4"]);
});

test("a worker that cannot reach the engine's subpackage leaves the work to the main thread", async () => {
  await player.launch({ query: ONE_WAY, quirks: { noSubpackagesInWorker: true } });
  await player.tap("Hint");
  await player.waitFor("No move No move Best No move");
  assert.deepEqual((await player.calls("instantiate")).at(-1), { path: "data/engine/engine.wasm.br", thread: "main" });
});

test("a review gives the same accuracy in the worker, without one, and across its death", async () => {
  await player.launch({ query: { seed: "1" } });
  await player.swipe(circling(120), 0);
  const accuracies = [];
  for (const fate of ["lives", "missing", "killed"]) {
    await player.relaunch({ quirks: { noWorker: fate === "missing" } });
    await player.tap("menu", "History");
    await player.tap(/ points$/);
    await player.waitFor("Try it yourself");
    await player.tap("Replay");
    await player.tapAt(await player.find("Engine’s grades"), 0);
    assert.ok(!(await player.sees("Accuracy")), "the job is still to be done");
    if (fate === "killed") {
      while (!(await player.run(() => Boolean(client.worker)))) await player.wait(1);
      await player.run(() => client.worker.kill(true));
    }
    await player.wait(100);
    await player.until(async () => !(await player.sees("Grading moves")));
    await player.find("Accuracy");
    accuracies.push(await player.figure("Accuracy"));
  }
  assert.ok(accuracies[0] > 0 && accuracies[0] < 95, accuracies.join());
  assert.deepEqual(accuracies, Array(3).fill(accuracies[0]));

  const shown = await player.board();
  for (let page = 0; page < 8; page++) await player.scroll(-55);
  await player.tap("Try again from here");
  await player.expect("Back to");
  assert.equal(await player.board(), shown);
});

test("practice rates a position that was tapped in or typed", async () => {
  await player.play({ device: DEVICES.notched });
  await player.tap("Coach", "Practice", "Edit the board", "Clear");
  await player.tapAt((await player.cells())[5]);
  await player.tap("128");
  assert.equal(await player.board(), "0000070000000000");
  await player.tap("Clear", "For example, 0000010002103456");
  await player.type("2 4 8 16\n16 8 4 2\n0 0 0 0\n0 0 0 0");
  assert.equal(await player.board(), ONE_WAY.board);
  for (let page = 0; page < 8; page++) await player.scroll(-55);
  await player.waitFor("the chance of 128");
});

for (const wifi of [true, false]) {
  test(`the end of a game ${wifi ? "fetches the engine's data on Wi-Fi" : "spends no mobile data on it"}`, async () => {
    await player.launch({ query: { board: "456756786789aa34" }, quirks: { wifi } });
    await player.swipe(["left"], 2000);
    await player.expect("Game over");
    assert.deepEqual(await fetched(), wifi ? ["engine", "data-4x4"] : ["engine"]);
  });
}
