//! A backup's games, for a program that restores nothing.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Odds, Transcript};

use super::contents::{Contents, NewerBackup, is_backup};
use crate::saves::Origin;

pub struct BackupGame {
    pub id: String,
    pub odds: Odds,
    pub transcript: Transcript,
    /// False for autoplay's games, and for imports that the player has not claimed.
    pub is_own: bool,
}

#[derive(Default)]
pub struct BackupGames {
    /// Newest first, without practice.
    pub games: Vec<BackupGame>,
    pub unreadable: usize,
    pub is_cut_short: bool,
}

/// `None` if the file is no backup, and the cause if it cannot be read.
pub fn games_in_backup(file: &[u8]) -> Option<Result<BackupGames, String>> {
    let cause = |NewerBackup| "the backup comes from a newer version".into();
    is_backup(file).then(|| Contents::read_all(file).map(read_games).map_err(cause))
}

fn read_games(backups: Vec<Contents>) -> BackupGames {
    let mut found = BackupGames::default();
    for mut backup in backups {
        found.unreadable += backup.missing;
        found.is_cut_short |= backup.is_cut_short;
        while let Some(key) = backup.games.pop() {
            let Some(saved) = backup.game(&key) else {
                found.unreadable += 1;
                continue;
            };
            let (meta, game) = (&saved.meta, saved.game());
            if meta.origin != Origin::Practice && game.position().moves > 0 {
                found.games.push(BackupGame {
                    id: format!("{}", meta.id),
                    odds: game.rules().odds,
                    transcript: game.transcript(),
                    is_own: backup.vault.is_own(meta, &game.position().board),
                });
            }
        }
    }
    found
}
