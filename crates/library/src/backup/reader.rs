//! The backups that a file or a pasted text holds, read a part at a time.

use alloc::{collections::VecDeque, string::String, vec::Vec};
use core::ops::Range;

use tilewise_rules::decode_text;

use super::first_version;
use super::text::{self, GAME_MARK, Part, PartsSeen, TITLE, VERSION};
use crate::game::Head;
use crate::kinds::{Kind, game_of};
use crate::merge::Records;
use crate::record::{Record, name_in};
use crate::records::retired::{self, Keeper};
use crate::{GameId, Origin, WholeGame};

/// A larger backup is refused unread. It is some 100,000 games.
pub const MAX_BACKUP_BYTES: usize = 256 << 20;
/// A greeting is no longer than this.
const MOST_BYTES_BEFORE_A_BACKUP: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerBackup;

pub struct Backup {
    text: String,
    /// The version and the place of each part that is still to be read.
    parts: VecDeque<(u64, Range<usize>)>,
}

/// What one part holds. Every record in it is sound, and in its kind's present version.
#[derive(Default)]
pub(super) struct Contents {
    pub small: Records,
    /// Oldest first, and with no need of chunks. Their moves have not been checked yet.
    pub games: Vec<(GameId, Records)>,
    pub unreadable_games: usize,
    pub has_unreadable_records: bool,
    pub is_cut_short: bool,
    pub part: Option<Part>,
}

#[derive(Default)]
pub struct BackupGames {
    /// Newest first, without practice.
    pub games: Vec<WholeGame>,
    pub unreadable: usize,
    pub is_cut_short: bool,
}

/// A backup is ASCII, and whatever else is in the text only parts its words or is unseen.
fn ascii(bytes: Vec<u8>) -> String {
    // A large backup is not copied.
    if bytes.is_ascii() && !bytes.contains(&0) {
        return String::from_utf8(bytes).unwrap_or_default();
    }
    let plain = |c: char| if c.is_ascii() { Some(c) } else { c.is_whitespace().then_some(' ') };
    decode_text(&bytes).chars().filter(|&c| c != '\0').filter_map(plain).collect()
}

fn parts(text: &str) -> VecDeque<(u64, Range<usize>)> {
    let mut pieces = text.split(TITLE);
    let untitled = pieces.next().filter(|start| start.contains(GAME_MARK));
    let titled = pieces.filter_map(|rest| {
        let number = rest.strip_prefix(char::is_whitespace)?.split_whitespace().next()?;
        Some((number.parse().ok()?, rest))
    });
    let place = |(version, part): (u64, &str)| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        (version, start..start + part.len())
    };
    untitled.map(|start| (VERSION, start)).into_iter().chain(titled).map(place).collect()
}

/// Its start is enough to tell.
pub fn is_backup(bytes: &[u8]) -> bool {
    !parts(&ascii(bytes[..bytes.len().min(MOST_BYTES_BEFORE_A_BACKUP)].into())).is_empty()
}

impl Backup {
    pub fn new(bytes: Vec<u8>) -> Result<Self, NewerBackup> {
        let text = ascii(bytes);
        let parts = parts(&text);
        if parts.iter().any(|part| part.0 > VERSION) {
            Err(NewerBackup)
        } else {
            Ok(Self { text, parts })
        }
    }

    pub(super) fn parts_left(&self) -> usize {
        self.parts.len()
    }

    pub(super) fn next_part(&mut self) -> Option<Contents> {
        let (version, place) = self.parts.pop_front()?;
        let (text, mut contents) = (&self.text[place], Contents::default());
        if version == VERSION {
            let mut records = text::read(text).into_iter().collect();
            contents.part = Part::take_from(&mut records);
            contents.is_cut_short = contents.part.is_none();
            let missing =
                contents.part.map_or(0, |it| it.games).saturating_sub(records.game_ids().len());
            contents.unreadable_games = missing;
            contents.take(&records);
        } else {
            let (records, is_whole) = first_version::read(text);
            contents.has_unreadable_records = text.matches("tw1 ").count() > records.len();
            contents.is_cut_short = !is_whole;
            contents.take(&records.into_iter().collect());
        }
        Some(contents)
    }

    /// For a program that restores nothing.
    pub fn games(mut self) -> BackupGames {
        let (mut found, mut parts) = (BackupGames::default(), PartsSeen::default());
        while let Some(contents) = self.next_part() {
            found.unreadable += contents.unreadable_games;
            found.is_cut_short |= contents.is_cut_short;
            parts.note(contents.part);
            for (id, records) in contents.games {
                let game = WholeGame::of(id, records);
                found.unreadable += usize::from(game.is_none());
                let is_played = |it: &WholeGame| {
                    it.summary.meta.origin != Origin::Practice && it.summary.position.moves > 0
                };
                found.games.extend(game.filter(is_played));
            }
        }
        found.is_cut_short |= parts.are_missing();
        found.games.sort_by_key(|game| core::cmp::Reverse(game.summary.id));
        found
    }
}

impl Contents {
    fn take(&mut self, records: &Records) {
        let (mut sound, mut converted) = (Vec::new(), Records::default());
        for (key, sealed) in records.iter() {
            // Settings of that age have no date, so any change that was made here wins over them.
            let read = match retired::is_retired(key) {
                true => retired::convert(key, sealed, 1, &mut converted).ok(),
                false => Kind::of(key)
                    .and_then(|kind| kind.join(key, sealed, sealed).ok())
                    .map(|sealed| sound.push((String::from(key), sealed))),
            };
            match (read, name_in::<Head>(key).and(game_of(key))) {
                (None, Some(_)) => self.unreadable_games += 1,
                (None, None) => self.has_unreadable_records = true,
                _ => {}
            }
        }
        (self.games, self.small) = sound.into_iter().collect::<Records>().into_games();
        self.small.merge(converted);
        self.games.retain_mut(|(id, records)| {
            let is_whole = records.join_chunks(*id);
            self.unreadable_games += usize::from(!is_whole);
            is_whole && records.get::<Head>(id).is_some_and(|head| head.last_move() > 0)
        });
    }
}

impl Keeper for Records {
    fn update<R: Record + Default>(&mut self, name: R::Name, change: impl FnOnce(&mut R)) {
        let mut value = self.get(&name).unwrap_or_default();
        change(&mut value);
        self.set(&name, &value);
    }
}
