//! Everything that is stored. docs/saves.md is the format.

mod backup;
mod daily;
mod envelope;
mod game;
mod head;
mod keys;
mod library;
mod records;
mod settings;
mod steps;
mod vault;

pub(crate) use backup::{BackupError, Restore, is_backup, write_backup};
pub(crate) use daily::DaysPlayed;
pub(crate) use game::{CatchUp, SavedGame};
pub(crate) use head::{GameId, Head, Meta, Origin};
pub(crate) use library::Library;
pub(crate) use records::Best;
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use vault::Vault;
