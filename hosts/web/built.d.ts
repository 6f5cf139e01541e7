// Constants that the build puts in (crates/build/src/site.rs). File names hold a hash of the content.

declare const APP_WASM: string;
declare const LATER_WASM: string;
declare const ENGINE_WASM: string;
declare const ENGINE_SIMD_WASM: string;
/** The engine's data files and their lengths, by names such as 4x4. */
declare const DATA_FILES: Record<string, string>;
declare const DATA_BYTES: Record<string, number>;
declare const WORKER_JS: string;

/** In the service worker only: every file but the engine's. */
declare const SHELL: string[];
/** In the service worker only: a hash of the whole site, which index.html also holds. */
declare const VERSION: string;

/** Set by index.html, where `tilewise export` may change it. */
declare const BRAND: Partial<import("../shared/protocol").Brand> & {
  /** The files of the tiles' pictures and the scenery. */
  pictures?: string[];
  /** The address that shared links lead to. */
  url?: string;
  /** What goes before each key in storage. */
  prefix?: string;
};
/** For a first visit, in each language, English first. It is set where `BRAND` is. */
declare const FIRST_OPENINGS: [import("../shared/protocol").Opening, ...import("../shared/protocol").Opening[]];
