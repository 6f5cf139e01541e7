// A project that was exported with a publisher's file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edition, NAME, NOTICE } from "../support/edition.js";
import { usePlayer } from "./player.js";

const player = usePlayer(...edition());

test("it loads under its own name, icon and notices, and plays by its defaults and colours", async () => {
  await player.start();
  await player.wait(200);
  for (const text of ["熊猫 2048", NOTICE, "健康游戏忠告"]) await player.expect(text);
  assert.ok((await player.marks()).some(({ image }) => image === "icon.png"));

  await player.wait(1200);
  await player.tap("跳过");
  await player.expect("熊猫 2048");
  assert.equal((await player.board()).length, 25);
  const fills = (await player.marks()).map(({ fill }) => fill);
  assert.ok(fills.includes("#123456") && fills.includes("#1c5fb0"));
  await player.tap("menu", "设置", "English", "close");
  await player.expect(NAME);
});
