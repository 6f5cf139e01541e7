//! Everything as one text file, and merging such a file back in.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt::Write;

use tilewise_rules::{Odds, Rules, Size};

use super::{Best, DaysPlayed, GameId, SavedGame, Settings, Vault, keys};
use crate::{Store, StoreError};

/// Of the file. Each record in it has its own.
const VERSION: u64 = 1;
const TITLE: &str = "tilewise-backup ";
const LAST_LINE: &str = "end";
/// Bounds the work done between two frames.
const MOVES_PER_STEP: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    Newer,
    /// The line that is not a record, or is out of order.
    Line(usize),
}

pub(crate) fn write_backup(vault: &mut Vault) -> String {
    let mut text = format!("{TITLE}{VERSION}\n");
    for key in vault.keys(keys::ALL).iter().filter(|key| !key.starts_with(keys::DAMAGED)) {
        // Reading first sets a damaged record aside, so that it cannot spoil the file.
        let _ = vault.payload(key);
        if let Ok(Some(record)) = vault.raw(key) {
            let _ = writeln!(text, "{key} {record}");
        }
    }
    text + LAST_LINE + "\n"
}

/// A backup is ASCII, so dropping all else undoes any byte-order mark, and UTF-16 too.
fn ascii(bytes: &[u8]) -> String {
    bytes.iter().filter(|byte| matches!(byte, 1..128)).map(|&byte| char::from(byte)).collect()
}

pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    ascii(&bytes[..bytes.len().min(200)]).trim_ascii_start().starts_with(TITLE)
}

/// A backup's records, in the order of their keys. What is read from it is never written back.
struct Records(Vec<(String, String)>);

impl Store for Records {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        let place = self.0.binary_search_by(|(candidate, _)| candidate.as_str().cmp(key));
        Ok(place.ok().map(|place| self.0[place].1.clone()))
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn remove(&mut self, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        Ok(self
            .0
            .iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .map(|(key, _)| key.clone())
            .collect())
    }
}

/// A merge under way. Nothing that is stored already is lost by it.
pub(crate) struct Restore {
    pub(super) backup: Vault,
    /// Newest last, and so restored first, in case the store fills.
    pub(super) waiting: Vec<String>,
    pub total: usize,
    pub added: usize,
    pub present: usize,
    pub unreadable: usize,
    pub cut_short: bool,
}

impl Restore {
    pub(crate) fn begin(bytes: &[u8]) -> Result<Self, BackupError> {
        let text = ascii(bytes);
        let line_end = if text.trim_ascii().contains('\n') { '\n' } else { '\r' };
        let mut lines =
            text.split(line_end).map(str::trim_ascii).zip(1..).filter(|(line, _)| !line.is_empty());
        let version =
            lines.next().and_then(|(line, _)| line.strip_prefix(TITLE)?.parse::<u64>().ok());
        if version.ok_or(BackupError::Line(1))? > VERSION {
            return Err(BackupError::Newer);
        }
        let mut records: Vec<(String, String)> = Vec::new();
        let mut cut_short = true;
        while let Some((line, number)) = lines.next() {
            let in_order = |key: &str| records.last().is_none_or(|(last, _)| last.as_str() < key);
            match line.split_once(' ') {
                Some((key, record)) if key.starts_with(keys::ALL) && in_order(key) => {
                    records.push((key.into(), record.into()));
                }
                None if lines.next().is_none() => cut_short = line != LAST_LINE,
                _ => return Err(BackupError::Line(number)),
            }
        }
        let mut backup = Vault::new(Box::new(Records(records)));
        let waiting = backup.keys(keys::GAMES);
        Ok(Self {
            backup,
            total: waiting.len(),
            waiting,
            added: 0,
            present: 0,
            unreadable: 0,
            cut_short,
        })
    }

    pub(crate) fn remaining(&self) -> usize {
        self.waiting.len()
    }

    pub(crate) fn has_unreadable_records(&self) -> bool {
        self.backup.troubles.damaged || self.backup.troubles.newer
    }

    /// Merges the next few games.
    pub(crate) fn step(&mut self, vault: &mut Vault, writer: u32) {
        let mut work = 0;
        while work < MOVES_PER_STEP && !vault.is_failing() {
            let Some(key) = self.waiting.pop() else { return };
            let id = GameId::read(&key[keys::GAMES.len()..]);
            let mut game = id.and_then(|id| SavedGame::load(&mut self.backup, id));
            let whole = game.take_if(|game| game.load_earlier(&mut self.backup));
            work += whole.as_ref().map_or(0, |game| game.game().last_move()) + 200;
            match whole {
                None => self.unreadable += 1,
                Some(game) if game.game().last_move() == 0 => {}
                Some(game) => {
                    let theirs = game.meta.id;
                    let (ours, is_new) = merge_game(vault, game, writer);
                    vault.adopt_side_records(ours, &mut self.backup, theirs, is_new);
                    *(if is_new { &mut self.added } else { &mut self.present }) += 1;
                }
            }
        }
    }

    /// Merges all that is not a game, and returns the backup's current game.
    pub(crate) fn finish(&mut self, vault: &mut Vault) -> Option<GameId> {
        for size in Size::ALL {
            for odds in Odds::ALL {
                let rules = Rules { size, odds };
                vault.merge_best(rules, self.backup.merge_best(rules, Best::default()));
            }
        }
        DaysPlayed::default().merge_into(&mut self.backup).merge_into(vault);
        for key in self.backup.keys(keys::SEEN) {
            if !vault.is_failing()
                && let (Ok(None), Ok(Some(payload))) =
                    (vault.payload(&key), self.backup.payload(&key))
            {
                vault.write(&key, &payload);
            }
        }
        let is_untouched =
            |ours: Settings| Settings { help_seen: false, ..ours } == Settings::default();
        if let Some(theirs) = Settings::load(&mut self.backup)
            && Settings::load(vault).is_none_or(is_untouched)
        {
            Settings { help_seen: true, ..theirs }.save(vault);
        }
        vault.adopt_coaching(&mut self.backup);
        self.backup.current_game()
    }
}

/// The id that the game has here, and whether it brought any moves that were not here.
fn merge_game(vault: &mut Vault, mut theirs: SavedGame, writer: u32) -> (GameId, bool) {
    if let Some(twin) = vault.twin_of_import(&theirs) {
        return (twin.meta.id, false);
    }
    // Where the two lines differ, the second id follows from the moves, so that restoring the
    // same backup again finds it.
    let original = theirs.meta.id;
    let mut id = original;
    for attempt in 1.. {
        let is_newer_version = vault.payload(&keys::head(id)).is_err();
        match SavedGame::load(vault, id) {
            Some(mut ours) => {
                let is_whole = ours.load_earlier(vault);
                if is_whole && ours.contains(&theirs) {
                    return (id, false);
                }
                if is_whole && theirs.contains(&ours) {
                    theirs.meta.assisted |= ours.meta.assisted;
                    break;
                }
            }
            None if !is_newer_version || attempt > 1 => break,
            None => {}
        }
        id = GameId(original.0 ^ ((u64::from(theirs.fingerprint()) + attempt) & 0xf_ffff));
    }
    theirs.rename(id);
    theirs.save(vault, writer);
    vault.mark_seen(&theirs);
    (id, true)
}
