//! What ended a game, and what went well.

use tilewise_jobs::coaching::glance::LONG_HOLD;
use tilewise_jobs::coaching::{Finding, Praise, Role, Turn};

use crate::board::measures::Tiles;
use crate::job_context::JobContext;
use crate::plan::risks;
use crate::record::{Move, Record};

/// A game turns at a move that lost this share of the points to come, at most this many moves and
/// a quarter of its length before the end.
const TURNING: f32 = 0.15;
const NEAR_THE_END: usize = 40;
const UNLUCKY: u16 = 150;
/// An escape dodges at least this risk, and the game then lasts at least this many moves.
const NARROW: u16 = 250;
const RESPITE: usize = 30;

/// Puts first the finding that the game turned on, if any. Each has the share that its move lost.
pub(super) fn turn(record: &Record, found: &mut [(Finding, f32)]) -> Turn {
    let moves = record.moves.len();
    let is_turning = |(finding, share): &(Finding, f32)| {
        let lesson = &finding.lesson;
        *share >= TURNING
            && moves - lesson.move_index as usize <= NEAR_THE_END.min(moves / 4).max(3)
            && lesson.board.top_exponent() == record.top()
    };
    let fatal = found.iter().position(|(finding, _)| finding.role == Role::Fatal);
    match fatal.or_else(|| found.iter().position(is_turning)) {
        _ if !record.is_finished() => Turn::Unfinished,
        Some(place) => {
            found[..=place].rotate_right(1);
            Turn::Lesson
        }
        None if is_bad_luck(record) => Turn::BadLuck,
        None => Turn::Gradual,
    }
}

/// The danger of the played move and of the riskiest, if the played one was as safe as any.
fn safest(record: &Record, made: &Move) -> Option<(u16, u16)> {
    let risks = risks(&made.board, record.odds);
    let (own, others) = (risks[made.played as usize]?, risks.into_iter().flatten());
    others.clone().all(|risk| risk >= own).then_some((own, others.max()?))
}

fn is_bad_luck(record: &Record) -> bool {
    let last = record.moves.last_chunk::<3>().map(|moves| moves.map(|it| safest(record, &it)));
    matches!(last, Some([Some((..=UNLUCKY, _)), Some(_), Some(_)]))
}

/// `held` is the longest hold of a corner. No move is both praised and `corrected`.
pub(super) async fn praise(
    cx: &JobContext,
    record: &Record,
    held: u32,
    corrected: &[usize],
) -> Option<Praise> {
    if held >= LONG_HOLD {
        return Some(Praise::HeldCorner { moves: held });
    }
    let (mut widest, mut escape) = (NARROW, None);
    let early = record.moves.iter().take(record.moves.len().saturating_sub(RESPITE));
    for (index, made) in early.enumerate().filter(|(_, made)| made.board.room() <= 2) {
        let dodged = safest(record, made).map_or(0, |(own, riskiest)| riskiest - own);
        if dodged > widest && !corrected.contains(&index) {
            (widest, escape) = (dodged, Some(Praise::Escaped { move_index: index as u32 }));
        }
        cx.spend(300).await;
    }
    escape
}
