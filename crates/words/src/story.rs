//! Where the game turned, and what went well.

use alloc::{string::String, vec::Vec};

use tilewise_jobs::coaching::glance::{Break, Glance, LONG_HOLD};
use tilewise_jobs::coaching::{Basis, Lesson, Praise, Review, Turn};
use tilewise_rules::{Odds, Position, Transcript};

use crate::reasons::{chance, tile};
use crate::{Words, grouped, say};

pub fn move_number(index: u32) -> String {
    grouped(u64::from(index) + 1)
}

pub fn headline(end: &Position, words: Words) -> String {
    let (score, moves) = (grouped(end.score), words.moves(end.moves));
    say!(words, story.headline, tile = tile(end.board.top_exponent()), score, moves)
}

/// One true thing about a game, as a reason to look further. It needs no review.
pub fn teaser(game: &Transcript, odds: Odds, words: Words) -> String {
    match Glance::of(game, odds) {
        Glance { fatal: Some(_), .. } => say!(words, story.fatal).into(),
        Glance { broke: Some(it), .. } => broke(it, words),
        Glance { held: held @ LONG_HOLD.., .. } => {
            say!(words, story.held_corner, moves = words.moves(held as usize))
        }
        _ => say!(words, story.look_further).into(),
    }
}

pub fn broke(broke: Break, words: Words) -> String {
    let (number, tile) = (move_number(broke.move_index), tile(broke.tile));
    match (broke.is_corner, broke.was_forced) {
        (true, false) => say!(words, story.left_corner, number, tile),
        (true, true) => say!(words, story.forced_from_corner, number, tile),
        (false, false) => say!(words, story.left_wall, number, tile),
        (false, true) => say!(words, story.forced_from_wall, number, tile),
    }
}

pub fn sentences(review: &Review, words: Words) -> Vec<String> {
    let praise = review.praise.iter().map(|&it| praise(it, words));
    [turn(review, words)].into_iter().chain(praise).collect()
}

fn turn(review: &Review, words: Words) -> String {
    match review.turn {
        Turn::Lesson(index) => match review.lessons.get(usize::from(index)) {
            Some(lesson) => turning_point(lesson, review.basis, words),
            None => say!(words, story.gradual).into(),
        },
        Turn::BadLuck { move_index, risk } => {
            say!(words, story.bad_luck, number = move_number(move_index), risk = chance(risk))
        }
        Turn::Gradual => say!(words, story.gradual).into(),
        Turn::Unfinished => say!(words, story.unfinished).into(),
    }
}

fn turning_point(lesson: &Lesson, basis: Basis, words: Words) -> String {
    let number = move_number(lesson.move_index);
    let of = |direction| lesson.choices[direction].map_or(0, |choice| choice.chance);
    let (from, to) = (of(lesson.better), of(lesson.played));
    if basis == Basis::Player && from >= to.saturating_add(20) {
        let (from, to) = (chance(from), chance(to));
        say!(words, story.turned_chance, number, tile = tile(lesson.goal), from, to)
    } else {
        say!(words, story.turned, number)
    }
}

fn praise(praise: Praise, words: Words) -> String {
    match praise {
        Praise::Rare { tile: made, chance: rate } => {
            say!(words, story.rare, tile = tile(made), share = chance(rate))
        }
        Praise::HeldCorner { moves } => {
            say!(words, story.held_corner, moves = words.moves(moves as usize))
        }
        Praise::Escaped { move_index, risk } => {
            say!(words, story.escaped, number = move_number(move_index), risk = chance(risk))
        }
        Praise::Kept { habit, kept, of } => {
            say!(words, story.kept, deed = say!(words, habits.deed, at = habit as usize), kept, of)
        }
        Praise::Made { tile: made, move_index } => {
            say!(words, story.made, tile = tile(made), number = move_number(move_index))
        }
    }
}
