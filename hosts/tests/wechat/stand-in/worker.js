// WeChat's worker: a second scope, with no `wx`, that shares nothing but JSON. It runs on the
// page's thread, so that the stand-in's clock rules it too.

import { runScript, strict } from "./sandbox.js";

/** What a phone without a JIT may take to instantiate a module, or to unpack a data file. */
const SLOW_MS = 20_000;
const LARGE = 200_000;

export class Worker {
  alive = true;
  #listeners = {};
  #client;
  /** With the quirk `slowWorker`: until when it is instantiating or unpacking. */
  #busyUntil = 0;

  constructor(path, client) {
    const { clock, offend, quirks } = client;
    if (!client.package.isInWorkers(path)) offend(`${path} lies outside the workers folder`);
    this.#client = client;
    const getBusy = () => {
      if (quirks.slowWorker) this.#busyUntil = clock.now + SLOW_MS;
    };
    getBusy();
    const on = (name) => (listener) => {
      this.#listeners[name] = listener;
    };
    const post = (name) => (message) => {
      if (Object.prototype.toString.call(message) !== "[object Object]") offend("a message must be an object");
      const copy = JSON.parse(JSON.stringify(message));
      const deliver = () => {
        if (clock.now < this.#busyUntil) return clock.later(deliver, this.#busyUntil - clock.now);
        return this.alive && this.#listeners[name]?.(quirks.wrappedMessages ? { message: copy } : copy);
      };
      if (JSON.stringify(message).length > LARGE) offend("a message so large that posting it blocks the thread");
      if (message.order?.type === "data") getBusy();
      clock.later(deliver);
    };
    const terminate = () => {
      if (this.alive && clock.now < this.#busyUntil) offend("a worker was ended while it got ready");
      this.alive = false;
    };
    const outside = { onMessage: on("outside"), onError: on("error"), onProcessKilled: on("killed"), terminate };
    this.forGame = strict("worker", { ...outside, postMessage: post("inside") }, offend);
    const inside = strict("worker", { onMessage: on("inside"), postMessage: post("outside") }, offend);
    const { requestAnimationFrame: _, ...timers } = clock.globals(() => this.alive, client.onError);
    const globals = { ...timers, worker: inside, WXWebAssembly: client.package.wasm("worker", client) };
    runScript(client.package.text(path), globals, offend);
  }

  kill(withNotice) {
    this.alive = false;
    if (!withNotice) return;
    this.#listeners.killed?.({});
    // A game may give up on workers that keep dying.
    const isFirst = !this.#client.hasKilled;
    this.#client.hasKilled = true;
    if (isFirst && !this.#client.worker.alive) this.#client.offences.push("a killed worker is not remade");
  }
}
