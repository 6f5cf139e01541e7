// Time that passes only when a test says so, which keeps tests exact on a busy machine.

const FRAME_MS = 16;
// Work bounded by the clock must end, so reading the clock costs a little time.
const READ_MS = 0.1;

export class Clock {
  now = 0;
  framesRequested = 0;
  #timers = new Map();
  #nextId = 1;
  #loads = new Set();

  constructor(date) {
    /** The phone's idea of the date at time 0. A test may change it. */
    this.date = date;
  }

  /** For one thread. Its timers stop when `isAlive` says so. */
  globals(isAlive, onError) {
    const later = (callback, delay = 0) => {
      const run = () => {
        try {
          if (isAlive()) callback();
        } catch (error) {
          onError(error);
        }
      };
      return this.later(run, delay);
    };
    const read = () => {
      this.now += READ_MS;
      return Math.floor(this.date + this.now);
    };
    return {
      setTimeout: later,
      clearTimeout: (id) => this.#timers.delete(id),
      requestAnimationFrame: (callback) => {
        this.framesRequested++;
        return later(callback, FRAME_MS - (this.now % FRAME_MS));
      },
      Date: new Proxy(Date, {
        construct: (_, given) => (given.length ? new Date(...given) : new Date(read())),
        get: (_, name) => (name === "now" ? read : Date[name]),
      }),
    };
  }

  later(run, delay = 1) {
    this.#timers.set(this.#nextId, { at: this.now + Math.max(delay, 1), run });
    return this.#nextId++;
  }

  /** Time stands still until real work, such as compiling, is done. */
  await(promise) {
    const done = () => this.#loads.delete(load);
    const load = promise.then(done, done);
    this.#loads.add(load);
    return promise;
  }

  async advance(millis) {
    const end = this.now + millis;
    for (;;) {
      do {
        await Promise.all(this.#loads);
        await nextTask();
      } while (this.#loads.size > 0);
      const [due] = [...this.#timers].filter(([, { at }]) => at <= end).sort(([, a], [, b]) => a.at - b.at);
      if (!due) break;
      this.#timers.delete(due[0]);
      this.now = Math.max(this.now, due[1].at);
      due[1].run();
    }
    this.now = Math.max(this.now, end);
  }
}

/** Lets every pending promise run, without the delay of a timer. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
