//! The list of the kinds of record, by which any key is known.

use alloc::string::String;

use crate::game::{Chunk, Head, Summary};
use crate::record::{Listed, ROOT, Record, Scope, Unreadable, join};
use crate::records::*;
use crate::{Field, GameId, Ghost};

macro_rules! kinds {
    ($($record:ty),* $(,)?) => {
        $(impl Listed for $record {})*
        pub(crate) static KINDS: &[Kind] = &[$(Kind::of_record::<$record>()),*];
        /// In the same order. They stand apart, so that a kind is known without its codec.
        static JOINS: &[Join] = &[$(join::<$record>),*];
    };
}

kinds![
    Head,
    Chunk,
    Summary,
    Times,
    Splits,
    ReversedOpening,
    Own,
    KnownOdds,
    KeptReview,
    Ghost,
    Deleted,
    SeenSeed,
    Best,
    Fastest,
    DaysPlayed,
    Year,
    SettingChanges,
    Notebook,
    Progress,
    CourseProgress,
    KeptProfile,
    Current,
    Remembered,
    Replacing,
    Choices,
    SentChallenge,
    Followed,
    Synced,
    Unsent,
    Invitation,
    Flag,
];

type Join = fn(&str, &str, &str) -> Result<String, Unreadable>;

pub(crate) struct Kind {
    pub key: &'static str,
    pub scope: Scope,
    pub is_dispensable: bool,
}

impl Kind {
    const fn of_record<R: Record>() -> Self {
        Self { key: R::KEY, scope: R::SCOPE, is_dispensable: R::IS_DISPENSABLE }
    }

    /// As [`join`].
    pub(crate) fn join(&self, key: &str, one: &str, other: &str) -> Result<String, Unreadable> {
        let place = KINDS.iter().position(|kind| core::ptr::eq(kind, self));
        JOINS[place.expect("every kind is listed")](key, one, other)
    }

    /// The kind with the longest key that fits. `None` for a key of a later release.
    pub(crate) fn of(key: &str) -> Option<&'static Self> {
        let name = key.strip_prefix(ROOT)?;
        let fits = |kind: &&Self| {
            name == kind.key || kind.key.ends_with('/') && name.starts_with(kind.key)
        };
        KINDS.iter().filter(fits).max_by_key(|kind| kind.key.len())
    }
}

pub(crate) fn scope_of(key: &str) -> Option<Scope> {
    Kind::of(key).map(|kind| kind.scope)
}

/// The game that a record belongs to.
pub(crate) fn game_of(key: &str) -> Option<GameId> {
    let kind = Kind::of(key).filter(|kind| matches!(kind.scope, Scope::Game | Scope::Moves))?;
    GameId::from_text(key[ROOT.len() + kind.key.len()..].split('/').next()?)
}
