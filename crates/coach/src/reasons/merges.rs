//! Reasons about merging, now or next.

use tilewise_jobs::coaching::{Fact, Reason};
use tilewise_rules::Board;

use super::contrast::{Contrast, Outcome};
use crate::board::measures::Tiles;

/// Fewer merges in a row are only a pair.
const SHORTEST_CHAIN: u16 = 3;
/// A player follows no more than this, and it bounds the search on large boards.
const LONGEST_CHAIN: u16 = 6;

pub(super) fn room(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) = contrast.measure(|after| after.room() as u16);
    let cells = contrast.better.merged();
    (worse < better).then_some(Reason { fact: Fact::Room, tile: 0, worse, better, cells })
}

/// Where the better move lines up no more than the worse, the plainer reason is [`room`].
pub(super) fn pairs(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) = contrast.measure(|after| after.next_room() as u16);
    let lined_up = contrast.measure(|after| after.next_room() - after.room());
    let largest = |next: &Outcome| next.merges().map(|merge| merge.exponent).max();
    let next = Outcome::all(&contrast.better.board)
        .max_by_key(|next| (next.board.room(), largest(next)))?;
    let (tile, cells) = (largest(&next)?, contrast.better.origins(next.merged()));
    let reason = Reason { fact: Fact::Pairs, tile, worse, better, cells };
    (worse < better && lined_up.0 < lined_up.1).then_some(reason)
}

pub(super) fn chain(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) = contrast.measure(|after| Chain::longest(after, u64::MAX, LONGEST_CHAIN));
    // A chain is not broken by a move that has merely begun it.
    let begun = contrast.worse.merges().any(|merge| merge.exponent + 1 >= better.tile);
    let holds = better.length >= SHORTEST_CHAIN
        && worse.length < better.length
        && worse.tile < better.tile
        && !begun;
    holds.then(|| Reason {
        fact: Fact::Chain,
        tile: better.tile,
        worse: worse.length,
        better: better.length,
        cells: contrast.better.origins(better.cells),
    })
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Chain {
    length: u16,
    tile: u8,
    cells: u64,
}

impl Chain {
    /// Of those whose first merge takes a tile from one of the cells `from`.
    fn longest(board: &Board, from: u64, most: u16) -> Self {
        let mut longest = Self::default();
        for next in Outcome::all(board).take_while(|_| most > 0) {
            for merge in next.merges().filter(|merge| next.origins(1 << merge.to) & from != 0) {
                let rest = Self::longest(&next.board, 1 << merge.to, most - 1);
                longest = longest.max(Self {
                    length: rest.length + 1,
                    tile: rest.tile.max(merge.exponent + 1),
                    cells: next.origins(rest.cells | 1 << merge.to),
                });
            }
        }
        longest
    }
}
