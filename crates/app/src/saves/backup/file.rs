//! The backup file, version 1: a line for each record.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use crate::saves::{Vault, envelope, keys};

pub(super) const TITLE: &str = "tilewise-backup";
const LAST_LINE: &str = "end";
/// Only the first few line breaks of a record can have fallen between its fields.
const MOST_DOUBTFUL_BREAKS: usize = 8;

/// Every record that is worth keeping, with its key.
pub(super) fn records(vault: &mut Vault) -> Vec<(String, String)> {
    let all = vault.keys(keys::ALL);
    let mut records = Vec::new();
    for key in all.iter().filter(|key| !key.starts_with(keys::DAMAGED)) {
        let head = vault.game_of_key(key).map(keys::head);
        if head.is_none_or(|head| all.binary_search(&head).is_ok()) {
            // Reading first sets a damaged record aside, so that it cannot spoil the file.
            let _ = vault.payload(key);
            let record = vault.raw(key).ok().flatten().filter(|_| !key.starts_with(keys::LAST));
            records.extend(record.map(|record| (key.clone(), record)));
        }
    }
    records
}

pub(crate) fn write_file(vault: &mut Vault) -> String {
    let mut text = format!("{TITLE} 1\n");
    for (key, record) in records(vault) {
        let _ = writeln!(text, "{key} {record}");
    }
    text + LAST_LINE + "\n"
}

/// Each key with all that follows it, which [`mend`] makes a record of, and whether the last line
/// was there.
pub(super) fn read(text: &str) -> (Vec<(String, String)>, bool) {
    let split = |rest: &str| {
        let (name, rest) = rest.split_once(char::is_whitespace)?;
        Some((format!("{}{name}", keys::ALL), String::from(rest)))
    };
    let mut records: Vec<_> = text.split(keys::ALL).skip(1).filter_map(split).collect();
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
pub(super) fn mend(key: &str, text: &str, effort: &mut usize) -> String {
    let tidy = |line: &str| {
        let words = line.trim_start_matches(['>', ' ', '\t']).split_whitespace();
        words.collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<String> =
        text.split(['\r', '\n']).map(tidy).filter(|it| !it.is_empty()).collect();
    let first = lines.first().cloned().unwrap_or_default();
    if lines.len() < 2 || envelope::is_intact(key, &first) {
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
    guesses.find(|record| envelope::is_intact(key, record)).unwrap_or(first.clone())
}
