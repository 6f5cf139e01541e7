//! What a move says: aloud, in messages and in sound.

use alloc::{format, string::String, vec::Vec};

use tilewise_library::Moved;
use tilewise_rules::face_value;
use tilewise_words::{Words, say};

use super::attempt;
use super::standing::Standing;
use crate::Effect;
use crate::context::{Context, Offer};
use crate::draw::confetti::Cheer;
use crate::medals::result_text;
use crate::route::{Go, Route};
use crate::sounds::Sound;

/// Smaller tiles than 32 fall into chains all the time.
const LEAST_CHAIN_TILE: u8 = 5;

pub(super) fn describe(moved: &Moved, words: Words) -> String {
    let Moved { before, step, gained, .. } = moved;
    let travels = before.board.trace(step.direction);
    let merged = travels.iter().filter(|travel| travel.merges);
    let made: Vec<String> = merged.map(|it| format!("{}", face_value(it.exponent + 1))).collect();
    let merges = match made.is_empty() {
        true => String::new(),
        false => say!(words, speech.merged, tiles = made.join(", "), score = before.score + gained),
    };
    let (cell, columns) = (usize::from(step.spawn.cell), before.board.size().columns());
    let (row, column) = (cell / columns + 1, cell % columns + 1);
    let (direction, tile) = (words.direction(step.direction), face_value(step.spawn.exponent));
    say!(words, speech.moved, direction, merges, tile, row, column)
}

/// Tells of the end of the game or of a feat, and returns how the move looks and sounds.
pub(super) fn mark(
    moved: &Moved,
    (is_record, chain): (bool, u8),
    standing: &Standing,
    cx: &mut Context,
) -> (Option<Cheer>, Sound) {
    let (words, goal) = (cx.words, moved.before.board.size().goal());
    let has_medal = moved.fixed.is_some_and(|result| result.medal().is_some());
    if moved.is_last {
        cx.ask(Effect::Prefetch(standing.live.rules()));
        cx.notices.clear_passing();
        let (result, honours) = (standing.result(), standing.honours());
        cx.announce(&say!(words, speech.game_over, result, honours));
    } else if let Some(success) = attempt::success(moved, standing) {
        cx.notices.clear_passing();
        cx.announce(&success);
        return (Some(Cheer::Goal), Sound::Triumph);
    } else if attempt::breaks(moved, standing) {
        cx.tell(say!(words, attempt.broken), None);
    } else if let Some(result) = moved.fixed {
        let offer = Offer::new(|words| say!(words, play.see), Go::Open(Route::Daily));
        cx.tell(&say!(words, play.fixed, result = result_text(result, words)), offer);
    } else if moved.reached_goal {
        cx.notices.clear_passing();
        cx.announce(&say!(words, play.goal, tile = face_value(goal)));
    } else if let Some(score) = moved.beaten {
        cx.tell(&say!(words, play.beaten, score), None);
    } else if is_record {
        cx.tell(standing.new_best(), None);
    }
    let (cheer, sound) = match (moved.milestone(), moved.largest_merge()) {
        _ if moved.reached_goal => (Some(Cheer::Goal), Sound::Triumph),
        _ if has_medal || is_record || moved.beaten.is_some() => {
            (Some(Cheer::Feat), Sound::Triumph)
        }
        (Some((tile, cell)), _) => (Some(Cheer::Tile(tile, cell)), Sound::Milestone(tile)),
        (None, Some((tile, cell))) if chain >= 2 && tile >= LEAST_CHAIN_TILE => {
            (Some(Cheer::Chain(chain, cell)), Sound::Chain(tile, chain))
        }
        (None, Some((tile, _))) => (None, Sound::Merge(tile)),
        (None, None) => (None, Sound::Slide),
    };
    (cheer, if moved.is_last { Sound::End } else { sound })
}
