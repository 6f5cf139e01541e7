//! The one list of the kinds of record. Versions, migration, deleting, restoring and the storage
//! gauge all go by it.

use alloc::string::String;

use super::keys;

/// Rewrites a payload of one version as the next. `None` if it is damaged.
pub(super) type Upgrade = fn(&str) -> Option<String>;

pub(super) struct Kind {
    pub prefix: &'static str,
    /// From version 1 onwards, so adding one raises the kind's version. An old record is upgraded
    /// as it is read, and stays as it is in storage until it is next written.
    pub upgrades: &'static [Upgrade],
    /// In characters, with its key.
    pub typical_length: usize,
    /// Whether its key goes on with the id of a game, which it follows everywhere.
    pub is_side: bool,
}

/// The first whose prefix fits is a key's kind.
pub(super) static KINDS: [Kind; 10] = [
    Kind { prefix: keys::GAMES, upgrades: &[], typical_length: 330, is_side: false },
    Kind { prefix: keys::CHUNKS, upgrades: &[], typical_length: 280, is_side: false },
    Kind { prefix: keys::REVIEWS, upgrades: &[], typical_length: 800, is_side: true },
    Kind { prefix: keys::OWNERS, upgrades: &[], typical_length: 45, is_side: true },
    Kind { prefix: keys::ODDS, upgrades: &[], typical_length: 50, is_side: true },
    Kind { prefix: keys::TIMES, upgrades: &[], typical_length: 330, is_side: true },
    Kind { prefix: keys::OPENINGS, upgrades: &[], typical_length: 50, is_side: true },
    Kind { prefix: keys::SPLITS, upgrades: &[], typical_length: 90, is_side: true },
    Kind { prefix: keys::COACH, upgrades: &[], typical_length: 2000, is_side: false },
    Kind { prefix: "", upgrades: &[], typical_length: 80, is_side: false },
];

impl Kind {
    pub(super) fn of<'a>(kinds: &'a [Self], key: &str) -> &'a Self {
        kinds.iter().find(|kind| key.starts_with(kind.prefix)).expect("the last fits any key")
    }

    pub(super) fn version(&self) -> usize {
        self.upgrades.len() + 1
    }

    pub(super) fn upgrade(&self, from: usize, payload: &str) -> Option<String> {
        let mut upgrades = self.upgrades.get(from.checked_sub(1)?..)?.iter();
        upgrades.try_fold(payload.into(), |payload: String, upgrade| upgrade(&payload))
    }
}
