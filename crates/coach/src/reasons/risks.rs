//! Reasons about losing the game or the corner.

use tilewise_jobs::coaching::{Fact, Reason};

use super::contrast::{Contrast, Outcome, mask};
use crate::board::measures::{self, Tiles, corners};

pub(super) fn danger(contrast: &Contrast) -> Option<Reason> {
    let (worse, better) =
        contrast.measure(|after| measures::danger(after, contrast.odds, 3).permille());
    (worse > better).then(|| {
        // The way out: what the better move merges or lines up, or failing that, what it moves.
        let safer = &contrast.better;
        let pair = safer.largest_pair().or_else(|| safer.next_pair(Outcome::all(&safer.board)));
        let moved = safer.travels.iter().filter(|travel| travel.from != travel.to);
        let largest = moved.max_by_key(|travel| travel.exponent).map(|travel| travel.from);
        let cells = pair.map_or(mask(largest), |(_, cells)| cells);
        Reason { fact: Fact::Danger, tile: 0, worse, better, cells }
    })
}

pub(super) fn corner(contrast: &Contrast) -> Option<Reason> {
    let (tile, cells) = cornered_tile(&contrast.better)?;
    let reason = Reason { fact: Fact::Corner, tile, worse: 0, better: 1, cells };
    (!contrast.worse.board.is_cornered()).then_some(reason)
}

/// Where the worse move has no corner to lose, the plainer reason is [`corner`].
pub(super) fn trap(contrast: &Contrast) -> Option<Reason> {
    let (tile, cells) = cornered_tile(&contrast.worse)?;
    let (worse, better) = contrast.measure(|after| measures::trap(after, contrast.odds).permille());
    (worse > better).then_some(Reason { fact: Fact::Trap, tile, worse, better, cells })
}

/// The largest tile, if it is in a corner, and where it came from.
fn cornered_tile(outcome: &Outcome) -> Option<(u8, u64)> {
    let top = outcome.board.top_exponent();
    let corner =
        corners(&outcome.board).into_iter().find(|&at| outcome.board.cells()[at] == top)?;
    Some((top, outcome.origins(1 << corner)))
}
