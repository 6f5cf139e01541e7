//! Everything as one file or text, and merging that back in.

mod contents;
mod file;
mod games;
mod restore;
mod text;

#[cfg(test)]
pub(super) use contents::Contents;
pub(crate) use contents::{NewerBackup, is_backup};
pub(crate) use file::write_file;
pub use games::{BackupGame, BackupGames, games_in_backup};
pub(crate) use restore::{Restore, Tally};
pub(crate) use text::write_parts;
