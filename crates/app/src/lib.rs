//! The whole game for any host: events in, effects and a view out.
//!
//! The app reads no clock and no entropy, and reaches storage only through the [`Store`] that it
//! is given, so a test can drive all of it. ARCHITECTURE.md has the layers of these modules.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod advice;
mod app;
mod brand;
mod coach_memory;
mod context;
mod course;
mod draw;
mod effect;
mod element;
mod event;
mod forms;
mod friends;
mod handles;
mod lessons;
mod medals;
mod player_profile;
mod reports;
mod route;
mod running;
mod screen;
mod screens;
mod sharing;
mod sounds;
mod swipe;
mod syncing;
mod tables;
mod transfers;
pub mod view;
mod widgets;

pub use app::{App, Frame, Opening};
pub use brand::Brand;
pub use effect::{Effect, Report, Tone};
pub use event::{
    Abilities, Event, Fetched, FilePiece, Key, Launch, MAX_FILE_BYTES, Outcome, Phase, Pointer,
    System,
};
pub use forms::bytes as byte_text;
pub use friends::{Consent, FriendsCall, Ranking, Score, Turn};
pub use swipe::SWIPE_DISTANCE;
pub use tilewise_library::Later;
pub use tilewise_library::{ArchiveReply, ArchiveRequest, Moment, PageWrite, Store, StoreError};
