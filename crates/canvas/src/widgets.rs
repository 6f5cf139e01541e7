//! Lays out and paints one widget at a given width.

mod builder;
mod controls;
mod readouts;
mod tree;

pub(crate) use builder::Builder;
