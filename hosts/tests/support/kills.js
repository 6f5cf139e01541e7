// Kills a server again and again while bots write to it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot, gameDocument } from "./bot.js";

/** `start` runs the server. Returns how many writes were acknowledged, all of which were found afterwards. */
export async function killUnderLoad(start, times) {
  let server = await start();
  const bots = await Promise.all(Array.from({ length: 8 }, () => Bot.start(server.url)));
  const acknowledged = bots.map(() => []);
  for (let kill = 0; kill < times; kill++) {
    const { url, child } = server;
    const before = acknowledged.flat().length;
    const writers = bots.map(async (bot, at) => {
      for (;;) {
        const document = gameDocument(bot.number, 30);
        await bot.sync(url, document);
        acknowledged[at].push(document);
      }
    });
    const ended = Promise.allSettled(writers);
    await Promise.race([
      ended,
      (async () => {
        while (acknowledged.flat().length === before && child.exitCode === null && !child.killed) await sleep(5);
      })(),
    ]);
    await sleep((kill * 37) % 100);
    child.kill("SIGKILL");
    await Promise.all([ended, once(child, "exit")]);
    assert.ok(acknowledged.flat().length > before, "it was not under load");
    server = await start();
  }
  for (const [at, bot] of bots.entries()) {
    const library = await bot.library(server.url);
    for (const { name, body } of acknowledged[at]) assert.equal(library.get(name), body);
  }
  return acknowledged.flat().length;
}
