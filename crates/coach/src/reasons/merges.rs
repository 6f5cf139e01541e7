//! Reasons about merging, now or next.

use tilewise_jobs::coaching::glance::displaced;
use tilewise_jobs::coaching::{Fact, Reason};
use tilewise_rules::{Board, Direction};

use super::contrast::{Contrast, LARGE, Outcome};
use crate::board::measures::Tiles;

/// Fewer merges in a row are only a pair.
const SHORTEST_CHAIN: u16 = 3;
/// A player follows no more than this, and it bounds the search on large boards.
const LONGEST_CHAIN: u16 = 6;

pub(super) fn room(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) = contrast.measure(|after| after.room() as u16);
    let (_, cells) = contrast.better.largest_pair()?;
    (worse < better).then_some(Reason { fact: Fact::Room, tile: 0, worse, better, cells })
}

/// Where the better move lines up no more than the worse, the plainer reason is [`room`].
pub(super) fn pairs(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) = contrast.measure(|after| after.next_room() as u16);
    let lined_up = contrast.measure(|after| after.next_room() - after.room());
    let mut nexts = Vec::from_iter(orderly(&contrast.better.board, contrast.avoided));
    nexts.retain(|next| next.board.room() == u32::from(better));
    let (tile, cells) = contrast.better.next_pair(nexts.into_iter())?;
    let reason = Reason { fact: Fact::Pairs, tile, worse, better, cells };
    (worse < better && lined_up.0 < lined_up.1).then_some(reason)
}

pub(super) fn big_pair(contrast: &Contrast) -> Option<Reason> {
    let Contrast { worse, better, avoided, .. } = contrast;
    let lined_up = better.next_pair(orderly(&better.board, *avoided));
    let pairs = [(lined_up, 1), (better.largest_pair(), 2)];
    let (tile, measure, cells) =
        pairs.into_iter().filter_map(|(pair, measure)| Some((pair?.0, measure, pair?.1))).max()?;
    let rival = worse.largest_pair().max(worse.next_pair(Outcome::all(&worse.board)));
    let holds = tile >= LARGE && rival.is_none_or(|(other, _)| other < tile);
    holds.then_some(Reason { fact: Fact::BigPair, tile, worse: 0, better: measure, cells })
}

pub(super) fn chain(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) =
        contrast.measure(|after| Chain::longest(after, &|it| Outcome::all(it).collect()));
    // A chain is not broken by a move that has merely begun it.
    let begun = contrast.worse.merges().any(|merge| merge.exponent + 1 >= better.tile);
    let holds = better.length >= SHORTEST_CHAIN
        && worse.length < better.length
        && worse.tile < better.tile
        && !begun;
    let in_plan = holds.then(|| Chain::orderly(&contrast.better.board, contrast.avoided))?;
    ((in_plan.length, in_plan.tile) == (better.length, better.tile)).then(|| Reason {
        fact: Fact::Chain,
        tile: better.tile,
        worse: worse.length,
        better: better.length,
        cells: contrast.better.origins(in_plan.first_pair),
    })
}

/// Whether this move begins merges in a row that make `tile`, all of them inside the player's plan.
pub(crate) fn folds_to(
    board: &Board,
    direction: Direction,
    tile: u8,
    avoided: Option<Direction>,
) -> bool {
    let slides = |board: &Board| orderly(board, avoided).collect();
    let first = Outcome::new(board, direction).into_iter().collect();
    Chain::extend(first, u64::MAX, LONGEST_CHAIN, &slides).tile >= tile
}

/// The slides that leave the big tiles at home, in a direction that the player uses.
fn orderly(board: &Board, avoided: Option<Direction>) -> impl Iterator<Item = Outcome> {
    let directions = Direction::ALL.into_iter().filter(move |&it| Some(it) != avoided);
    directions.filter(|&it| displaced(board, it) < LARGE).filter_map(|it| Outcome::new(board, it))
}

type Slides<'a> = &'a dyn Fn(&Board) -> Vec<Outcome>;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Chain {
    length: u16,
    tile: u8,
    /// The cells of the two tiles that merge first.
    first_pair: u64,
}

impl Chain {
    fn longest(board: &Board, slides: Slides) -> Self {
        Self::extend(slides(board), u64::MAX, LONGEST_CHAIN, slides)
    }

    fn orderly(board: &Board, avoided: Option<Direction>) -> Self {
        Self::longest(board, &|board| orderly(board, avoided).collect())
    }

    /// The longest that begins with one of `firsts`, merging a tile from one of the cells `from`.
    fn extend(firsts: Vec<Outcome>, from: u64, most: u16, slides: Slides) -> Self {
        let mut longest = Self::default();
        for next in firsts.iter().take_while(|_| most > 0) {
            for merge in next.merges().filter(|merge| next.origins(1 << merge.to) & from != 0) {
                let rest = Self::extend(slides(&next.board), 1 << merge.to, most - 1, slides);
                longest = longest.max(Self {
                    length: rest.length + 1,
                    tile: rest.tile.max(merge.exponent + 1),
                    first_pair: next.origins(1 << merge.to),
                });
            }
        }
        longest
    }
}
