// Constants that the build puts in (crates/build/src/site.rs). File names hold a hash of the content.

declare const APP_WASM: string;
declare const ENGINE_WASM: string;
declare const ENGINE_BYTES: number;
declare const WORKER_JS: string;

/** In the service worker only: every file but the engine. */
declare const SHELL: string[];
/** In the service worker only: a hash of the whole site, which index.html also holds. */
declare const VERSION: string;
