//! The road to 2048. It is cheap enough for the app to use on every move, and the coach uses it too.
#![no_std]

mod home;

pub use home::{Home, Leanings};
