//! Answering each line of stdin as it arrives.

use std::io::{self, BufReader, Read, Write};
use std::mem;

use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::json;
use tilewise_rules::{Board, BoardError};

use crate::terminal;

pub(crate) const MAX_LINE_BYTES: usize = 4096;

#[derive(clap::Args)]
pub(crate) struct KeepGoing {
    /// Answer a bad line of stdin with an error, and go on to the next
    #[arg(long)]
    keep_going: bool,
}

impl KeepGoing {
    pub(crate) fn bad_lines(&self, json: bool) -> BadLines {
        match (self.keep_going, json) {
            (false, _) => BadLines::Stop,
            (true, false) => BadLines::AnswerInText,
            (true, true) => BadLines::AnswerInJson,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum BadLines {
    Stop,
    AnswerInText,
    AnswerInJson,
}

impl BadLines {
    fn answer(self, number: u64, error: Error) -> Result<String> {
        let cause = format!("{error:#}").replace(['\r', '\n'], " ");
        match self {
            Self::Stop => Err(error.context(format!("line {number}"))),
            Self::AnswerInText => Ok(format!("error: line {number}: {cause}")),
            Self::AnswerInJson => Ok(json!({"error": cause, "line": number}).to_string()),
        }
    }
}

/// Blank lines are skipped. A byte-order mark selects UTF-16, which PowerShell writes.
pub(crate) fn answer_lines(
    bad_lines: BadLines,
    mut answer: impl FnMut(&str) -> Result<String>,
) -> Result<()> {
    let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let (mut line, mut number, mut previous, mut bad) = (Vec::new(), 1_u64, 0, 0_u64);
    let mut print = |number, answer: Result<String>| -> Result<()> {
        bad += u64::from(answer.is_err());
        let answer = answer.or_else(|error| bad_lines.answer(number, error))?;
        Ok(writeln!(terminal::stdout(), "{answer}")?)
    };
    for byte in BufReader::new(decoder).bytes().chain([Ok(b'\n')]) {
        let byte = byte.context("cannot read stdin")?;
        match (mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                let text = String::from_utf8_lossy(&line);
                // Joined files bring a byte-order mark each.
                let text = text.trim_start_matches('\u{feff}').trim();
                if !text.is_empty() && line.len() <= MAX_LINE_BYTES {
                    print(number, answer(text).map_err(|error| with_row_advice(error, text)))?;
                }
                line.clear();
                number += 1;
            }
            // It has had its answer, and the rest of it is dropped.
            _ if line.len() > MAX_LINE_BYTES => {}
            _ => {
                line.push(byte);
                if line.len() > MAX_LINE_BYTES {
                    print(number, Err(anyhow!("it is over {MAX_LINE_BYTES} bytes")))?;
                }
            }
        }
    }
    ensure!(bad == 0, "{bad} of the lines could not be answered");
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
