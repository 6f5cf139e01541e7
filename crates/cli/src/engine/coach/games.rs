//! The games in the files and folders that the coach is given.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tilewise_jobs::coaching::Played;
use tilewise_rules::Odds;

use crate::input::read_replay;

pub(super) struct Game {
    pub(super) file: String,
    pub(super) played: Played,
}

#[derive(Default)]
pub(super) struct Games {
    pub(super) games: Vec<Game>,
    /// The files of a folder that hold no game, each with the cause.
    pub(super) skipped: Vec<(String, String)>,
}

impl Games {
    /// A file that was named must be sound. A folder may hold other things too.
    pub(super) fn read(paths: &[PathBuf], odds: Option<Odds>) -> Result<Self> {
        let (mut all, mut faults) = (Self::default(), Vec::new());
        for path in paths {
            let read =
                if path.is_dir() { all.add_folder(path, odds) } else { all.add_file(path, odds) };
            faults.extend(read.err().map(|cause| format!("{}: {cause:#}", path.display())));
        }
        ensure!(faults.is_empty(), "{}", faults.join("; "));
        Ok(all)
    }

    fn add_folder(&mut self, folder: &Path, odds: Option<Odds>) -> Result<()> {
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut files = entries.collect::<Result<Vec<PathBuf>>>()?;
        let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
        files.retain(|file| file.is_file() && !file.file_name().is_some_and(is_hidden));
        files.sort();
        let (games, skipped) = (self.games.len(), self.skipped.len());
        for file in files {
            if let Err(cause) = self.add_file(&file, odds) {
                self.skipped.push((file.display().to_string(), format!("{cause:#}")));
            }
        }
        if self.games.len() == games {
            let (file, cause) = self.skipped.get(skipped).context("the folder holds no files")?;
            bail!("the folder holds no games ({file}: {cause})");
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, odds: Option<Odds>) -> Result<()> {
        let transcript =
            read_replay(path).map_err(|it| anyhow::anyhow!("{}", it.root_cause()))?.transcript;
        let odds = odds.unwrap_or_else(|| transcript.likeliest_odds());
        self.games
            .push(Game { file: path.display().to_string(), played: Played { transcript, odds } });
        Ok(())
    }
}
