//! Shows the app on a bare canvas: layout, painting, touch, scrolling and text entry.
//!
//! It does for WeChat what the browser does for the web. It knows each kind of widget and no
//! particular screen, so a new screen needs nothing here.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod block;
mod canvas;
mod focus;
mod page;
mod scene;
mod scroll;
mod style;
mod surface;
mod text;
mod touch;
mod widgets;
mod window;

pub use block::{Role, Target};
pub use canvas::{Canvas, Input, Output};
pub use text::Measure;
pub use window::Window;
