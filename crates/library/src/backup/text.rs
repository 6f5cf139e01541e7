//! The backup's text, version 2. It is made for mail and chat, which wrap, quote and cut what they
//! carry: each record stands in brackets and holds no white space.

use alloc::{format, string::String, vec::Vec};

use crate::merge::Records;
use crate::record::{ROOT, seal_payload, unseal};
use crate::{Field, fields};

pub(super) const TITLE: &str = "tilewise-backup";
pub(super) const VERSION: u64 = 2;
/// How a text is known if its title has been cut off.
pub(super) const GAME_MARK: &str = "(game;";
const PART: &str = "tilewise/part";
/// The right of each pair means nothing to Markdown, nor to a chat program's emoticons.
const SWAPS: [(char, char); 4] = [(' ', ','), ('-', '='), ('_', '+'), ('/', ';')];

/// A backup is in parts, each of which restores by itself.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub number: usize,
    pub of: usize,
    pub games: usize,
}

fields!(struct Part { number, of, games });

impl Part {
    pub(super) fn title(self) -> String {
        format!("{TITLE} {VERSION} {}", bracketed(PART, &seal_payload(1, PART, &self.to_text())))
    }

    pub(super) fn take_from(records: &mut Records) -> Option<Self> {
        Self::from_text(unseal(PART, records.extract(&|key| key == PART).raw(PART)?, 1).ok()?.1)
    }
}

/// Which parts of a backup have come.
#[derive(Default)]
pub(super) struct PartsSeen {
    numbers: Vec<usize>,
    of: usize,
}

impl PartsSeen {
    pub(super) fn note(&mut self, part: Option<Part>) {
        if let Some(part) = part.filter(|part| part.of > 1) {
            self.numbers.extend((!self.numbers.contains(&part.number)).then_some(part.number));
            self.of = self.of.max(part.of);
        }
    }

    pub(super) fn are_missing(&self) -> bool {
        self.numbers.len() < self.of
    }

    /// The number of the only one that has come, and how many there are.
    pub(super) fn lone(&self) -> Option<(usize, usize)> {
        if let [number] = self.numbers[..] { Some((number, self.of)) } else { None }
    }
}

fn swapped(c: char, pick: fn((char, char)) -> (char, char)) -> char {
    SWAPS.into_iter().map(pick).find(|swap| swap.0 == c).map_or(c, |swap| swap.1)
}

fn bracketed(key: &str, sealed: &str) -> String {
    let line = format!("{} {sealed}", &key[ROOT.len()..]);
    format!("({})", line.chars().map(|c| swapped(c, |swap| swap)).collect::<String>())
}

pub(super) fn write(records: &Records) -> String {
    records.iter().map(|(key, sealed)| bracketed(key, sealed)).collect()
}

pub(super) fn read(text: &str) -> Vec<(String, String)> {
    let record = |rest: &str| {
        let kept = rest.split_once(')')?.0.chars().filter(|&c| c.is_ascii_graphic() && c != '>');
        let line: String = kept.map(|c| swapped(c, |(plain, sent)| (sent, plain))).collect();
        let (name, sealed) = line.split_once(' ').filter(|(_, sealed)| sealed.starts_with("tw"))?;
        Some((format!("{ROOT}{name}"), sealed.into()))
    };
    text.split('(').skip(1).filter_map(record).collect()
}
