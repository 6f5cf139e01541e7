//! Each move's time, in pages, so that a move rewrites only its own.
//!
//! A page names the position that its last move leads to. An older release can change the moves and
//! leave the times, and then the page no longer fits and its times are unknown.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use tilewise_rules::Game;
use tilewise_rules::replay::Details;

use super::fields::Fields;
use super::steps::DIGITS;
use super::{GameId, SavedGame, Vault, keys, stamp};

/// It divides a seeded game's chunk, so the page of the next move is checked without reading one.
const MOVES_PER_PAGE: usize = 256;
/// Play is timed in these, so that a move of under a second takes one character.
pub(crate) const TICK_MS: u64 = 32;
/// A digit holds five bits. This one more says that another follows.
const MORE: usize = 32;

pub(super) fn pages(moves: usize) -> Range<usize> {
    0..moves.div_ceil(MOVES_PER_PAGE)
}

pub(crate) struct Page {
    number: usize,
    unit_ms: u64,
    /// For each move, 0 if its time is unknown, and else one more than its units.
    counts: Vec<u64>,
}

impl Page {
    fn read(number: usize, payload: &str) -> Option<(Self, u32)> {
        let mut fields = Fields(payload);
        let unit_ms = fields.number().filter(|unit| (1..=TICK_MS).contains(unit))?;
        let (stamp, mut counts, mut count) = (fields.tag()?, Vec::new(), 0_u64);
        for byte in fields.word().strip_prefix('.')?.bytes() {
            let digit = DIGITS.iter().position(|&digit| digit == byte)?;
            count = count << 5 | (digit % MORE) as u64;
            if digit < MORE {
                counts.push(core::mem::take(&mut count));
            }
        }
        (counts.len() <= MOVES_PER_PAGE).then_some((Self { number, unit_ms, counts }, stamp))
    }

    fn stamp_in(&self, game: &Game) -> Option<u32> {
        Some(stamp(0, &game.position_at(self.number * MOVES_PER_PAGE + self.counts.len())?))
    }

    /// `None` if the game does not have its moves.
    fn write(&self, game: &Game) -> Option<String> {
        let mut payload = format!("{} {} .", self.unit_ms, self.stamp_in(game)?);
        self.counts.iter().for_each(|&count| push_digits(&mut payload, count, 0));
        Some(payload)
    }

    fn times(&self) -> impl Iterator<Item = Option<u32>> {
        let ms = |count: &u64| count.checked_sub(1)?.checked_mul(self.unit_ms)?.try_into().ok();
        self.counts.iter().map(ms)
    }
}

/// The most significant first.
fn push_digits(text: &mut String, count: u64, more: usize) {
    if count >= MORE as u64 {
        push_digits(text, count >> 5, MORE);
    }
    text.push(DIGITS[count as usize % MORE + more].into());
}

impl Vault {
    /// An empty one, unless the stored one fits the game.
    fn page(&mut self, saved: &SavedGame, number: usize) -> Page {
        match self.read(&keys::times(saved.meta.id, number), |it| Page::read(number, it)) {
            Ok(Some((page, stamp))) if page.stamp_in(saved.game()) == Some(stamp) => page,
            _ => Page { number, unit_ms: TICK_MS, counts: Vec::new() },
        }
    }

    /// To be read before the move is made, which may drop undone moves that the page ends on.
    pub(crate) fn page_of_next_move(&mut self, saved: &SavedGame) -> Page {
        self.page(saved, saved.game().position().moves / MOVES_PER_PAGE)
    }

    /// Notes the time of the move that has just been made. Moves that can still be redone keep theirs.
    pub(crate) fn note_time(&mut self, saved: &SavedGame, mut page: Page, ms: u64) {
        let (game, first) = (saved.game(), page.number * MOVES_PER_PAGE);
        let place = game.position().moves - 1 - first;
        while page.counts.len() <= place {
            page.counts.push(0);
        }
        page.counts[place] = ms / page.unit_ms + 1;
        page.counts.truncate(game.last_move() - first);
        if let Some(payload) = page.write(game) {
            self.write_or_drop(&keys::times(saved.meta.id, page.number), &payload);
        }
    }

    /// For a game of this many moves that has been given a new id.
    pub(crate) fn copy_times(&mut self, from: GameId, to: GameId, moves: usize) {
        let mut copy = |from: String, to: String| {
            if let Ok(Some(payload)) = self.payload(&from) {
                self.write_or_drop(&to, &payload);
            }
        };
        copy(keys::side(keys::SPLITS, from), keys::side(keys::SPLITS, to));
        for page in pages(moves) {
            copy(keys::times(from, page), keys::times(to, page));
        }
    }

    /// With a time, known or not, for each move that is in memory up to the undo cursor.
    pub(crate) fn details(&mut self, saved: &SavedGame) -> Details {
        let (game, mut times) = (saved.game(), Vec::new());
        for number in pages(game.position().moves) {
            times.extend(self.page(saved, number).times());
            times.resize((number + 1) * MOVES_PER_PAGE, None);
        }
        times.truncate(game.position().moves);
        times.drain(..game.first().moves);
        let opening = self.figures(&keys::side(keys::OPENINGS, saved.meta.id));
        Details { times, is_opening_reversed: opening == [1] }
    }

    /// Keeps a replay's details, to the millisecond, for the stored game that holds its moves.
    /// Pages that are there already stay, unless the replay has `more_moves`.
    pub(crate) fn adopt_details(
        &mut self,
        id: GameId,
        replayed: &Game,
        details: &Details,
        more_moves: bool,
    ) {
        for (number, times) in details.times.chunks(MOVES_PER_PAGE).enumerate() {
            let counts = times.iter().map(|ms| ms.map_or(0, |ms| u64::from(ms) + 1)).collect();
            let key = keys::times(id, number);
            if times.iter().any(Option::is_some)
                && self.payload(&key).is_ok_and(|own| more_moves || own.is_none())
                && let Some(payload) = (Page { number, unit_ms: 1, counts }).write(replayed)
            {
                self.write(&key, &payload);
            }
        }
        if details.is_opening_reversed {
            self.write(&keys::side(keys::OPENINGS, id), "1");
        }
    }
}
