//! All that a player keeps, and how copies of it merge. docs/saves.md is the format.
//!
//! It knows no words or screens, reads no clock, and reaches bytes only through the host's
//! [`Store`] and its answers to an [`ArchiveRequest`]. Screens hold its small handles: [`Games`],
//! [`Preferences`], [`LiveGame`], and [`Library`] itself for single records.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod archive;
pub mod backup;
pub mod calendar;
pub mod daily;
mod fields;
mod filing;
mod game;
mod games;
mod ghost;
mod import;
mod journal;
mod kinds;
mod label;
mod later;
mod library;
mod link;
mod live;
#[cfg(feature = "memory")]
pub mod memory;
mod merge;
mod page;
mod preferences;
mod record;
mod records;
mod store;
pub mod sync;
mod transaction;

pub use archive::{Wait, Waiting};
pub use calendar::{Day, Moment};
pub use fields::{Field, Line, Reader};
pub use filing::Filing;
pub use game::{GameId, Meta, Origin, Summary, WholeGame};
pub use games::Games;
pub use ghost::Ghost;
pub use import::{Import, Imported};
pub use journal::Troubles;
pub use label::Label;
pub use later::Later;
pub use library::Library;
pub use link::{Link, LinkError};
pub use live::{Arrival, Detour, LiveGame, Moved, News, Scores, Start, WayBack};
pub use merge::Records;
pub use preferences::Preferences;
pub use record::{Listed, Name, Record, Scope};
pub use records::*;
pub use store::{ArchiveReply, ArchiveRequest, PageWrite, Store, StoreError};
