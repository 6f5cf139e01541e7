/** Runs in the page before the game does, and times what the game does from outside. */
export function installProbe() {
  const probe = { frames: [], keys: [], inputs: [], writes: [], requestFrame: requestAnimationFrame.bind(window) };
  window.probe = probe;

  const timed = (times, callback) => (argument) => {
    const start = performance.now();
    callback(argument);
    times.push(performance.now() - start);
    probe.afterCallback?.(argument);
  };
  window.requestAnimationFrame = (callback) => probe.requestFrame(timed(probe.frames, callback));

  const lists = { keydown: probe.keys, input: probe.inputs };
  probe.listen = window.addEventListener.bind(window);
  window.addEventListener = (type, listener, options) =>
    probe.listen(type, lists[type] ? timed(lists[type], listener) : listener, options);

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    probe.writes.push(key.length + value.length);
    setItem.call(this, key, value);
  };

  /** Resolves, with the time, once the page meets the condition. */
  probe.when = (condition) =>
    new Promise((resolve) => {
      const check = () => {
        if (!condition()) return;
        observer.disconnect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { childList: true, subtree: true, attributes: true });
      check();
    });
  probe.started = probe.when(() => document.querySelector("#page:not([inert]) table"));

  probe.button = (label) =>
    [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent) === label);
}

/** Runs in the page or the worker, and defines `wasmBytes()` there. */
export function watchWasmMemory() {
  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    const { memory } = (result.instance ?? result).exports;
    if (memory) memories.push(memory);
    return result;
  };
  self.wasmBytes = () => memories.reduce((total, { buffer }) => total + buffer.byteLength, 0);
}
