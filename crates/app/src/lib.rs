//! The whole game for any host: events in, effects and a view out.
//!
//! The app reads no clock and no entropy, and reaches storage only through the [`Store`] that it
//! is given, so a test can drive all of it.
#![no_std]

extern crate alloc;

mod action;
mod app;
mod calendar;
mod dialogs;
mod draw;
mod effect;
mod event;
mod input;
mod job;
mod link;
mod notices;
mod pages;
mod play;
mod rating;
mod saves;
mod store;
mod swipe;
mod thinking;
pub mod view;
mod widgets;
mod words;

pub use app::App;
pub use effect::Effect;
pub use event::{Abilities, Event, Key, Launch, Moment, Outcome, Phase, Pointer, System};
pub use job::{Answer, Findings, Job, Rating, Stage, Verdict};
pub use store::{Store, StoreError};

/// Larger files are refused unread. A backup of a full store is about a third of this.
pub const MAX_FILE_BYTES: usize = 16 << 20;
