//! Everything as one text, and merging that back in.

mod export;
mod first_version;
mod reader;
mod restore;
mod text;

pub use export::{Export, Form, MESSAGE_LENGTH};
pub use reader::{Backup, BackupGames, MAX_BACKUP_BYTES, NewerBackup, is_backup};
pub use restore::{Restore, Tally};
