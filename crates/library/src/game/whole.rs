//! A stored game with every move, and all that has been said of it.

use alloc::vec::Vec;

use tilewise_rules::replay::Details;
use tilewise_rules::{Game, Position};

use super::{GameId, Head, Summary};
use crate::Record;
use crate::merge::Records;
use crate::records::{Fastest, MOVES_PER_PAGE, ReversedOpening, Split, Splits, Times};

#[derive(Clone)]
pub struct WholeGame {
    pub summary: Summary,
    /// Practice may start with a score.
    pub start: Position,
    /// It begins part-way if its earlier moves were damaged.
    pub game: Game,
    pub(crate) records: Records,
}

impl WholeGame {
    /// `None` if `records` have no such game, or it has an illegal move. It must need no chunks.
    pub(crate) fn of(id: GameId, records: Records) -> Option<Self> {
        let summary = records.summary(id)?;
        let head = Head { odds: summary.odds, ..records.get(&id)? };
        Some(Self { summary, start: head.start, game: head.game()?, records })
    }

    pub(crate) fn head(&self) -> Head {
        Head::of(self.summary.meta, self.start, &self.game)
    }

    /// A record that is named by this game.
    pub fn note<R: Record<Name = GameId>>(&self) -> Option<R> {
        self.records.get(&self.summary.id)
    }

    pub fn splits(&self) -> Vec<Split> {
        let splits: Splits = self.note().unwrap_or_default();
        splits.list(&self.game.position().board, &Fastest::default())
    }

    /// With a time, known or not, for each move up to the undo cursor.
    pub fn details(&self) -> Details {
        let (id, game) = (self.summary.id, &self.game);
        let page = |page| Times::fitting(self.records.get(&(id, page as u64)), page, game).in_ms();
        let first = game.first().moves;
        let times = (first / MOVES_PER_PAGE..).flat_map(page).skip(first % MOVES_PER_PAGE);
        Details {
            times: times.take(game.position().moves - first).collect(),
            is_opening_reversed: self.note() == Some(ReversedOpening(true)),
        }
    }
}
