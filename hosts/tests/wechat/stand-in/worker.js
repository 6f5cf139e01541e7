// WeChat's worker: a second scope, with no `wx`, that shares nothing but JSON. It runs on the
// page's thread, so that the stand-in's clock rules it too.

import { runScript, strict } from "./sandbox.js";

export class Worker {
  alive = true;
  #listeners = {};

  constructor(path, client) {
    const { clock, offend, quirks } = client;
    if (!client.package.isInWorkers(path)) offend(`${path} lies outside the workers folder`);
    const on = (name) => (listener) => {
      this.#listeners[name] = listener;
    };
    const post = (name) => (message) => {
      if (Object.prototype.toString.call(message) !== "[object Object]") offend("a message must be an object");
      const copy = JSON.parse(JSON.stringify(message));
      clock.later(() => this.alive && this.#listeners[name]?.(quirks.wrappedMessages ? { message: copy } : copy));
    };
    const terminate = () => {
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
    if (withNotice) this.#listeners.killed?.({});
  }
}
