//! The live timer: the running clock, and the gap to the player's best.

use alloc::{string::String, vec::Vec};

use tilewise_library::{LiveGame, Split};
use tilewise_rules::face_value;
use tilewise_words::{Words, duration, say, tenths};

/// The time in the status line. Unless the timer is on, it moves only with the board.
pub(super) fn time(live: &LiveGame, is_shown: bool, words: Words) -> String {
    if is_shown { running(live, words) } else { duration(live.meta().play_ms) }
}

/// Practice has none.
pub(super) fn live_splits(live: &LiveGame) -> Vec<Split> {
    if live.meta().origin.counts() { live.scores().splits(live.board()) } else { Vec::new() }
}

fn running(live: &LiveGame, words: Words) -> String {
    let (now, top, splits) = (live.clock_ms(), live.board().top_exponent(), live_splits(live));
    let (made, to_come) = splits.split_at(splits.partition_point(|split| split.tile <= top));
    let next = to_come.first().filter(|_| !live.board().is_over());
    // Once the best time for the next tile has gone by, that is the news.
    let overdue = next.filter(|it| it.best.is_some_and(|best| best < now));
    let shown = overdue.map(|&it| Split { ms: Some(now), ..it }).or(made.last().copied());
    let time = duration(now);
    match (shown.and_then(|it| Some((it.tile, it.gap()?))), next) {
        (Some((tile, gap)), _) => {
            let (tile, seconds) = (face_value(tile), tenths(gap.unsigned_abs()));
            match gap < 0 {
                true => say!(words, timer.ahead, time, tile, seconds),
                false => say!(words, timer.behind, time, tile, seconds),
            }
        }
        (None, Some(&Split { tile, best: Some(best), .. })) => {
            say!(words, timer.to_beat, time, tile = face_value(tile), best = duration(best))
        }
        _ => time,
    }
}
