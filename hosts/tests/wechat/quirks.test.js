// The game under each way in which a real WeChat is known to differ or fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
const SEEDED = { device: DEVICES.notched, query: { seed: "1" } };

async function playsOn() {
  const before = await player.board();
  await player.swipe(circling(4));
  assert.notEqual(await player.board(), before);
}

async function assertClearOfTheSystem() {
  const { capsule, device } = await player.run(() => ({ capsule: client.capsule(), device: client.device }));
  for (const { x, y, width, height, ...mark } of (await player.marks()).slice(1)) {
    const isAside = x + width / 2 <= capsule.left || y - height / 2 >= capsule.bottom;
    const isSafe = y - height / 2 >= device.top && y + height / 2 <= device.height - device.bottom;
    assert.ok(isAside && isSafe, JSON.stringify({ x, y, ...mark }));
  }
}

for (const quirks of [
  {},
  { bareInstance: true },
  { noSafeArea: true },
  { capsuleThrows: true },
  { capsuleFarOff: true },
  { noSafeArea: true, capsuleThrows: true },
  { library: "2.15.0" },
]) {
  test(`plays, sharp and clear of the notch and the capsule, with ${JSON.stringify(quirks)}`, async () => {
    await player.launch({ ...SEEDED, quirks });
    assert.equal(await player.run(() => client.screen.element.width), 390 * 3);
    await playsOn();
    await player.tap("menu", "History");
    await assertClearOfTheSystem();
    await player.tap("back");
    await assertClearOfTheSystem();
  });
}

test("a canvas that comes back blank is painted again, even a moment late", async () => {
  await player.launch(SEEDED);
  await player.wait();
  const picture = await player.screenshot();
  await player.emit("Hide");
  await player.run(() => client.screen.blank());
  assert.ok(!picture.equals(await player.screenshot()));
  await player.run(() => {
    client.emit("Show", { query: {} });
    client.screen.blank();
  });
  await player.wait();
  assert.ok(picture.equals(await player.screenshot()));
});

test("a clock that is set back or far ahead stops no animation and adds no hours", async () => {
  await player.launch(SEEDED);
  for (const jump of [-864e5, 2 * 864e5]) {
    await player.swipe(circling(4), 0);
    await player.run((by) => Object.assign(client.clock, { date: client.clock.date + by }).date, jump);
    await player.swipe(circling(4), 1500);
    const frames = await player.run(() => client.clock.framesRequested);
    await player.wait();
    assert.equal(await player.run(() => client.clock.framesRequested), frames);
    await player.expect(/moves · [01]:\d\d /);
  }
});

test("a phone that cannot vibrate plays on", async () => {
  await player.launch({ ...SEEDED, quirks: { vibrationFails: true } });
  await player.tap("menu", "Settings", "On", "close");
  await player.swipe(circling(12));
  assert.notEqual((await player.calls("vibrateShort")).length, 0);
  await playsOn();
});

test("with storage that throws from the start, play goes on with a warning", async () => {
  await player.launch({ ...SEEDED, quirks: { storageThrows: true } });
  await playsOn();
  await player.expect("not being saved");
});

test("with storage that fills mid-game, nothing is lost once there is room", async () => {
  await player.launch(SEEDED);
  await playsOn();
  await player.quirk({ storageFull: true });
  await playsOn();
  await player.expect("not being saved");
  await player.quirk({ storageFull: false });
  await playsOn();
  assert.ok(!(await player.sees("not being saved")));
  const position = await player.position();
  await player.relaunch();
  assert.deepEqual(await player.position(), position);
});

test("saves of the wrong type give a playable game and a message", async () => {
  await player.launch(SEEDED);
  await playsOn();
  const keys = await player.run(() => Object.keys(client.storage));
  await player.launch({ ...SEEDED, storage: Object.fromEntries(keys.map((key) => [key, { not: "text" }])) });
  await player.expect("damaged");
  await playsOn();
});

for (const quirk of ["failingWasm", "hangingWasm"]) {
  test(`${quirk}: a message and a retry, which keeps the link`, async () => {
    await player.launch({ query: { board: "12000003" }, language: "zh_CN", quirks: { [quirk]: "app" } });
    await player.wait(30_000);
    await player.expect("游戏无法运行");
    await player.quirk({ [quirk]: false });
    await player.tap("重试");
    await player.wait(1200);
    assert.equal(await player.board(), "12000003");
  });
}

test("a trap mid-game shows a message, and the retry brings the game back", async () => {
  await player.launch(SEEDED);
  await playsOn();
  const position = await player.position();
  await player.quirk({ trap: true });
  await player.emit("Hide");
  await player.emit("Show", {});
  await player.expect("could not run");
  await player.quirk({ trap: false });
  await player.tap("Try again");
  await player.wait(1200);
  assert.deepEqual(await player.position(), position);
});
