// `tilewise serve` as a process: killed, starved of handles or of disk, and backed up while it runs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Bot, gameDocument } from "../support/bot.js";
import { killUnderLoad } from "../support/kills.js";
import { scratchFolder, serve, tilewise } from "../support/program.js";
import { eventually } from "../support/web-player.js";

const skip = process.platform === "win32";

test("no acknowledged write is lost to a kill", async (t) => {
  const data = scratchFolder();
  assert.ok((await killUnderLoad(() => serve(t, ["--data", data]), 10)) >= 10);
});

test("it says where the games are kept, and keeps none when told not to", async (t) => {
  const data = join(scratchFolder(), "new");
  const [kept, plain] = [await serve(t, ["--data", data]), await serve(t, ["--no-sync"])];
  await eventually(() => assert.ok(kept.log().includes(join(data, "tilewise.sqlite")) && existsSync(data)));
  const health = await Promise.all([kept, plain].map(async ({ url }) => (await fetch(`${url}api/v1/health`)).status));
  assert.deepEqual(health, [200, 404]);
  assert.ok((await (await fetch(plain.url)).text()).includes("var BRAND={}"), "so the page asks nothing");
});

test("idle connections are dropped, so they cannot use up its handles for long", { skip }, async (t) => {
  const { url } = await serve(t, [], {}, "ulimit -n 256");
  await fetch(`${url}api/v1/health`, { headers: { connection: "close" } });
  const idle = Array.from({ length: 300 }, () => connect(new URL(url).port, "127.0.0.1").on("error", () => {}));
  t.after(() => idle.map((socket) => socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  assert.equal((await fetch(url)).status, 200);
});

test("with a full disk it refuses writes, keeps what it had, and serves the game", { skip }, async (t) => {
  const data = scratchFolder();
  const { url, child } = await serve(t, ["--data", data], {}, "trap '' XFSZ; ulimit -f 1000");
  const bot = await Bot.start(url);
  let stored = 0;
  await assert.rejects(async () => {
    for (; stored < 5000; stored++) await bot.sync(url, gameDocument(stored, 900));
  }, /cannot do that just now/);
  assert.equal((await fetch(url)).status, 200);
  child.kill();
  await once(child, "exit");
  assert.ok(stored > 0 && (await bot.library((await serve(t, ["--data", data])).url)).size >= stored);
});

test("a backup that is made while it runs can be served", async (t) => {
  const [data, copy] = [scratchFolder(), scratchFolder()];
  const { url } = await serve(t, ["--data", data]);
  const bot = await Bot.start(url);
  await bot.sync(url, gameDocument(1, 50), gameDocument(2, 900));
  const backUp = () => tilewise(["backup", join(copy, "tilewise.sqlite"), "--data", data]);
  assert.match(backUp(), /Copied 1 players/);
  assert.throws(backUp, /there already/);
  assert.deepEqual(readdirSync(copy), ["tilewise.sqlite"]);
  const [before, restored] = [await bot.library(url), await serve(t, ["--data", copy])];
  await bot.sync(restored.url);
  assert.deepEqual(await bot.library(restored.url), before);
});
