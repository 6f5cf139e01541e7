// The game with `tilewise serve` behind it: its memory, a second device, clubs, ghosts and tables.

import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, serve, tilewise } from "../support/program.js";
import { exportedSite, startHost } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
import { play, startSession } from "../support/web-session.js";

async function openDevices(player) {
  await player.press("Menu", "Settings");
  await player.page.getByRole("button", { name: /^Sync and devices/ }).click();
}

async function finish(player) {
  while (!(await player.gameOver.count())) await player.burst(circling(60));
  return (await player.position()).score;
}

const synced = (player) =>
  player.page.waitForResponse((it) => it.request().postData()?.includes("\n# game-") && it.ok());

test("a browser that has deleted its storage gets everything back", async (t) => {
  const session = await startSession(t, { baseURL: (await serve(t)).url });
  const player = await session.open("/?seed=1");
  await player.page.waitForLoadState("networkidle");
  assert.deepEqual(await session.context.cookies(), [], "a visit without a move stores nothing");
  await Promise.all([synced(player), player.burst(circling(30))]);
  const [position, [cookie]] = [await player.position(), await session.context.cookies()];
  assert.ok(cookie.httpOnly && cookie.expires > Date.now() / 1000 + 3e7);

  await player.page.goto("/icon.svg");
  await player.devtools("Storage.clearDataForOrigin", {
    origin: new URL(player.page.url()).origin,
    storageTypes: "local_storage,indexeddb",
  });
  await player.visit("/");
  await player.sees("Your game goes on");
  assert.deepEqual(await player.position(), position);
  assert.equal(await player.stat("Best"), position.score);
});

test("a second device joins by a code, goes on with the game, and can be signed out", async (t) => {
  const { url: baseURL } = await serve(t);
  const phone = await play(t, "/?seed=1", { baseURL });
  await phone.burst(circling(30));
  const position = await phone.position();
  await openDevices(phone);
  await phone.press("Show a code");
  const code = await phone.page.getByRole("heading", { name: /^\w{3} \w{3} \w{3}$/ }).textContent();

  const laptop = await play(t, `/?join=${code.replaceAll(" ", "")}`, { baseURL });
  await laptop.sees("Use only a code of your own");
  await laptop.press("Join");
  await laptop.sees("The server has 1 game");
  await laptop.press("Back");
  assert.deepEqual(await laptop.position(), position);

  await phone.press("Back");
  await openDevices(phone);
  await phone.page
    .getByText(/last used/)
    .locator("..")
    .getByRole("button", { name: "Sign out" })
    .click();
  await phone.page.getByText(/last used/).waitFor({ state: "detached" });
  await laptop.keys(...circling(4));
  await laptop.sees("This device no longer syncs");
});

test("without its database the game goes on, says so, and catches up", async (t) => {
  const data = join(scratchFolder(), "data");
  writeFileSync(data, "in the way");
  const player = await play(t, "/?seed=1", { baseURL: (await serve(t, ["--data", data])).url });
  await player.burst(circling(8));
  await player.sees("Your games are not synced");
  await player.burst(circling(8));
  rmSync(data);
  await openDevices(player);
  await player.sees("The server has 1 game");
});

test("a club ranks the daily, and an entry is raced and watched", async (t) => {
  const { url: baseURL } = await serve(t);
  const ana = await play(t, "/?seed=1", { baseURL });
  await eventually(() =>
    ana.press("Menu").then(() => ana.page.getByRole("button", { name: "Clubs" }).click({ timeout: 500 })),
  );
  await ana.page.getByLabel("Your name").fill("<b>Ana</b>");
  await ana.page.getByLabel("The name of a new club").fill("5B 班");
  await ana.press("Start the club", "Invite");
  const [link] = await eventually(async () => (await ana.clipboard()).match(/\?club=\w+/) ?? assert.fail());
  await ana.press("Close", "Play today’s challenge", "Play");
  const score = await finish(ana);
  await ana.page.waitForTimeout(1100);
  await ana.press("Menu", "Clubs");
  await ana.sees("5B 班");

  const bob = await play(t, `/${link}`, { baseURL });
  await bob.page.getByLabel("Your name").fill("Bob");
  await bob.press("Join the club");
  await bob.sees(`${score.toLocaleString("en")} points`);
  await bob.page.getByRole("button", { name: /<b>Ana<\/b>/ }).click();
  assert.ok(await bob.button("Watch it").isDisabled(), "it would show today's tiles");
  await bob.press("Race it");
  await bob.burst(circling(8));
  await bob.page.getByRole("img", { name: /<b>Ana<\/b> had \d+ here.*level/ }).waitFor();
  await finish(bob);
  await bob.page.waitForTimeout(1100);
  await bob.press("Menu", "Clubs", "5B 班");
  await bob.page.getByRole("button", { name: /<b>Ana<\/b>/ }).click();
  await bob.press("Watch it");
  await bob.page.getByRole("slider").waitFor();
});

test("a static site syncs with the server that its publisher names, and no other site may", async (t) => {
  const [config, sites] = [join(scratchFolder(), "tilewise.toml"), {}];
  const host = await startHost(sites);
  t.after(() => host.close());
  writeFileSync(config, `url = "${host.origin}"`);
  const server = await serve(t, ["--config", config]);
  writeFileSync(config, `server = "${server.url}"`);
  sites["/"] = exportedSite("--config", config);
  const player = await play(t, "/?seed=1", { baseURL: host.origin, server: server.url });
  await Promise.all([synced(player), player.burst(circling(8))]);

  const stranger = await play(t, "/?seed=1", { sites, server: server.url });
  await stranger.burst(circling(8));
  await stranger.press("Menu", "Settings");
  await stranger.sees("Not synced");
  server.child.kill();
  assert.deepEqual(await once(server.child, "exit"), [0, null]);
});

test("Practice has exact chances from the server's table, however the board is turned", async (t) => {
  const table = join(scratchFolder(), "table");
  const solved = JSON.parse(
    tilewise([
      "solve",
      "--formation",
      "fff0fff000000000",
      "--goal",
      "64",
      "--table",
      table,
      "--json",
      "edc3ba9412150001",
    ]),
  );
  const player = await play(t, "/?seed=1", { baseURL: (await serve(t, ["--no-sync", "--table", table])).url });
  await player.practice("Edit the board");
  await player.page.getByLabel("Board code").fill("3cde49ab51211000");
  await player.press("Load code");
  await player.choose("Goal tile", "64");
  await player.sees("Exact: the chance of 64");
  const shown = await player.page.getByRole("meter", { name: "Right" }).textContent();
  assert.ok(
    shown.includes(`${(100 * Math.min(solved.moves.left, 0.999)).toFixed(1)}%`),
    `${shown} ${solved.moves.left}`,
  );
});
