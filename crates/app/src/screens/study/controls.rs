//! The rows that move through the game.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_words::{Words, say};

use super::act::Act;
use super::playback::{Playback, SPEEDS};
use crate::element::Element;
use crate::view::Icon;
use crate::widgets::{button, choice, even_row, icon_button, row, slider};

/// `place` is the position on show, in words.
pub(super) fn transport(playback: &Playback, place: String, words: Words) -> Element<Act> {
    let (cursor, moves) = (playback.cursor(), playback.end.moves);
    let (play, icon) = match playback.is_running() {
        true => (say!(words, study.pause), Icon::Pause),
        false => (say!(words, study.play), Icon::Play),
    };
    let step = |id, label, icon, to: usize| {
        icon_button(id, label, icon, Act::GoTo(to)).enabled_if(to <= moves)
    };
    row(vec![
        icon_button("playback", play, icon, Act::TogglePlayback).enabled_if(moves > 0),
        slider("scrub", say!(words, study.slider), (cursor, moves), place, Act::Scrub).growing(),
        step("previous", say!(words, study.previous), Icon::Previous, cursor.wrapping_sub(1)),
        step("next", say!(words, study.next), Icon::Next, cursor + 1),
    ])
}

/// Only one of the two is of use at a time, so they share a line.
pub(super) fn speeds_or_jumps(playback: &Playback, words: Words) -> Element<Act> {
    even_row(if playback.is_running() { vec![speeds(playback, words)] } else { jumps(playback) })
}

fn speeds(playback: &Playback, words: Words) -> Element<Act> {
    let factors = SPEEDS.map(|speed| format!("{speed}×"));
    let mut names: Vec<&str> = factors.iter().map(String::as_str).collect();
    names.extend(playback.is_timed().then(|| say!(words, study.real_time)));
    choice("playback-speed", say!(words, study.speed), &names, playback.speed, Act::Speed).compact()
}

fn jumps(playback: &Playback) -> Vec<Element<Act>> {
    let jump = |(label, by): (&str, isize)| {
        let to = playback.cursor().saturating_add_signed(by).min(playback.end.moves);
        button(&format!("jump{by}"), label, Act::GoTo(to)).enabled_if(to != playback.cursor())
    };
    [("−100", -100), ("−10", -10), ("+10", 10), ("+100", 100)].map(jump).into()
}
