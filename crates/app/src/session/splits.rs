//! How long each big tile took, against the player's best.

use alloc::vec::Vec;

use tilewise_rules::{Board, Rules, Size};

use super::Session;
use crate::saves::{Fastest, SavedGame, SplitTimes};

/// Times are play time, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// An exponent.
    pub tile: u8,
    /// `None` if the tile is still to come, or was made by a release that kept no times.
    pub ms: Option<u64>,
    /// The best unassisted time. Once the tile is made, it is the best as it stood before.
    pub best: Option<u64>,
}

impl Split {
    /// Negative if the game was ahead of the best.
    pub(crate) fn gap(self) -> Option<i64> {
        Some((self.ms? as i64).saturating_sub(self.best? as i64))
    }
}

/// 256 on 4x4. Smaller tiles come too soon to say much.
fn first_tile(size: Size) -> u8 {
    size.goal() - 3
}

fn splits(board: &Board, times: &SplitTimes, fastest: &Fastest) -> Vec<Split> {
    let (first, top) = (first_tile(board.size()), board.top_exponent());
    let split = |tile: u8| {
        let rank = usize::from(tile - first);
        // A tile that has been undone is still to come.
        let ms = times.time(rank).filter(|_| tile <= top);
        Split { tile, ms, best: ms.map_or(fastest.get(rank), |_| times.best_before(rank)) }
    };
    (first..board.size().goal().max(top + 1) + 1).map(split).collect()
}

impl Session {
    /// The live game's, smallest first, up to the goal tile or the next after the largest. Practice
    /// has none. It reads nothing from storage, so a view may call it.
    pub(crate) fn splits(&self) -> Vec<Split> {
        match self.live.meta.origin.counts() {
            true => splits(self.board(), &self.splits.0, &self.splits.1),
            false => Vec::new(),
        }
    }

    pub(crate) fn splits_of(&mut self, saved: &SavedGame) -> Vec<Split> {
        let board = &saved.game().position().board;
        splits(board, &self.vault.splits(saved.meta.id), &Fastest::default())
    }

    /// Each tile that has a best time, with it, smallest first.
    pub(crate) fn fastest(&mut self, rules: Rules) -> Vec<(u8, u64)> {
        let fastest = self.vault.fastest(rules);
        let tiles = (first_tile(rules.size)..=Board::MAX_EXPONENT).zip(0..fastest.ranks());
        tiles.filter_map(|(tile, rank)| Some((tile, fastest.get(rank)?))).collect()
    }

    pub(super) fn refresh_splits(&mut self) {
        self.splits = (self.vault.splits(self.live.meta.id), self.vault.fastest(self.rules()));
    }

    /// After a move from `before`.
    pub(super) fn note_split(&mut self, before: &Board) {
        let (meta, rules, top) = (self.live.meta, self.rules(), self.board().top_exponent());
        if let Some(rank) = top.checked_sub(first_tile(rules.size)).map(usize::from)
            && top > before.top_exponent()
            && meta.origin.counts()
        {
            let best = self.vault.fastest(rules).get(rank);
            self.vault.note_split(meta.id, rank, meta.play_ms, best);
            if !meta.assisted {
                self.vault.offer_fastest(rules, rank, meta.play_ms);
            }
            self.refresh_splits();
        }
    }
}
