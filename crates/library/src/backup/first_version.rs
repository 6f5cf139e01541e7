//! Reads the backup file of version 1, which has a line for each record.

use alloc::{format, string::String, vec::Vec};

use crate::record::{ROOT, unseal};

const LAST_LINE: &str = "end";
/// Only the first few line breaks of a record can have fallen between its fields.
const MOST_DOUBTFUL_BREAKS: usize = 8;
/// Mending wrapped lines may cost this many times as much as reading them.
const MENDING_EFFORT: usize = 64;

/// Each key with its record, and whether the last line was there.
pub(super) fn read(text: &str) -> (Vec<(String, String)>, bool) {
    let ((mut records, is_whole), mut effort) =
        (split(text), MENDING_EFFORT.saturating_mul(text.len()));
    records.iter_mut().for_each(|(key, record)| *record = mend(key, record, &mut effort));
    (records, is_whole)
}

/// Each key with all that follows it.
fn split(text: &str) -> (Vec<(String, String)>, bool) {
    let split = |rest: &str| {
        let (name, rest) = rest.split_once(char::is_whitespace)?;
        Some((format!("{}{name}", ROOT), String::from(rest)))
    };
    let mut records: Vec<_> = text.split(ROOT).skip(1).filter_map(split).collect();
    let is_last_line = |word: &&str| *word == LAST_LINE;
    let Some((_, last)) = records.last_mut() else {
        return (records, text.split_whitespace().any(|word| is_last_line(&word)));
    };
    let end = last.split_whitespace().find(is_last_line);
    let end = end.map(|word| word.as_ptr().addr() - last.as_ptr().addr());
    last.truncate(end.unwrap_or(last.len()));
    (records, end.is_some())
}

/// Undoes what mail does to a line: quoting, padding and wrapping. A break may stand for a space or
/// for nothing, and the record's checksum tells which. Each guess uses its length of `effort`.
fn mend(key: &str, text: &str, effort: &mut usize) -> String {
    let is_intact = |record: &str| unseal(key, record, u32::MAX).is_ok();
    let tidy = |line: &str| {
        let words = line.trim_start_matches(['>', ' ', '\t']).split_whitespace();
        words.collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<String> =
        text.split(['\r', '\n']).map(tidy).filter(|it| !it.is_empty()).collect();
    let first = lines.first().cloned().unwrap_or_default();
    if lines.len() < 2 || is_intact(&first) {
        return first;
    }
    let joined = |spaces: usize| {
        let mut record = first.clone();
        for (place, line) in lines[1..].iter().enumerate() {
            record += if spaces >> place.min(MOST_DOUBTFUL_BREAKS) & 1 == 1 { " " } else { "" };
            record += line;
        }
        record
    };
    let ways = 1 << (lines.len() - 1).min(MOST_DOUBTFUL_BREAKS);
    let mut guesses = [usize::MAX].into_iter().chain(0..ways).map_while(|spaces| {
        *effort = effort.checked_sub(text.len())?;
        Some(joined(spaces))
    });
    guesses.find(|record| is_intact(record)).unwrap_or(first.clone())
}
