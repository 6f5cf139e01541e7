//! What a move says, aloud and in messages.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::face_value;

use super::attempt;
use super::standing::Standing;
use crate::Effect;
use crate::context::Context;
use crate::session::Moved;
use crate::words::{Words, say};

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

/// The end of the game, the goal tile, or a friend's score beaten.
pub(super) fn tell_milestone(moved: &Moved, standing: &Standing, cx: &mut Context) {
    let words = cx.words;
    if moved.is_last {
        cx.ask(Effect::Prefetch(standing.session.rules()));
        cx.notices.clear_passing();
        let (result, honours) = (standing.result(), standing.honours());
        cx.announce(&say!(words, speech.game_over, result, honours));
    } else if let Some(success) = attempt::success(moved, standing, cx) {
        cx.tell(&success, None);
    } else if moved.reached_goal {
        cx.tell(&say!(words, play.goal, tile = face_value(moved.before.board.size().goal())), None);
    } else if let Some(score) = moved.beaten {
        cx.tell(&say!(words, play.beaten, score), None);
    }
}
