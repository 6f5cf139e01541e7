//! Builds the wasm modules and the hosts. It writes nothing into the checkout: tools and
//! intermediate files live in the user's cache folder, and results are returned as [`Files`].

mod builder;
mod cache;
mod compile;
mod files;
mod gate;
mod hosts;
mod licences;
mod module;
mod node;
pub mod process;
mod site;
mod split;
mod toolchain;
mod wechat;

pub use builder::Builder;
pub use files::{Files, write_files};
pub use hosts::Hosts;
pub use node::npm;
