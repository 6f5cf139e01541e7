//! What is sent as one: a game with the lines that have forked from it, or a single other record.

use alloc::{string::String, vec::Vec};

use tilewise_rules::Game;

use crate::game::Head;
use crate::kinds::{game_of, scope_of};
use crate::record::{self, ROOT, Scope, Unreadable, name_in};
use crate::records::{Deleted, Replacing};
use crate::{Field, GameId, Records, Summary, page};

/// A game of a million moves, with their times.
const MAX_BYTES: usize = 6_000_000;
const MAX_RECORDS: usize = 10_000;
/// Merging takes time as their square.
const MAX_LINES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document(pub(crate) Records);

/// Of the document that a record of the journal belongs to. A device's own records have none.
pub(super) fn name_of(key: &str) -> Option<String> {
    match game_of(key).or_else(|| GameId::from_text(name_in::<Replacing>(key)?)) {
        Some(id) => Some(page::game_page(id)),
        None if matches!(scope_of(key)?, Scope::Player | Scope::Seed) => {
            Some(key[ROOT.len()..].into())
        }
        None => None,
    }
}

/// Whether it is one record that is always at hand.
pub(super) fn is_small(name: &str) -> bool {
    scope_of(&[ROOT, name].concat()) == Some(Scope::Player)
}

impl Document {
    /// `None` if a record is damaged or belongs elsewhere, or the whole is past the limits. Kinds that only
    /// a later release knows pass.
    pub fn read(name: &str, text: &str) -> Option<Self> {
        let record = |line| {
            let (key, sealed) = str::split_once(line, ' ')?;
            let belongs = scope_of(key).is_none()
                || scope_of(key) != Some(Scope::Device) && name_of(key)? == name;
            (belongs && record::unseal(key, sealed, u32::MAX) != Err(Unreadable::Damaged))
                .then_some((key, sealed))
        };
        let records =
            text.lines().take(MAX_RECORDS + 1).map(record).collect::<Option<Records>>()?;
        Some(Self(records)).filter(Self::is_within_limits)
    }

    /// A record on each line.
    pub fn text(&self) -> String {
        self.0.iter().flat_map(|(key, sealed)| [key, " ", sealed, "\n"]).collect()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(key, sealed)| key.len() + sealed.len() + 2).sum()
    }

    pub fn is_within_limits(&self) -> bool {
        self.bytes() <= MAX_BYTES
            && self.0.iter().count() <= MAX_RECORDS
            && self.ids().len() <= MAX_LINES
    }

    /// Of its games.
    pub fn ids(&self) -> Vec<GameId> {
        self.0.game_ids()
    }

    pub fn summary(&self, id: GameId) -> Option<Summary> {
        self.0.summary(id)
    }

    /// With every move checked.
    pub fn game(&self, id: GameId) -> Option<Game> {
        self.0.get::<Head>(&id)?.game()
    }

    /// The library's merge, after each side has lost the games that the other has deleted.
    pub fn merge(mut self, mut other: Self) -> Self {
        self.bury(&other);
        other.bury(&self);
        self.0.merge(other.0);
        // A game that was played on after its deletion elsewhere is back.
        let graves: Vec<String> = self.ids().iter().map(record::key::<Deleted>).collect();
        self.0.extract(&|key| graves.iter().any(|grave| grave == key));
        self
    }

    /// What it becomes by a change from a device that had heard of it as it is. A game goes only by an
    /// express deletion, so that no damage on a device spreads.
    pub fn succeeded_by(mut self, name: &str, next: Self) -> Self {
        if !name.starts_with(page::GAME_PAGE) {
            return next;
        }
        for id in next.ids() {
            let beginning = |it: &Self| Some(it.0.get::<Head>(&id)?.beginning());
            if beginning(&self).is_none_or(|ours| Some(ours) == beginning(&next)) {
                self.0.extract(&|key| game_of(key) == Some(id));
            }
        }
        self.merge(next)
    }

    /// Whether the two differ in nothing but what they say of deleted games.
    pub fn holds_only(&self, other: &Self) -> bool {
        self.alive().eq(other.alive())
    }

    pub(super) fn checksum(&self) -> u32 {
        record::checksum(&Vec::from_iter(self.alive().map(|(_, sealed)| sealed)))
    }

    fn alive(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter(|(key, _)| name_in::<Deleted>(key).is_none())
    }

    fn bury(&mut self, other: &Self) {
        for id in self.ids() {
            let is_deleted = other
                .0
                .get::<Deleted>(&id)
                .zip(self.summary(id))
                .is_some_and(|(it, game)| it.covers(&game));
            self.0.extract(&|key| is_deleted && game_of(key) == Some(id));
        }
    }

    /// Without what this release cannot use: other kinds of record, and games with an illegal move.
    pub(super) fn playable(&self, name: &str) -> Self {
        let is_sound = |&id: &GameId| self.game(id).is_some();
        let (mut records, sound): (_, Vec<GameId>) =
            (self.0.clone(), self.ids().into_iter().filter(is_sound).collect());
        let is_wanted = |key: &str| {
            name_in::<Deleted>(key).is_some() || game_of(key).is_none_or(|id| sound.contains(&id))
        };
        Self(records.extract(&|key| name_of(key).as_deref() == Some(name) && is_wanted(key)))
    }
}
