// A client of the server's API, written from docs/server.md and docs/saves.md alone.

import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import { crc32 } from "node:zlib";

const agent = new Agent({ keepAlive: true, timeout: 3000 });
let count = 0;

const sealed = (key, payload) => `${key} tw1 ${crc32(`${key} ${payload}`).toString(16).padStart(8, "0")} ${payload}\n`;

/** The document of an unfinished game with its times. The server reads it, and has no cause to replay it. */
export function gameDocument(number, moves) {
  const [family, start] = [(0x19b00000000 + number).toString(16), "0000000000000011 0 0"];
  const head = `played classic 1 1 ${moves} 1 0 0 - ${start} 1234123412341230 99 ${moves} ${start} 0 ${moves} .${"G".repeat(Math.ceil(moves / 3))}`;
  const pages = Array.from({ length: Math.ceil(moves / 256) }, (_, page) =>
    sealed(`tilewise/times/${family}00000/${page}`, `32 1 .${"J".repeat(Math.min(256, moves - 256 * page))}`),
  );
  return { name: `game-${family}`, body: sealed(`tilewise/game/${family}00000`, head) + pages.join("") };
}

export class Bot {
  /** Each has an address of its own, for a server that is told it stands behind a proxy. */
  address = `10.${(++count >> 16) & 255}.${(count >> 8) & 255}.${count & 255}`;
  secret = "";
  epoch = "0";
  writer = count;
  number = 0;
  cursor = "0";

  static async start(url) {
    const bot = new Bot();
    bot.secret = (await bot.post(url, "start", "")).body;
    await bot.sync(url);
    return bot;
  }

  post(url, route, body) {
    const headers = { authorization: `Bearer ${this.secret}`, "x-forwarded-for": this.address };
    return new Promise((resolve, reject) => {
      const call = request(`${url}api/v1/${route}`, { method: "POST", headers, agent }, (response) => {
        const done = (parts) => resolve({ status: response.statusCode, body: Buffer.concat(parts).toString() });
        response.toArray().then(done, reject);
      });
      call.on("error", reject).end(body);
    });
  }

  /** Throws unless the documents were stored. Returns those that came, by name. */
  async sync(url, ...documents) {
    const parts = documents.map(({ name, body }) => `# ${name}\n${body}`);
    const { status, body } = await this.post(
      url,
      "sync",
      `${this.epoch} ${this.writer} ${++this.number} ${this.cursor}\n${parts.join("")}#\n`,
    );
    assert.equal(status, 200, body);
    const [numbers, ...rest] = body.slice(0, -2).split(/^# /m);
    const [epoch, applied, cursor] = numbers.split(" ");
    assert.ok(!documents.length || Number(applied) === this.number);
    Object.assign(this, { epoch, cursor });
    return new Map(rest.map((part) => [part.slice(0, part.indexOf("\n")), part.slice(part.indexOf("\n") + 1)]));
  }

  /** All that the server has, as a device with the same secret and no storage would get it. */
  async library(url) {
    const [wiped, all] = [Object.assign(new Bot(), { secret: this.secret, epoch: this.epoch }), new Map()];
    for (let came = await wiped.sync(url); came.size; came = await wiped.sync(url))
      for (const [name, body] of came) all.set(name, body);
    return all;
  }
}
