//! A backup's games, for a program that restores nothing.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Odds, Transcript};

use super::{BackupError, GameId, Origin, Restore, SavedGame, is_backup, keys};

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
    let cause = |error| match error {
        BackupError::Newer => "the backup comes from a newer version".into(),
        BackupError::Line(line) => format!("the backup is damaged at line {line}"),
    };
    is_backup(file).then(|| Restore::begin(file).map(read_games).map_err(cause))
}

fn read_games(Restore { mut backup, waiting, cut_short, .. }: Restore) -> BackupGames {
    let mut found = BackupGames { is_cut_short: cut_short, ..BackupGames::default() };
    for key in waiting.iter().rev() {
        let id = GameId::read(&key[keys::GAMES.len()..]);
        let mut saved = id.and_then(|id| SavedGame::load(&mut backup, id));
        let Some(saved) = saved.take_if(|saved| saved.load_earlier(&mut backup)) else {
            found.unreadable += 1;
            continue;
        };
        let (meta, game) = (&saved.meta, saved.game());
        if meta.origin != Origin::Practice && game.position().moves > 0 {
            found.games.push(BackupGame {
                id: format!("{}", meta.id),
                odds: game.rules().odds,
                transcript: game.transcript(),
                is_own: backup.is_own(meta, &game.position().board),
            });
        }
    }
    found
}
