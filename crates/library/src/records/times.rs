//! Each move's time, in pages, so that a move rewrites only its own.

use alloc::{string::String, vec::Vec};

use tilewise_rules::Game;

use super::stamp;
use crate::game::{DIGITS, digit_of};
use crate::{Field, GameId, Line, Reader, Record, Scope};

/// It divides a seeded game's chunk, so the page of the next move is checked without reading one.
pub(crate) const MOVES_PER_PAGE: usize = 256;
/// Play is timed in these, so that a move of under a second takes one character.
pub(crate) const TICK_MS: u64 = 32;
/// A digit holds five bits. This one more says that another follows.
const MORE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Times {
    unit_ms: u64,
    /// Of the position after the page's last move. A racing tab can change the moves and leave the
    /// times, which are then unknown.
    stamp: u32,
    /// For each move, 0 if its time is unknown, and else one more than its units.
    counts: Vec<u64>,
}

impl Field for Times {
    fn write(&self, line: &mut Line) {
        let mut digits = String::from(".");
        self.counts.iter().for_each(|&count| push_digits(&mut digits, count, 0));
        (self.unit_ms, self.stamp).write(line);
        line.word(&digits);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let unit_ms = words.read().filter(|unit| (1..=TICK_MS).contains(unit))?;
        let (stamp, mut counts, mut count) = (words.read()?, Vec::new(), 0_u64);
        for byte in words.word().strip_prefix('.')?.bytes() {
            let digit = usize::from(digit_of(byte)?);
            count = count << 5 | (digit % MORE) as u64;
            if digit < MORE {
                counts.push(core::mem::take(&mut count));
            }
        }
        (counts.len() <= MOVES_PER_PAGE).then_some(Self { unit_ms, stamp, counts })
    }
}

/// The most significant first.
fn push_digits(text: &mut String, count: u64, more: usize) {
    if count >= MORE as u64 {
        push_digits(text, count >> 5, MORE);
    }
    text.push(DIGITS[count as usize % MORE + more].into());
}

impl Record for Times {
    const KEY: &str = "times/";
    const SCOPE: Scope = Scope::Moves;
    const IS_DISPENSABLE: bool = true;
    /// With the page's number.
    type Name = (GameId, u64);
}

impl Times {
    /// The stored page of this number if it fits the game, and else an empty one.
    pub(crate) fn fitting(stored: Option<Self>, page: usize, game: &Game) -> Self {
        let fits = |times: &Self| times.stamp_in(page, game) == Some(times.stamp);
        stored.filter(fits).unwrap_or(Self { unit_ms: TICK_MS, stamp: 0, counts: Vec::new() })
    }

    /// A replay's page, to the millisecond. `None` if it knows no time.
    pub(crate) fn of_replay(times: &[Option<u32>], page: usize, game: &Game) -> Option<Self> {
        let counts = times.iter().map(|ms| ms.map_or(0, |ms| u64::from(ms) + 1)).collect();
        times.iter().flatten().next()?;
        Self { unit_ms: 1, stamp: 0, counts }.stamped(page, game)
    }

    /// With the time of the move that has just been made. Moves that can still be redone keep theirs.
    pub(crate) fn with_last_move(mut self, game: &Game, ms: u64) -> Option<Self> {
        let index = game.position().moves - 1;
        let (page, place) = (index / MOVES_PER_PAGE, index % MOVES_PER_PAGE);
        self.counts.resize(self.counts.len().max(place + 1), 0);
        self.counts[place] = ms / self.unit_ms + 1;
        self.counts.truncate(game.last_move() - page * MOVES_PER_PAGE);
        self.stamped(page, game)
    }

    /// For each move of a full page.
    pub(crate) fn in_ms(self) -> impl Iterator<Item = Option<u32>> {
        (0..MOVES_PER_PAGE).map(move |place| {
            self.counts.get(place)?.checked_sub(1)?.checked_mul(self.unit_ms)?.try_into().ok()
        })
    }

    fn stamp_in(&self, page: usize, game: &Game) -> Option<u32> {
        Some(stamp(0, &game.position_at(page * MOVES_PER_PAGE + self.counts.len())?))
    }

    fn stamped(self, page: usize, game: &Game) -> Option<Self> {
        Some(Self { stamp: self.stamp_in(page, game)?, ..self })
    }
}
