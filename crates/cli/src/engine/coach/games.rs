//! The games in the files and folders that the coach is given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tilewise_jobs::coaching::Played;
use tilewise_library::backup::{Backup, BackupGames, MAX_BACKUP_BYTES, is_backup};
use tilewise_rules::{Odds, replay};

use crate::input::{files_in, odds_of, read_bytes};

pub(super) struct Game {
    pub(super) file: String,
    pub(super) played: Played,
}

#[derive(Default)]
pub(super) struct Games {
    pub(super) games: Vec<Game>,
    /// What was left out of a folder or a backup, each with the cause.
    pub(super) skipped: Vec<(String, String)>,
    /// How many games' odds are a guess.
    pub(super) guessed: usize,
    /// How many of the backups' games are not among their latest.
    pub(super) older: usize,
}

impl Games {
    /// A file that was named must be sound. A folder may hold other things too.
    pub(super) fn read(paths: &[PathBuf], odds: Option<Odds>, latest: usize) -> Result<Self> {
        let (mut all, mut faults) = (Self::default(), Vec::new());
        for path in paths {
            let read = if path.is_dir() {
                all.add_folder(path, odds, latest)
            } else {
                all.add_file(path, odds, latest)
            };
            faults.extend(read.err().map(|cause| format!("{}: {cause:#}", path.display())));
        }
        ensure!(faults.is_empty(), "{}", faults.join("; "));
        Ok(all)
    }

    fn add_folder(&mut self, folder: &Path, odds: Option<Odds>, latest: usize) -> Result<()> {
        let (games, skipped) = (self.games.len(), self.skipped.len());
        for file in files_in(folder)? {
            if let Err(cause) = self.add_file(&file, odds, latest) {
                self.skipped.push((file.display().to_string(), format!("{cause:#}")));
            }
        }
        if self.games.len() == games {
            let (file, cause) = self.skipped.get(skipped).context("the folder holds no files")?;
            bail!("the folder holds no games ({file}: {cause})");
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, odds: Option<Odds>, latest: usize) -> Result<()> {
        let (file, bytes) = (path.display().to_string(), read_bytes(path, MAX_BACKUP_BYTES)?);
        if !is_backup(&bytes) {
            let replay = replay::read(&bytes)?;
            let ((odds, is_guess), transcript) = (odds_of(&replay, odds), replay.transcript);
            self.guessed += usize::from(is_guess);
            self.games.push(Game { file, played: Played { transcript, odds } });
            return Ok(());
        }
        ensure!(
            bytes.len() <= MAX_BACKUP_BYTES,
            "the backup is over {} MiB",
            MAX_BACKUP_BYTES >> 20
        );
        let backup = Backup::new(bytes).ok().context("the backup comes from a newer version")?;
        self.add_backup(&file, backup.games(), latest)
    }

    /// A backup records each game's odds, and which games are its player's own.
    fn add_backup(&mut self, file: &str, backup: BackupGames, latest: usize) -> Result<()> {
        let mut own = backup.games.into_iter().filter(|game| game.summary.is_own);
        let before = self.games.len();
        self.games.extend(own.by_ref().take(latest).map(|whole| Game {
            file: format!("{file}#{}", whole.summary.id),
            played: Played { transcript: whole.game.transcript(), odds: whole.summary.odds },
        }));
        self.older += own.count();
        let damage = match (backup.is_cut_short, backup.unreadable) {
            (true, _) => Some("the backup is cut short".to_owned()),
            (false, 0) => None,
            (false, count) => Some(format!("{count} of the backup's games cannot be read")),
        };
        if self.games.len() == before {
            bail!(damage.unwrap_or("the backup holds no games of its player's own".to_owned()));
        }
        self.skipped.extend(damage.map(|cause| (format!("part of {file}"), cause)));
        Ok(())
    }
}
