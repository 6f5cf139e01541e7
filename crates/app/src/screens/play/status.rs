//! The line under the board.

use alloc::{format, string::String, vec};

use tilewise_library::daily::Medal;
use tilewise_library::{Origin, Start, WayBack};
use tilewise_rules::Rules;
use tilewise_words::{grouped, say};

use super::act::Act;
use super::standing::Standing;
use super::{attempt, timer};
use crate::context::Context;
use crate::element::Element;
use crate::medals::medal_name;
use crate::route::Go;
use crate::view::{Icon, Kind};
use crate::widgets::{button, caption, even_row, icon_button, leaf, row, warning};

/// The way to the player's own game if this is another, or to the one that a new game has replaced.
pub(super) fn way_home(standing: &Standing, cx: &Context) -> Option<(&'static str, Go)> {
    let is_offered = cx.notices.is_offering(say!(cx.words, reports.bring_back), cx.words);
    let (label, id) = match standing.live.way_back() {
        Some(WayBack::Own(id)) => (say!(cx.words, play.own_game), id),
        _ if standing.retry.is_some() => return Some((say!(cx.words, play.own_game), Go::Home)),
        Some(WayBack::Replaced(id)) if !is_offered => (say!(cx.words, reports.bring_back), id),
        _ => return None,
    };
    Some((label, Go::Play(Start::Stored(id))))
}

pub(super) fn status_row(standing: &Standing, cx: &Context) -> Element<Act> {
    let way = way_home(standing, cx);
    let status = status(standing, way.is_none(), cx);
    let result = || button("result", say!(cx.words, over.title), Act::Panel(true)).quiet();
    let (main, beside) = match (way, standing.live.board().is_over()) {
        (None, false) => return even_row(vec![status.centered()]),
        (None, true) => (status, result()),
        (Some((label, go)), true) => (result(), button("home", label, go).quiet()),
        // A meter needs the width.
        (Some((label, go)), false) if matches!(status.widget.kind, Kind::Meter { .. }) => {
            (status, icon_button("home", label, Icon::Close, go))
        }
        (Some((label, go)), false) => (status, button("home", label, go).quiet()),
    };
    row(vec![main.growing(), beside])
}

fn status(standing: &Standing, has_room: bool, cx: &Context) -> Element<Act> {
    let (words, live) = (cx.words, standing.live);
    let moves = words.moves(live.position().moves);
    let time = attempt::goal(standing, cx)
        .unwrap_or_else(|| timer::time(live, standing.settings.timer, cx));
    let is_new = has_room && live.game().last_move() == 0 && !live.board().is_over();
    let mut status = match (is_new, cx.abilities.keyboard) {
        _ if standing.is_unsaved => {
            return warning(&say!(words, play.not_saved, status = format!("{moves} · {time}")));
        }
        (true, _) if standing.settings.coach_mode => say!(words, play.coach_mode).into(),
        (true, true) => say!(words, play.how_with_keys).into(),
        (true, false) => say!(words, play.how).into(),
        _ => format!("{moves} · {time}"),
    };
    if standing.is_assisted() && !is_new {
        status = say!(words, play.assisted, status);
    }
    let is_named = live.meta().origin == Origin::Daily && live.meta().target.is_none();
    match race(standing, &status).filter(|_| !is_new && !live.board().is_over()) {
        Some(meter) => meter,
        None if is_named => caption(&format!("{status} · {}", standing.name())),
        None if live.rules() == Rules::default() => caption(&status),
        None => caption(&format!("{status} · {}", words.rules(live.rules()))),
    }
}

/// How the game stands against a friend's score, or the day's next medal.
fn race(standing: &Standing, status: &str) -> Option<Element<Act>> {
    let (words, live, score) = (standing.words, standing.live, standing.score());
    let gap = |target: u64| grouped(score.abs_diff(target));
    let (label, text, target): (String, _, _) = match live.meta().target {
        Some(target) if score > target => {
            (status.into(), say!(words, play.ahead, points = gap(target)), target)
        }
        Some(target) => (status.into(), say!(words, play.behind, points = gap(target)), target),
        None if live.is_result_open() => {
            let label = String::from(status);
            match Medal::next_after(score) {
                _ if standing.is_assisted() => (label, say!(words, play.no_medal).into(), u64::MAX),
                Some(next) => {
                    let (medal, points) = (medal_name(next, words), gap(next.target()));
                    (label, say!(words, play.to_medal, medal, points), next.target())
                }
                None => (label, medal_name(Medal::Gold, words).into(), 0),
            }
        }
        None => return None,
    };
    let fraction = if score < target { score as f32 / target as f32 } else { 1.0 };
    Some(leaf(Kind::Meter { label, icon: None, text, fraction, strong: score > target }))
}
