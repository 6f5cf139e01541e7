//! The page's controls, and what they do.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_course::Exercise;
use tilewise_rules::{Meaning, face_value};
use tilewise_words::{Words, say, size_text};

use super::attempts::Attempts;
use super::chance::Prospect;
use super::setup::Setup;
use crate::advice;
use crate::context::Context;
use crate::element::{Action, Binding, Element};
use crate::route::{Go, Route};
use crate::widgets::{
    body, button, caption, card, choice, even_row, field, heading, meter, odds_choice, size_choice,
};

#[derive(Clone)]
pub(crate) enum Edit {
    Cell(usize),
    Size(usize),
    Odds(usize),
    Goal(usize),
    Library,
    ToggleEditor,
    Turn,
    Mirror,
    Clear,
    Type(String),
    Load,
    /// Takes this other meaning of the text.
    Other(usize),
    AnotherStart,
    Play,
    /// A game that is played elsewhere, from the board that is shown.
    Follow,
    Share,
}

impl Action for Edit {}

pub(super) fn status(setup: &Setup, prospect: &Prospect, cx: &Context) -> Vec<Element<Edit>> {
    let (words, board, rating) = (cx.words, &setup.position.board, prospect.rating.as_ref());
    if let Some(chances) = setup.exercise().and_then(|it| prospect.view(it, words)) {
        return chances;
    }
    let status = match (rating, board.top_exponent() > 0) {
        (Some(rating), _) => advice::rating_sentence(rating, words),
        (_, true) if board.is_over() => say!(words, advice.stuck).into(),
        (_, true) if cx.is_thinking() => say!(words, practice.thinking).into(),
        _ => say!(words, practice.how).into(),
    };
    let mut widgets = Vec::from_iter((!board.is_over()).then(|| match rating {
        Some(rating) => advice::rating_meters(rating, board, words),
        None => even_row(cx.engine_progress().into_iter().collect()),
    }));
    widgets.push(caption(&status).centered());
    widgets
}

/// Says how an ambiguous text was read, and offers the rest.
pub(super) fn other_meanings(setup: &Setup, words: Words) -> Option<Element<Edit>> {
    use Meaning::{Exponents, Heading, LargeTiles, LeadingZeros, TopRow, Walls};
    let read = say!(words, practice.read_as, size = size_text(setup.position.board.size()));
    let mut children: Vec<Element<Edit>> =
        setup.error.is_none().then(|| body(&read)).into_iter().collect();
    for (index, (meaning, board)) in setup.others.iter().enumerate() {
        let order = [LeadingZeros, Exponents, Walls, LargeTiles, Heading, TopRow];
        let at = order.iter().position(|other| other == meaning)?;
        let label = say!(words, practice.meaning, at, size = size_text(board.size()));
        children.push(button(&format!("meaning-{index}"), &label, Edit::Other(index)));
    }
    (!setup.others.is_empty()).then(|| card(children))
}

pub(super) fn play_button(setup: &Setup, attempts: Attempts, words: Words) -> Element<Edit> {
    let is_again = attempts.begun > 0;
    let label = if is_again { say!(words, practice.again) } else { say!(words, practice.play) };
    let play = button("practise", label, Edit::Play).primary().enabled_if(setup.can_be_played());
    let has_starts = Exercise::find(&setup.position.board).is_some_and(|(_, it)| it.is_formation());
    let other = has_starts
        .then(|| button("another-start", say!(words, practice.another), Edit::AnotherStart));
    even_row(other.into_iter().chain([play]).collect())
}

/// The goal, with how the player has done at it.
pub(super) fn goal_card(setup: &Setup, attempts: Attempts, cx: &Context) -> Option<Element<Edit>> {
    let (words, board, goal) = (cx.words, &setup.position.board, setup.goal?);
    let mut children = Vec::new();
    if let Some((at, _)) = Exercise::find(board) {
        children.extend([
            heading(say!(words, positions.name, at)),
            body(say!(words, positions.tip, at)),
        ]);
    }
    let goals = setup.goals();
    let names: Vec<String> = goals.iter().map(|&it| format!("{}", face_value(it))).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let chosen = goals.iter().position(|&it| it == goal)?;
    children.push(choice("goal", say!(words, practice.goal), &names, chosen, Edit::Goal));
    let yours = |(text, fraction)| meter(say!(words, practice.attempts), text, fraction);
    children.extend(attempts.tally(words).map(yours));
    Some(card(children))
}

/// The ways to be helped with a game that is played elsewhere.
pub(super) fn follow_card(setup: &Setup, is_following: bool, words: Words) -> Element<Edit> {
    let begin =
        button("follow", say!(words, follow.begin), Edit::Follow).enabled_if(setup.can_be_played());
    let resume = is_following
        .then(|| button("follow-on", say!(words, follow.resume), Go::Open(Route::Follow)));
    card(vec![
        heading(say!(words, follow.title)),
        caption(say!(words, follow.about)),
        even_row([begin].into_iter().chain(resume).collect()),
    ])
}

pub(super) fn editor(setup: &Setup, words: Words) -> Vec<Element<Edit>> {
    let (board, has_text) = (setup.position.board, !setup.text.is_empty());
    let (has_tiles, can_play) = (board.top_exponent() > 0, setup.can_be_played());
    let (label, example) = (say!(words, practice.code), say!(words, practice.example));
    let mut widgets = vec![
        even_row(vec![
            button("turn", say!(words, practice.turn), Edit::Turn).enabled_if(has_tiles),
            button("mirror", say!(words, practice.mirror), Edit::Mirror).enabled_if(has_tiles),
            button("clear", say!(words, practice.clear), Edit::Clear).enabled_if(has_tiles),
        ]),
        field("code", label, &setup.text, example, Binding::Edit(Edit::Type, Edit::Load)),
        even_row(vec![
            button("load-code", say!(words, practice.load), Edit::Load).enabled_if(has_text),
            button("share-board", say!(words, practice.share), Edit::Share).enabled_if(can_play),
        ]),
        size_choice(words, board.size(), Edit::Size),
        odds_choice(words, setup.odds, Edit::Odds),
    ];
    widgets
        .extend(has_tiles.then(|| caption(&say!(words, practice.its_code, code = board.code()))));
    widgets
}
