//! The live timer: the running clock, and the gap to the player's best.

use alloc::string::String;

use tilewise_rules::face_value;
use tilewise_words::{Words, duration, say, tenths};

use crate::context::Context;
use crate::session::{Session, Split};

/// The time in the status line. Unless the timer is on, it moves only with the board.
pub(super) fn time(session: &Session, cx: &Context) -> String {
    match cx.later.filter(|_| session.shows_timer()) {
        Some(later) => later.run(|| running(session, cx.words)),
        None => duration(session.live().meta.play_ms),
    }
}

fn running(session: &Session, words: Words) -> String {
    let (now, top, splits) = (session.clock_ms(), session.board().top_exponent(), session.splits());
    let (made, to_come) = splits.split_at(splits.partition_point(|split| split.tile <= top));
    let next = to_come.first().filter(|_| !session.board().is_over());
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
