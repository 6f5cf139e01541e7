//! The card for a game that is won or lost. It stands above the board, and its buttons take the
//! tools' place, so the final board stays in view.

use alloc::{string::String, vec, vec::Vec};

use tilewise_library::{LiveGame, Origin, Start};
use tilewise_words::{say, story};

use super::act::Act;
use super::attempt;
use super::layout::{back_to_source, coach, tool};
use super::standing::Standing;
use crate::context::Context;
use crate::element::Element;
use crate::route::{Go, Route};
use crate::view::{ButtonStyle, Icon, Kind};
use crate::widgets::{button, caption, icon_button, leaf, row, tile_badge};

/// The coach's one finding, which reads the whole game and so is made once.
pub(super) fn finding(live: &LiveGame, cx: &Context) -> String {
    let game = live.game();
    story::teaser(&game.transcript(), live.rules().odds, cx.words)
}

/// Until it `is_ready`, the card is still fading in and nothing can be pressed.
pub(super) fn card(
    standing: &Standing,
    finding: &str,
    (opacity, is_ready): (f32, bool),
    cx: &Context,
) -> Element<Act> {
    let (words, live) = (cx.words, standing.live);
    let honours = attempt::verdict(standing).unwrap_or_else(|| standing.honours());
    let label = say!(words, over.title, at = usize::from(!live.board().is_over()));
    let title = match (honours.is_empty(), live.board().is_over()) {
        (true, _) => label.into(),
        (false, true) => words.sentences(label, &honours),
        (false, false) => honours,
    };
    let badge = tile_badge(live.board().top_exponent(), cx.palette);
    let mut children = vec![leaf(Kind::Item { badge, title, detail: standing.result() })];
    if live.position().moves > 0 {
        let run = attempt::review(standing);
        let finding = run.map_or(finding, |_| say!(words, attempt.review));
        let review = Go::Open(run.unwrap_or(Route::review(live.id())));
        let review = button("over-review", say!(words, common.review), review).quiet();
        children.push(row(vec![caption(finding).growing(), review.enabled_if(is_ready)]));
    }
    Element::new(Kind::Panel { label: label.into(), opacity }, children)
}

pub(super) fn buttons(standing: &Standing, is_ready: bool, cx: &Context) -> Element<Act> {
    let (words, live) = (cx.words, standing.live);
    let (label, again) = attempt::again(standing).unwrap_or_else(|| again(standing));
    let mut buttons = Vec::new();
    if standing.way_home().is_none() {
        buttons.push(coach(words).styled(ButtonStyle::Tool));
    }
    if !standing.settings.hides_undo && live.board().is_over() {
        let undo = tool("over-undo", say!(words, play.undo), Icon::Undo, Act::Undo);
        buttons.push(undo.enabled_if(is_ready && live.position().moves > 0));
    }
    buttons.push(match standing.retry {
        Some(retry) => back_to_source(retry, words).styled(ButtonStyle::Plain).growing(),
        None => tool("over-share", say!(words, common.share), Icon::Share, Act::Share),
    });
    let again = tool("over-new-game", label, Icon::Again, again);
    let main = match live.board().is_over() {
        true => again,
        false => {
            buttons.push(again);
            icon_button("play-on", say!(words, over.play_on), Icon::Play, Act::PlayOn)
        }
    };
    buttons.push(main.primary().growing());
    row(buttons.into_iter().map(|it| if is_ready { it } else { it.enabled_if(false) }).collect())
}

/// A challenge that is still unbeaten is tried again on the same tiles.
fn again(standing: &Standing) -> (&'static str, Go) {
    let (words, live) = (standing.words, standing.live);
    let rules = live.rules();
    let target = live.meta().target.filter(|&target| target >= standing.score());
    match live.game().seed().filter(|_| target.is_some()) {
        Some(seed) => (say!(words, over.again), Go::Play(Start::Again { rules, seed, target })),
        // A day has one game.
        None if live.meta().origin == Origin::Daily => {
            (say!(words, titles.new_game), Go::Play(Start::New(live.next_rules())))
        }
        None => (say!(words, over.play_again), Go::Play(Start::New(live.next_rules()))),
    }
}
