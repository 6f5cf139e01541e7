//! The page's controls, and what they do.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::{Rating, Tries};
use tilewise_rules::{Meaning, face_value};
use tilewise_words::{Words, say, size_text};

use super::attempts::Attempts;
use super::setup::Setup;
use super::{goal, library};
use crate::advice;
use crate::context::Context;
use crate::element::{Action, Binding, Element};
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
    Play,
    Share,
}

impl Action for Edit {}

pub(super) fn status(setup: &Setup, rating: Option<&Rating>, cx: &Context) -> Vec<Element<Edit>> {
    let (words, board) = (cx.words, &setup.position.board);
    let status = match (rating, board.top_exponent() > 0) {
        (Some(rating), _) => advice::rating_sentence(rating, words),
        (_, true) if board.is_over() => say!(words, advice.stuck).into(),
        (_, true) if cx.is_thinking() => say!(words, practice.thinking).into(),
        _ => say!(words, practice.how).into(),
    };
    let mut widgets = vec![caption(&status).centered()];
    widgets.extend((!board.is_over()).then(|| match rating {
        Some(rating) => advice::rating_meters(rating, board, words),
        None => even_row(cx.engine_progress().into_iter().collect()),
    }));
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
    button("practise", label, Edit::Play).primary().enabled_if(setup.can_be_played())
}

/// The goal, with how the engine and the player have done at it.
pub(super) fn goal_card(
    setup: &Setup,
    tries: Option<Tries>,
    attempts: Attempts,
    cx: &Context,
) -> Option<Element<Edit>> {
    let (words, board, goal) = (cx.words, &setup.position.board, setup.goal?);
    let mut children = Vec::new();
    if let Some((at, _)) = library::find(board) {
        children.extend([
            heading(say!(words, positions.name, at)),
            body(say!(words, positions.tip, at)),
        ]);
    }
    let goals = goal::offered(board);
    let names: Vec<String> = goals.iter().map(|&it| format!("{}", face_value(it))).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let chosen = goals.iter().position(|&it| it == goal)?;
    children.push(choice("goal", say!(words, practice.goal), &names, chosen, Edit::Goal));
    let yours = |(text, fraction)| meter(say!(words, practice.attempts), text, fraction);
    children.extend(attempts.tally(words).map(yours));

    let label = say!(words, practice.chance, tile = face_value(goal));
    children.extend(match tries {
        Some(tries @ Tries { made, played, .. }) => {
            let (least, most) = tries.percent_range();
            let fraction = f32::from(made) / f32::from(played.max(1));
            [
                meter(&label, format!("{least}–{most}%"), fraction),
                caption(&say!(words, practice.tries, made, played)),
            ]
        }
        None => [meter(&label, "–".into(), 0.0), caption(say!(words, practice.untried))],
    });
    Some(card(children))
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
