// Run by `cargo xtask bench server`, perhaps with the address of an empty PostgreSQL database. It needs Linux and sqlite3.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot, gameDocument } from "../support/bot.js";
import { killUnderLoad } from "../support/kills.js";
import { scratchFolder, serve, tilewise } from "../support/program.js";

const [PLAYERS, ACTIVE, PER_SECOND, SECONDS] = [100_000, 1000, 500, 20];
const chores = [];
const start = (...options) => serve({ after: (chore) => chores.push(chore) }, ["--behind-proxy", ...options]);
const quantile = (times, share) =>
  `${times.toSorted((one, other) => one - other)[Math.floor(share * (times.length - 1))].toFixed(1)} ms`;
const status = ({ child }, field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]);
const cpuMs = ({ child }) =>
  readFileSync(`/proc/${child.pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + 10 * ticks, 0);

/** Straight into the tables: each player has a device, three games and a best entry, and is in a club of 30. */
async function fill(data) {
  const { url, child } = await start("--data", data);
  await fetch(`${url}api/v1/health`);
  child.kill();
  await once(child, "exit");
  const run = (input) => execFileSync("sqlite3", ["-bail", join(data, "tilewise.sqlite")], { input });
  const each = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${PLAYERS}) SELECT`;
  const id = "i * 46000000000000";
  run(`INSERT INTO players ${each} ${id}, 1, 3, 3000, 3 FROM n;
    INSERT INTO devices ${each} hex(randomblob(32)), i, ${id}, '', 0, 0, 0, 0 FROM n;
    INSERT INTO entries ${each} ${id}, 0, '', 5000, '' FROM n;
    INSERT INTO members ${each} i / 30, ${id}, i, 'Somebody', 0 FROM n;`);
  for (const seq of [1, 2, 3]) {
    const { name, body } = gameDocument(seq, 500);
    run(`INSERT INTO documents ${each} ${id}, '${name}', ${seq}, 0, '${body}' FROM n;`);
  }
}

async function timed(count, action) {
  const times = [];
  for (let turn = 0; turn < count; turn++) {
    const started = performance.now();
    await action(turn);
    times.push(performance.now() - started);
  }
  return quantile(times, 0.5);
}

/** Requests leave on the clock, answered or not, and are timed from when they were due. */
async function load(servers) {
  const urlFor = (turn) => servers[turn % servers.length].url;
  const bots = [];
  for (let at = 0; at < ACTIVE; at++) bots.push(await Bot.start(urlFor(at)));
  const [began, cpu, syncs] = [performance.now(), servers.map(cpuMs), []];
  for (let turn = 0; turn < PER_SECOND * SECONDS; turn++) {
    const [due, round] = [began + (1000 * turn) / PER_SECOND, Math.floor(turn / ACTIVE)];
    if (due > performance.now() + 1) await sleep(due - performance.now());
    const sync = bots[turn % ACTIVE].sync(urlFor(turn + round), gameDocument(0, 400 + 5 * round));
    syncs.push(
      sync.then(
        () => performance.now() - due,
        () => Number.POSITIVE_INFINITY,
      ),
    );
  }
  const times = await Promise.all(syncs);
  const used = servers.reduce((sum, server, at) => sum + cpuMs(server) - cpu[at], 0) / times.length;
  console.log(
    `  ${PER_SECOND} syncs a second: median ${quantile(times, 0.5)}, p99 ${quantile(times, 0.99)}, ${times.filter((it) => !Number.isFinite(it)).length} failed`,
  );
  console.log(
    `  ${used.toFixed(2)} ms of the servers' processor time each; at most ${servers.map((it) => Math.round(status(it, "VmHWM") / 1024)).join(" and ")} MB`,
  );
  return bots;
}

async function measure(name, servers) {
  console.log(name);
  const [{ url }] = servers;
  const [small, large, ...others] = await load(servers);
  for (let batch = 0; batch < 250; batch++)
    await large.sync(url, ...Array.from({ length: 100 }, (_, at) => gameDocument(1 + 100 * batch + at, 60)));
  const sync = (bot) => timed(300, (turn) => bot.sync(url, gameDocument(0, 500 + turn)));
  console.log(`  a sync with 1 game stored ${await sync(small)}, with 25,000 ${await sync(large)}`);
  const [club, invitation] = (await small.post(url, "clubs/start", "Club Founder")).body.split(" ");
  for (const bot of others.slice(0, 29)) await bot.post(url, "clubs/join", `${invitation} Member`);
  console.log(`  the page of a club of 30: ${await timed(300, () => small.post(url, "club", `${club} 20000`))}`);
  for (const { child } of servers) child.kill();
}

try {
  const [data, killed, [database]] = [scratchFolder(), scratchFolder(), process.argv.slice(2)];
  await fill(data);
  await measure(`SQLite, ${PLAYERS} players`, [await start("--data", data)]);
  await measure("SQLite, empty", [await start("--data", scratchFolder())]);
  if (database) {
    // Only now, so that writing the copy does not share the disk with the runs on SQLite.
    tilewise(["backup", database, "--data", data]);
    await measure(`PostgreSQL, ${PLAYERS} players, two servers`, [
      await start("--database", database),
      await start("--database", database),
    ]);
  }
  console.log(
    `100 kills: all ${await killUnderLoad(() => start("--data", killed), 100)} acknowledged writes were there`,
  );
} finally {
  for (const chore of chores) chore();
}
