//! Everything that is stored. docs/saves.md is the format.

mod backup;
mod coaching;
mod daily;
mod day_results;
mod envelope;
mod fields;
mod figures;
mod game;
mod head;
mod import_odds;
mod keys;
mod kin;
mod kinds;
mod library;
#[cfg(test)]
mod migration_tests;
mod notebook;
mod orphans;
mod owner;
mod packed;
mod pointers;
mod progress;
mod records;
mod settings;
mod sides;
mod splits;
mod steps;
mod times;
mod vault;

pub use backup::{BackupGame, BackupGames, games_in_backup};
pub(crate) use backup::{NewerBackup, Restore, Tally, is_backup, write_file, write_parts};
pub(crate) use coaching::{Assistance, stamp};
pub(crate) use daily::DaysPlayed;
pub(crate) use game::{CatchUp, SavedGame};
pub(crate) use head::{GameId, Head, Meta, Origin};
pub(crate) use kin::{Kin, Merged};
pub(crate) use library::Library;
pub(crate) use notebook::Notebook;
pub(crate) use pointers::{Choices, Pointer};
pub(crate) use progress::{Mark, Progress};
pub(crate) use records::Best;
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use splits::{Fastest, SplitTimes};
pub(crate) use times::TICK_MS;
pub(crate) use vault::Vault;
