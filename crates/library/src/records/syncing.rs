//! Where a device stands with its server.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Field, GameId, Library, Line, Reader, Record, Scope, Summary, fields, page};

/// Losing it costs time and no game: everything is then merged again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Synced {
    pub access: Access,
    /// These four are a [`crate::sync::Request`]'s.
    pub(crate) epoch: u64,
    pub(crate) writer: u64,
    pub(crate) number: u64,
    pub(crate) cursor: u64,
    /// How many share the library. It is 0 while the server stores nothing.
    pub devices: usize,
    /// Of the last reply.
    pub date: u64,
    /// The server has more to send.
    pub(crate) is_behind: bool,
    /// How many damaged records lay aside when everything was last merged.
    pub(crate) damaged: usize,
    /// The documents that have a part in the journal, as the server has them.
    pub(crate) sent: Vec<SentMark>,
    pub(crate) pending: Option<Pending>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    /// By a cookie, if there is one. In WeChat, the player has not agreed yet.
    #[default]
    Usual,
    /// By this secret, where a cookie cannot be used.
    Secret(String),
    /// The device was signed out, or everything on the server was deleted.
    Ended,
}

/// A request that has had no reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub number: u64,
    pub marks: Vec<SentMark>,
}

/// The state in which a document was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SentMark {
    pub name: String,
    /// Of its part in the journal, which is quick to compare.
    pub digest: u32,
    /// Of all of it, wherever it lies.
    pub checksum: u32,
    /// Its stamp among the [`Unsent`], or 0.
    pub stamp: u32,
}

/// The documents that have changed outside the journal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unsent {
    /// In order, each with a stamp that every further change renews.
    names: Vec<(String, u32)>,
    graves: Vec<(u64, Deleted)>,
}

/// A game was deleted in this state. Only the server and its messages hold the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deleted {
    updated: u64,
    moves: usize,
}

fields!(struct Deleted { updated, moves });

impl Record for Deleted {
    const KEY: &str = "deleted/";
    const SCOPE: Scope = Scope::Game;
    type Name = GameId;

    fn merge(self, other: Self) -> Self {
        Self { updated: self.updated.max(other.updated), moves: self.moves.max(other.moves) }
    }
}

impl Deleted {
    /// Whether this copy has nothing that the deleted one lacked.
    pub(crate) fn covers(self, game: &Summary) -> bool {
        game.meta.updated <= self.updated && game.position.moves <= self.moves
    }
}

macro_rules! packed_on_the_device {
    ($($record:ty => $key:literal),*) => {$(
        impl Field for $record {
            fn write(&self, line: &mut Line) {
                line.packed(self);
            }

            fn read(words: &mut Reader) -> Option<Self> {
                words.packed()
            }
        }

        impl Record for $record {
            const KEY: &str = $key;
            const SCOPE: Scope = Scope::Device;
            type Name = ();
        }
    )*};
}

packed_on_the_device!(Synced => "sync/state", Unsent => "sync/unsent");

impl Synced {
    pub fn of(library: &Library) -> Self {
        library.get(()).unwrap_or_default()
    }

    pub(crate) fn sent(&self, name: &str) -> Option<&SentMark> {
        self.sent.iter().find(|sent| sent.name == name)
    }

    pub(crate) fn digest(&self, name: &str) -> u32 {
        self.sent(name).map_or(0, |sent| sent.digest)
    }

    pub(crate) fn note_sent(&mut self, mark: &SentMark) {
        self.sent.retain(|sent| sent.name != mark.name);
        self.sent.extend((mark.digest != 0).then(|| mark.clone()));
    }
}

impl Unsent {
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.names.iter().rev().map(|(name, _)| name)
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.names.binary_search_by(|it| it.0.as_str().cmp(name)).ok()
    }

    pub(crate) fn stamp(&self, name: &str) -> Option<u32> {
        Some(self.names[self.find(name)?].1)
    }

    pub(crate) fn add(&mut self, names: impl IntoIterator<Item = String>, library: &Library) {
        let stamp = (library.random() as u32).max(1);
        self.names.splice(..0, names.into_iter().map(|name| (name, stamp)));
        self.names.sort_by(|one, other| one.0.cmp(&other.0));
        self.names.dedup_by(|later, first| later.0 == first.0);
    }

    /// Given a stamp, only if it still has that.
    pub(crate) fn remove(&mut self, name: &str, stamp: Option<u32>) {
        if let Some(place) =
            self.find(name).filter(|&place| stamp.is_none_or(|it| it == self.names[place].1))
        {
            self.names.remove(place);
            self.graves.retain(|&(id, _)| page::game_page(GameId(id)) != name);
        }
    }

    pub(crate) fn bury(&mut self, game: &Summary, library: &Library) {
        self.graves
            .push((game.id.0, Deleted { updated: game.meta.updated, moves: game.position.moves }));
        self.add([page::game_page(game.id)], library);
    }

    /// The documents that have lost a game.
    pub(crate) fn deletions(&self) -> impl Iterator<Item = String> {
        self.graves.iter().map(|&(id, _)| page::game_page(GameId(id)))
    }

    pub(crate) fn graves(&self, name: &str) -> impl Iterator<Item = (GameId, Deleted)> {
        let all = self.graves.iter().map(|&(id, deleted)| (GameId(id), deleted));
        all.filter(move |&(id, _)| page::game_page(id) == name)
    }
}

/// The secret of a club's link, which the server keeps only as a hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation(pub String);

fields!(struct Invitation { 0 });

impl Record for Invitation {
    const KEY: &str = "sync/invitation/";
    const SCOPE: Scope = Scope::Device;
    /// The club's id.
    type Name = u64;
}
