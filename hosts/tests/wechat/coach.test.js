// The coach on the canvas, which needs none of the engine's data.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling, DIRECTIONS } from "../support/web-player.js";
import { usePlayer } from "./player.js";

const player = usePlayer();

test("a game is reviewed in Chinese, and a lesson is solved by swiping", async () => {
  await player.launch({ language: "zh_CN", query: { seed: "1" } });
  await player.quirk({ offline: true });
  await player.swipe(circling(400), 0);
  await player.wait(1500);
  await player.tap("复盘");
  await player.waitFor("你走的");
  await player.tap("自己试试");
  const board = await player.board();
  for (const direction of DIRECTIONS) {
    if (await player.sees("✓")) break;
    if (await player.sees("还有更好的走法")) await player.tap("再试一次");
    assert.equal(await player.board(), board);
    await player.swipe([direction]);
  }
  await player.expect("✓");
  await player.tap("走之前");
  assert.equal(await player.board(), board);
});

test("a mission explains a slip in Chinese, and takes it back", async () => {
  await player.launch({ language: "zh_CN", query: { seed: "1" } });
  await player.quirk({ offline: true });
  await player.tap("教练", "开始", "动手试试");
  const board = await player.board();
  await player.swipe(["right"]);
  await player.wait(1500);
  await player.expect("带出角落");
  assert.equal(await player.board(), board);
});
