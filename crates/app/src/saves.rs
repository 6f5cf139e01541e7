//! Everything that is stored. docs/saves.md is the format.

mod backup;
mod backup_games;
mod coaching;
mod daily;
mod envelope;
mod fields;
mod game;
mod head;
mod keys;
mod kinds;
mod library;
#[cfg(test)]
mod migration_tests;
mod notebook;
mod owner;
mod packed;
mod progress;
mod records;
mod settings;
mod sides;
mod steps;
mod vault;

pub(crate) use backup::{BackupError, Restore, is_backup, write_backup};
pub use backup_games::{BackupGame, BackupGames, games_in_backup};
pub(crate) use coaching::{Assistance, stamp};
pub(crate) use daily::DaysPlayed;
pub(crate) use game::{CatchUp, SavedGame};
pub(crate) use head::{GameId, Head, Meta, Origin};
pub(crate) use library::Library;
pub(crate) use notebook::Notebook;
pub(crate) use progress::{Mark, Progress};
pub(crate) use records::Best;
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use vault::Vault;
