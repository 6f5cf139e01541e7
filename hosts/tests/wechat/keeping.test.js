// What outlives a phone that WeChat has cleared: the games on a server, or else the best score.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { exportHost, scratchFolder, serve } from "../support/program.js";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES, readFolder } from "./stand-in.js";

const [DOMAIN, APPID, SECRET] = ["https://games.example", "wx0123456789abcdef", "very-secret-1234"];
const config = join(scratchFolder(), "tilewise.toml");
writeFileSync(config, `server = "${DOMAIN}"\nappid = "${APPID}"\nrank_key = "best"`);
process.env.TILEWISE_WECHAT_SECRET = SECRET;
const player = usePlayer("--config", config);

/** Stands in for `code2Session`. A code starts with its person's name. */
async function startService(t) {
  const service = createServer((request, response) => {
    const query = new URL(request.url, "http://service").searchParams;
    const isKnown = query.get("appid") === APPID && query.get("secret") === SECRET;
    response.end(JSON.stringify(isKnown ? { openid: query.get("js_code").split("-")[0] } : { errcode: 40125 }));
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  t.after(() => service.close().closeAllConnections());
  return `http://127.0.0.1:${service.address().port}`;
}

test("after consent the games go to the server, and a cleared phone gets them back", async (t) => {
  const server = await serve(t, ["--config", config, "--log"], { TILEWISE_WECHAT_SERVICE: await startService(t) });
  await player.standIn.page.exposeFunction("relay", async (path, options) => {
    const response = await fetch(new URL(path, server.url), options);
    return { statusCode: response.status, data: await response.text() };
  });
  const open = (person) => player.play({ device: DEVICES.notched, quirks: { domain: DOMAIN, person } });
  async function agree() {
    await player.tap("menu", "Settings", "Sync and devices");
    assert.deepEqual([await player.calls("login"), await player.calls("request")], [[], []]);
    await player.tap("Agree, and turn sync on");
    await player.waitFor("Synced");
    await player.tap("back");
  }
  await open("ana");
  await player.swipe(circling(12));
  const position = await player.position();
  await agree();

  await open("ana");
  await agree();
  assert.deepEqual(await player.position(), position);
  await open("bob");
  await agree();
  assert.equal((await player.position()).score, 0);

  const shipped = Object.values(readFolder(exportHost("wechat", "--config", config)));
  assert.ok(!shipped.some((file) => file.includes(SECRET)));
  assert.ok(server.log().includes("/api/v1/start") && !/very-secret|ana-|Bearer/.test(server.log()), server.log());
});

test("WeChat keeps the best finished game, and a cleared phone shows it", async () => {
  await player.play({ query: { seed: "1" }, ranks: { best: 0 } });
  await player.until(async () => {
    await player.swipe(circling(40), 1200);
    return player.sees("Game over");
  });
  const { score } = await player.position();
  await player.play({ ranks: await player.run(() => client.ranks) });
  assert.equal(await player.figure("Best"), score);
});

test("a download that stalls is given up, and tried again when next needed", async () => {
  await player.play({ quirks: { stalled: "later" } });
  await player.tap("menu");
  await player.waitFor("could not be loaded");
  await player.quirk({ stalled: undefined });
  await player.tap("menu");
  await player.expect("Settings");
});
