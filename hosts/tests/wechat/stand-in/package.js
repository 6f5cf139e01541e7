// The uploaded package, and the ways to reach its files.

import { strict } from "./sandbox.js";

const UPLOADED = /\.(js|json|wasm|br|bin|png|mp3)$/;
const MAX_MAIN_BYTES = 4 << 20;
const MAX_BYTES = 30 << 20;

export class Package {
  /** The names of the subpackages that have been loaded. */
  loaded = new Set();

  /** Each file has its `size` on disk and its `bytes`, unpacked. */
  constructor(files, offend) {
    this.files = Object.fromEntries(Object.entries(files).filter(([path]) => UPLOADED.test(path)));
    this.offend = offend;
  }

  check() {
    const size = (paths) => paths.reduce((sum, path) => sum + this.files[path].size, 0);
    const paths = Object.keys(this.files);
    if (size(paths.filter((path) => !this.subpackageOf(path))) > MAX_MAIN_BYTES) this.offend("package over 4 MB");
    if (size(paths) > MAX_BYTES) this.offend("all packages over 30 MB");
    if (this.json("project.config.json").compileType !== "game") this.offend("compileType is not game");
    if (this.json("game.json").deviceOrientation !== "portrait") this.offend("not portrait");
  }

  subpackages() {
    return this.json("game.json").subpackages ?? [];
  }

  subpackageOf(path) {
    return path.includes("/") ? this.subpackages().find(({ root }) => path.startsWith(root)) : undefined;
  }

  loadSubpackage(name) {
    const { root } = this.subpackages().find((it) => it.name === name) ?? this.offend(`no subpackage ${name}`);
    this.loaded.add(name);
    this.file(`${root}game.js`);
  }

  file(path) {
    const subpackage = this.subpackageOf(path);
    if (subpackage && !this.loaded.has(subpackage.name)) this.offend(`${path} lies in a subpackage that is not loaded`);
    if (/^\.\.?\//.test(path)) this.offend(`relative path ${path}`);
    return this.files[path] ?? this.offend(`no ${path} in the upload`);
  }

  text(path) {
    return new TextDecoder().decode(this.file(path).bytes);
  }

  json(path) {
    return JSON.parse(this.text(path));
  }

  isInWorkers(path) {
    return path.startsWith(`${this.json("game.json").workers}/`);
  }

  /** `WXWebAssembly`, for one thread. */
  wasm(thread, { quirks, clock, record }) {
    const load = async (path, imports) => {
      if (typeof path !== "string" || !/\.wasm(\.br)?$/.test(path)) this.offend("instantiate takes a wasm path");
      if (this.isInWorkers(path)) this.offend(`${path} lies in the workers folder`);
      const file = this.file(path);
      if (thread === "worker" && quirks.noSubpackagesInWorker && this.subpackageOf(path))
        throw new Error("instantiate:fail");
      if (quirks.failingWasm && path.includes(quirks.failingWasm)) throw new Error("instantiate:fail");
      file.module ??= await WebAssembly.compile(file.bytes);
      if (WebAssembly.Module.exports(file.module).some(({ kind }) => kind === "global")) {
        this.offend(`${path} exports a global`);
      }
      const { exports } = await WebAssembly.instantiate(file.module, imports);
      const instance = { exports: trapping(exports, quirks) };
      record("instantiate", { path, thread });
      return quirks.bareInstance ? instance : { instance, module: {} };
    };
    const instantiate = (path, imports) =>
      quirks.hangingWasm ? new Promise(() => {}) : clock.await(load(path, imports));
    return strict("WXWebAssembly", { instantiate }, this.offend);
  }
}

function trapping(exports, quirks) {
  const wrap =
    (call) =>
    (...values) => {
      if (quirks.trap) throw new WebAssembly.RuntimeError("unreachable");
      return call(...values);
    };
  const entries = Object.entries(exports).map(([name, it]) => [name, typeof it === "function" ? wrap(it) : it]);
  return Object.fromEntries(entries);
}
