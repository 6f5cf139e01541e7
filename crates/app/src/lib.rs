//! The whole game for any host: events in, effects and a view out.
//!
//! The app reads no clock and no entropy, and reaches storage only through the [`Store`] that it
//! is given, so a test can drive all of it. ARCHITECTURE.md has the layers of these modules.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod advice;
mod app;
mod brand;
mod calendar;
mod context;
mod draw;
mod effect;
mod event;
mod forms;
mod friends;
mod later;
mod lessons;
mod medals;
mod profiling;
mod reports;
mod route;
mod running;
mod saves;
mod screen;
mod screens;
mod session;
mod shared_link;
mod sharing;
mod sounds;
mod store;
mod swipe;
pub mod view;
mod widgets;

pub use app::App;
pub use brand::Brand;
pub use effect::{Effect, Report, Tone};
pub use event::{
    Abilities, Event, Key, Launch, MAX_FILE_BYTES, Moment, Outcome, Phase, Pointer, System,
};
pub use forms::bytes as byte_text;
pub use friends::{Consent, FriendsCall, Ranking, Score, Turn};
pub use later::Later;
pub use saves::{BackupGame, BackupGames, games_in_backup};
pub use store::{Store, StoreError};
pub use swipe::SWIPE_DISTANCE;
