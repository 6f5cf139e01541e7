//! The backups that a file or a pasted text holds, each as a vault to read from.

use alloc::{boxed::Box, string::String, vec::Vec};

use tilewise_rules::decode_text;

use super::file::{self, TITLE};
use super::text::{self, GAME_MARK, PART};
use crate::saves::fields::Fields;
use crate::saves::{GameId, SavedGame, Vault, keys};
use crate::{Store, StoreError};

const LATEST_VERSION: u64 = 2;
/// A greeting is no longer than this.
const MOST_BYTES_BEFORE_A_BACKUP: usize = 1 << 16;
/// Mending wrapped lines may cost this many times as much as reading them.
const MENDING_EFFORT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NewerBackup;

/// A backup is ASCII, and whatever else is in the text only parts its words or is unseen.
fn ascii(bytes: &[u8]) -> String {
    let plain = |c: char| if c.is_ascii() { Some(c) } else { c.is_whitespace().then_some(' ') };
    decode_text(bytes).chars().filter_map(plain).collect()
}

/// Each version, and the text after its title.
fn sections(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let mut pieces = text.split(TITLE);
    let untitled = pieces.next().filter(|start| start.contains(GAME_MARK));
    let titled = pieces.filter_map(|rest| {
        let number = rest.strip_prefix(char::is_whitespace)?.split_whitespace().next()?;
        Some((number.parse().ok()?, rest))
    });
    untitled.map(|start| (LATEST_VERSION, start)).into_iter().chain(titled)
}

pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    sections(&ascii(&bytes[..bytes.len().min(MOST_BYTES_BEFORE_A_BACKUP)])).next().is_some()
}

/// In the order of their keys. What is read from them is never written back.
struct Records {
    records: Vec<(String, String)>,
    effort: usize,
}

impl Store for Records {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        let place = self.records.binary_search_by(|(other, _)| other.as_str().cmp(key));
        Ok(place.ok().map(|place| file::mend(key, &self.records[place].1, &mut self.effort)))
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn remove(&mut self, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let keys = self.records.iter().map(|(key, _)| key);
        Ok(keys.filter(|key| key.starts_with(prefix)).cloned().collect())
    }
}

pub(in crate::saves) struct Contents {
    pub vault: Vault,
    /// The heads' keys, oldest first.
    pub games: Vec<String>,
    /// Games that it should hold, of which not even the key is left.
    pub missing: usize,
    pub is_cut_short: bool,
    /// Its number, and how many parts there are.
    pub part: Option<(usize, usize)>,
}

impl Contents {
    pub(in crate::saves) fn read_all(bytes: &[u8]) -> Result<Vec<Self>, NewerBackup> {
        let read = |(version, section)| match version {
            ..=1 => Ok(Self::of_file(section)),
            LATEST_VERSION => Ok(Self::of_text(section)),
            _ => Err(NewerBackup),
        };
        sections(&ascii(bytes)).map(read).collect()
    }

    fn new(mut records: Vec<(String, String)>, length: usize) -> Self {
        records.sort_by(|one, other| one.0.cmp(&other.0));
        records.dedup_by(|later, first| later.0 == first.0);
        let mut vault = Vault::new(Box::new(Records { records, effort: MENDING_EFFORT * length }));
        Self { games: vault.keys(keys::GAMES), vault, missing: 0, is_cut_short: false, part: None }
    }

    fn of_file(section: &str) -> Self {
        let (records, is_whole) = file::read(section);
        let has_keyless_records = section.matches("tw1 ").count() > records.len();
        let mut contents = Self { is_cut_short: !is_whole, ..Self::new(records, section.len()) };
        contents.vault.troubles.damaged = has_keyless_records;
        contents
    }

    fn of_text(section: &str) -> Self {
        let mut contents = Self::new(text::read(section), section.len());
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            Some([fields.count()?, fields.count()?, fields.count()?])
        };
        match contents.vault.read(PART, parse) {
            Ok(Some([number, parts, games])) => {
                contents.missing = games.saturating_sub(contents.games.len());
                contents.part = (parts > 1).then_some((number, parts));
            }
            _ => contents.is_cut_short = true,
        }
        contents
    }

    /// With every move, each checked. `None` if it cannot be read.
    pub(super) fn game(&mut self, key: &str) -> Option<SavedGame> {
        let mut saved = SavedGame::load(&mut self.vault, GameId::read(&key[keys::GAMES.len()..])?);
        saved.take_if(|saved| saved.load_earlier(&mut self.vault))
    }
}
