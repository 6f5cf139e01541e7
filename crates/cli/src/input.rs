//! Reading what the commands are given: boards and replay files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tilewise_rules::Odds;
use tilewise_rules::replay::{self, Replay};

/// A board that was typed without quotes, which the shell has split into words.
pub(crate) fn joined(first: String, more: &[String]) -> String {
    [&[first], more].concat().join(" ")
}

/// Reads a file; `-` is stdin. Reading stops just past the `limit`.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// In order of their names, without the hidden ones.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<Result<Vec<PathBuf>>>()?;
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    files.retain(|file| file.is_file() && !file.file_name().is_some_and(is_hidden));
    files.sort();
    Ok(files)
}

/// Reads and checks a replay.
pub(crate) fn read_replay(path: &Path) -> Result<Replay> {
    let read =
        || -> Result<Replay> { Ok(replay::read(&read_bytes(path, replay::MAX_JSON_BYTES)?)?) };
    read().with_context(|| path.display().to_string())
}

/// The odds to judge a replay at, and whether they are a guess.
pub(crate) fn odds_of(replay: &Replay, chosen: Option<Odds>) -> (Odds, bool) {
    let known = chosen.or(replay.odds);
    (known.unwrap_or_else(|| replay.transcript.likeliest_odds()), known.is_none())
}
