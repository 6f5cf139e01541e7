// Hint and autoplay, with the real engine, in its worker and without it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame, TIGHT_BOARD } from "../support/known-games.js";
import { nameOf } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
import { play, site, startSession } from "../support/web-session.js";

const ENGINE = nameOf(site, "data-4x4");
const WORKER = nameOf(site, "worker");

const meter = (player, name) => player.page.getByRole("meter", { name });
const standing = (player, direction) => meter(player, direction).getAttribute("aria-valuetext");

/** Waits until autoplay has changed the board this many times. */
async function watchMoves(player, count) {
  for (let seen = 0; seen < count; seen++) {
    const board = await player.board();
    await eventually(async () => assert.notEqual(await player.board(), board));
  }
}

test("a hint comes from a worker, draws an arrow, compares the directions, and goes with the move", async (t) => {
  const player = await play(t, `/?board=${TIGHT_BOARD}`);
  const bare = await player.picture();
  await player.hint();
  assert.deepEqual([await standing(player, "Up"), await standing(player, "Down")], ["No move", "No move"]);
  assert.match(await player.speech(), /^Go (left|right)\./);
  assert.ok((await player.picture()) !== bare);
  assert.equal(player.page.workers().length, 1);
  await player.keys("left");
  assert.equal(await player.page.getByRole("meter").count(), 0);
});

test("the engine's download shows its progress, and the game plays meanwhile", async (t) => {
  const { host, open } = await startSession(t);
  const bytes = site.get(ENGINE);
  const half = Math.ceil(bytes.length / 2);
  let finish;
  host.intercept = (name, response) => {
    if (name !== ENGINE) return false;
    response.write(bytes.subarray(0, half));
    finish = () => response.end(bytes.subarray(half));
    return true;
  };
  const player = await open("/?seed=1");
  await player.press("Hint");
  await meter(player, "Loading the engine").getByText("50%").waitFor();
  await player.keys("left", "up");
  assert.ok((await player.moves()) > 0);
  finish();
  await player.hint();
  await player.sees("Assisted");
  assert.equal(host.requests.filter((path) => path.endsWith(ENGINE)).length, 1);
});

test("a damaged download is reported, costs nothing, and can be tried again", async (t) => {
  const { host, open } = await startSession(t);
  host.intercept = (name, response) => name === ENGINE && response.end(site.get(ENGINE).subarray(0, 1000));
  const player = await open("/?seed=1");
  await player.press("Menu", "Autoplay");
  await player.sees("The engine could not be loaded");
  assert.equal(await player.stat("Best"), 0);
  host.intercept = () => false;
  await player.hint();
});

test("autoplay is assisted, and a key, a click or its button stops it", async (t) => {
  const player = await play(t, "/?seed=1");
  for (const stop of [
    () => player.keys("left"),
    () => player.canvas.click({ force: true }),
    () => player.press("Stop"),
  ]) {
    await player.press("Menu", "Autoplay");
    await player.choose("Autoplay speed", "Fast");
    await watchMoves(player, 3);
    await stop();
    await player.button("Stop").waitFor({ state: "detached" });
    const board = await player.board();
    await player.hint();
    assert.equal(await player.board(), board);
  }
  await player.sees("Assisted");
  assert.ok((await player.stat("Best")) < (await player.stat("Score")));
});

test("autoplay finishes a small game", async (t) => {
  const player = await play(t, "/?seed=1&size=2x4");
  await player.press("Menu", "Autoplay", "Turbo");
  await player.button("Play again").click({ trial: true });
  await player.press("Menu");
  assert.equal(await player.button("Autoplay").count(), 0);
});

for (const [trouble, prepare] of Object.entries({
  "there are no workers": ({ context }) => context.addInitScript(() => delete window.Worker),
  "the worker's script is missing": ({ host }) => {
    host.intercept = (name, response) => name === WORKER && response.writeHead(404).end();
  },
})) {
  test(`a hint comes though ${trouble}`, async (t) => {
    const session = await startSession(t);
    await prepare(session);
    const player = await session.open(`/?board=${TIGHT_BOARD}`);
    await player.hint();
    assert.equal(await standing(player, "Up"), "No move");
  });
}

for (const [death, die] of Object.entries({
  crashes: 'self.onmessage = () => { throw new Error("crash"); }',
  "falls silent": "self.onmessage = null",
})) {
  test(`autoplay goes on when the worker ${death}`, async (t) => {
    const player = await play(t, "/?seed=1");
    await player.press("Menu", "Autoplay");
    await watchMoves(player, 2);
    const [worker] = player.page.workers();
    await worker.evaluate(`${die}; null`);
    await eventually(() => assert.ok(!player.page.workers().includes(worker)));
    await watchMoves(player, 3);
  });
}

test("a hint on 2x4 says that it is exact, and fetches only that board's data", async (t) => {
  const { host, open } = await startSession(t);
  const player = await open("/?board=14411579");
  await player.hint();
  await player.sees("Go up: perfect play averages 289 more points.");
  assert.deepEqual(
    host.requests.filter((path) => path.includes("data-")),
    [`/${nameOf(site, "data-2x4-classic")}`],
  );
});

test("a browser without SIMD gets the plain engine, and the same grades", async (t) => {
  const { link } = circledGame("4x4");
  const graded = async (hasSimd) => {
    const { host, context, open } = await startSession(t);
    if (!hasSimd) await context.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
    const player = await open(link);
    await player.burst(circling(1000));
    await player.openGrades();
    await player.hears("Grading finished");
    assert.ok(host.requests.includes(`/${nameOf(site, hasSimd ? "engine-simd" : "engine")}`));
    // What follows the grades has the moves' times.
    return (await player.page.locator("#page").ariaSnapshot()).split("Jump to a tile")[0];
  };
  assert.equal(await graded(false), await graded(true));
});
