//! Reading what the commands are given: boards, lines of stdin, and replay files.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::mem;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tilewise_rules::replay::{self, Replay};
use tilewise_rules::{Board, BoardError, Odds};

const MAX_LINE_BYTES: usize = 4096;

/// A board that was typed without quotes, which the shell has split into words.
pub(crate) fn joined(first: String, more: &[String]) -> String {
    [&[first], more].concat().join(" ")
}

/// Prints the answer to each line of stdin as it arrives, and stops at the first bad one.
/// Blank lines are skipped. A byte-order mark selects UTF-16, which PowerShell writes.
pub(crate) fn answer_lines(mut answer: impl FnMut(&str) -> Result<String>) -> Result<()> {
    let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let (mut line, mut number, mut previous) = (Vec::new(), 1_u64, 0);
    for byte in BufReader::new(decoder).bytes().chain([Ok(b'\n')]) {
        let byte = byte.context("cannot read stdin")?;
        match (mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                let text = String::from_utf8_lossy(&line);
                // Joined files bring a byte-order mark each.
                let text = text.trim_start_matches('\u{feff}').trim();
                if !text.is_empty() {
                    let answer = answer(text).map_err(|error| with_row_advice(error, text));
                    let answer = answer.with_context(|| format!("line {number}"))?;
                    writeln!(io::stdout(), "{answer}")?;
                }
                line.clear();
                number += 1;
            }
            _ => line.push(byte),
        }
        ensure!(line.len() <= MAX_LINE_BYTES, "line {number} is over {MAX_LINE_BYTES} bytes");
    }
    Ok(())
}

/// The next line is not waited for, since a bot may be waiting for the answer to this one.
fn with_row_advice(error: Error, line: &str) -> Error {
    let count = |marks: [char; 3]| line.matches(marks).count();
    let is_part =
        matches!(line.parse::<Board>(), Err(BoardError::CellCount(..=6) | BoardError::Empty))
            || count(['[', '{', '(']) > count([']', '}', ')'])
            || !line.contains(char::is_alphanumeric)
            || line.starts_with(['`', '|', '│', '║'])
            || line.ends_with([':', '：', '=']);
    if !is_part {
        return error;
    }
    anyhow!(
        "this looks like part of a board on several lines, but stdin takes one board on each line: \
         put / between its rows, or give it as one quoted argument ({error})"
    )
}

/// Reads a file; `-` is stdin. Reading stops just past the `limit`.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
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
