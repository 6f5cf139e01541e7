//! The line under the board.

use alloc::{format, string::String, vec};

use tilewise_rules::Rules;
use tilewise_words::{grouped, say};

use super::act::Act;
use super::standing::Standing;
use super::{attempt, timer};
use crate::context::Context;
use crate::medals::{Medal, RESULT_MOVES};
use crate::route::Go;
use crate::saves::Origin;
use crate::session::Start;
use crate::view::{Icon, Kind, Widget};
use crate::widgets::{button, caption, even_row, icon_button, leaf, row, warning};

/// The way to the player's own game, if this is another. A message makes that offer for as long as
/// it stays.
pub(super) fn way_home(standing: &Standing, cx: &Context) -> Option<Go> {
    let is_offered = cx.notices.is_offering(say!(cx.words, reports.bring_back), cx.words);
    let own = standing.session.own_game().map(|id| Go::Play(Start::Stored(id)));
    standing.retry.map(|_| Go::Home).or(own).filter(|_| !is_offered)
}

pub(super) fn status_row(standing: &Standing, cx: &Context) -> Widget {
    let (way, label) = (way_home(standing, cx), say!(cx.words, play.own_game));
    let status = status(standing, way.is_none(), cx);
    let result = || button("result", say!(cx.words, over.title), Act::Panel(true)).quiet();
    let (main, beside) = match (way, standing.session.board().is_over()) {
        (None, false) => return even_row(vec![status.centered()]),
        (None, true) => (status, result()),
        (Some(go), true) => (result(), button("home", label, go).quiet()),
        // A meter needs the width.
        (Some(go), false) if matches!(status.kind, Kind::Meter { .. }) => {
            (status, icon_button("home", label, Icon::Close, go))
        }
        (Some(go), false) => (status, button("home", label, go).quiet()),
    };
    row(vec![main.growing(), beside])
}

fn status(standing: &Standing, has_room: bool, cx: &Context) -> Widget {
    let (words, session, live) = (cx.words, standing.session, standing.session.live());
    let moves = words.moves(session.position().moves);
    let time = attempt::goal(standing, cx).unwrap_or_else(|| timer::time(session, cx));
    let is_new = has_room && live.game().last_move() == 0 && !session.board().is_over();
    let mut status = match (is_new, cx.abilities.keyboard) {
        _ if session.is_unsaved() => {
            return warning(&say!(words, play.not_saved, status = format!("{moves} · {time}")));
        }
        (true, _) if session.assistance().coach_mode => say!(words, play.coach_mode).into(),
        (true, true) => say!(words, play.how_with_keys).into(),
        (true, false) => say!(words, play.how).into(),
        _ => format!("{moves} · {time}"),
    };
    if standing.is_assisted() && !is_new {
        status = say!(words, play.assisted, status);
    }
    let is_named = live.meta.origin == Origin::Daily && live.meta.target.is_none();
    match race(standing, &status).filter(|_| !is_new && !session.board().is_over()) {
        Some(meter) => meter,
        None if is_named => caption(&format!("{status} · {}", standing.name())),
        None if session.rules() == Rules::default() => caption(&status),
        None => caption(&format!("{status} · {}", words.rules(session.rules()))),
    }
}

/// How the game stands against a friend's score, or the day's next medal.
fn race(standing: &Standing, status: &str) -> Option<Widget> {
    let (words, session, score) = (standing.words, standing.session, standing.score());
    let gap = |target: u64| grouped(score.abs_diff(target));
    let (label, text, target): (String, _, _) = match session.live().meta.target {
        Some(target) if score > target => {
            (status.into(), say!(words, play.ahead, points = gap(target)), target)
        }
        Some(target) => (status.into(), say!(words, play.behind, points = gap(target)), target),
        None if session.is_result_open() => {
            let left = say!(words, play.left, count = RESULT_MOVES - session.position().moves);
            match Medal::next_after(score) {
                _ if standing.is_assisted() => (left, say!(words, play.no_medal).into(), u64::MAX),
                Some(next) => {
                    let (medal, points) = (next.name(words), gap(next.target()));
                    (left, say!(words, play.to_medal, medal, points), next.target())
                }
                None => (left, Medal::Gold.name(words).into(), 0),
            }
        }
        None => return None,
    };
    let fraction = if score < target { score as f32 / target as f32 } else { 1.0 };
    Some(leaf(Kind::Meter { label, icon: None, text, fraction, strong: score > target }))
}
