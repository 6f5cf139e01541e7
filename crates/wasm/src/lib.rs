//! The boundary between the hosts and the app or the engine.
//!
//! It is a plain C ABI over UTF-16 strings, since WeChat has neither `TextDecoder` nor the globals
//! that wasm-bindgen needs. The module asks the host for each field of an event, which needs no
//! parser here; JSON goes out, because it is the fastest thing to parse there. Both follow the
//! types' serde attributes, and so does `hosts/shared/wire.ts`, which `tests/typescript.rs` writes.
#![cfg_attr(not(any(feature = "engine", feature = "typescript")), no_std)]

extern crate alloc;

#[cfg(any(feature = "web", feature = "wechat"))]
pub mod app;
pub mod boundary;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "web")]
pub mod web;
#[cfg(feature = "wechat")]
pub mod wechat;

/// Without `std`, a panic is a bare trap and none of its formatting is shipped.
#[cfg(all(target_arch = "wasm32", not(feature = "engine")))]
mod runtime {
    #[global_allocator]
    static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

    #[panic_handler]
    fn trap(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}
