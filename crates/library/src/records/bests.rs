//! Best scores, and the play time at which each big tile was made: in a game, and at best.

use alloc::vec::Vec;

use tilewise_rules::{Board, Rules, Size};

use crate::{GameId, Record, Scope, fields};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub unassisted: u64,
    pub assisted: u64,
}

fields!(struct Best { unassisted, assisted });

impl Record for Best {
    const KEY: &str = "best/";
    const SCOPE: Scope = Scope::Player;
    type Name = Rules;

    fn merge(self, other: Self) -> Self {
        let unassisted = self.unassisted.max(other.unassisted);
        Self { unassisted, assisted: self.assisted.max(other.assisted) }
    }
}

impl Best {
    pub fn of(self, is_assisted: bool) -> u64 {
        if is_assisted { self.assisted } else { self.unassisted }
    }
}

/// A tile's place among the big ones, which start at 256 on 4x4. Smaller ones come too soon to say
/// much.
fn rank(tile: u8, size: Size) -> Option<usize> {
    tile.checked_sub(size.goal() - 3).map(usize::from)
}

/// A list of times holds 0 for none.
fn time_at(times: &[u64], place: usize) -> Option<u64> {
    times.get(place).copied().filter(|&ms| ms > 0)
}

fn set_time(times: &mut Vec<u64>, place: usize, ms: u64) {
    times.resize(times.len().max(place + 1), 0);
    times[place] = ms;
}

/// The best unassisted time for each big tile, in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fastest(Vec<u64>);

fields!(struct Fastest { 0 });

impl Record for Fastest {
    const KEY: &str = "fastest/";
    const SCOPE: Scope = Scope::Player;
    type Name = Rules;

    fn merge(mut self, other: Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        other.0.into_iter().enumerate().for_each(|(place, ms)| self.beat(place, ms));
        self
    }
}

impl Fastest {
    pub fn of(&self, tile: u8, size: Size) -> Option<u64> {
        time_at(&self.0, rank(tile, size)?)
    }

    /// Each tile that has a best time, with it, smallest first.
    pub fn tiles(&self, size: Size) -> Vec<(u8, u64)> {
        (0..=Board::MAX_EXPONENT).filter_map(|tile| Some((tile, self.of(tile, size)?))).collect()
    }

    pub(crate) fn offer(&mut self, tile: u8, size: Size, ms: u64) {
        rank(tile, size).into_iter().for_each(|place| self.beat(place, ms));
    }

    fn beat(&mut self, place: usize, ms: u64) {
        if ms > 0 && time_at(&self.0, place).is_none_or(|best| ms < best) {
            set_time(&mut self.0, place, ms);
        }
    }
}

/// For each big tile of a game, when it was made and the best that it was run against.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splits(Vec<u64>);

fields!(struct Splits { 0 });

impl Record for Splits {
    const KEY: &str = "splits/";
    const SCOPE: Scope = Scope::Moves;
    const IS_DISPENSABLE: bool = true;
    type Name = GameId;
}

impl Splits {
    pub(crate) fn note(&mut self, tile: u8, size: Size, ms: u64, best: Option<u64>) {
        if let Some(rank) = rank(tile, size) {
            set_time(&mut self.0, 2 * rank, ms);
            set_time(&mut self.0, 2 * rank + 1, best.unwrap_or(0));
        }
    }

    /// Smallest first, up to the goal tile or the next after the board's largest.
    pub(crate) fn list(&self, board: &Board, fastest: &Fastest) -> Vec<Split> {
        let (size, top) = (board.size(), board.top_exponent());
        let split = |tile: u8| {
            let rank = rank(tile, size)?;
            // A tile that has been undone is still to come.
            let ms = time_at(&self.0, 2 * rank).filter(|_| tile <= top);
            let best = ms.map_or(fastest.of(tile, size), |_| time_at(&self.0, 2 * rank + 1));
            Some(Split { tile, ms, best })
        };
        (0..=size.goal().max(top + 1)).filter_map(split).collect()
    }
}

/// Times are play time, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// An exponent.
    pub tile: u8,
    /// `None` if the tile is still to come, or was made by a release that kept no times.
    pub ms: Option<u64>,
    /// The best unassisted time. Once the tile is made, it is the best as it stood before.
    pub best: Option<u64>,
}

impl Split {
    /// Negative if the game was ahead of the best.
    pub fn gap(self) -> Option<i64> {
        Some((self.ms? as i64).saturating_sub(self.best? as i64))
    }
}
