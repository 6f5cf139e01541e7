//! The line under the board.

use alloc::{format, string::String};

use tilewise_library::Origin;
use tilewise_library::daily::Medal;
use tilewise_rules::Rules;
use tilewise_words::{grouped, say};

use super::act::Act;
use super::standing::Standing;
use super::{attempt, timer};
use crate::context::Context;
use crate::element::Element;
use crate::medals::medal_name;
use crate::view::Kind;
use crate::widgets::{caption, leaf, warning};

pub(super) fn status(standing: &Standing, cx: &Context) -> Element<Act> {
    let (words, live) = (cx.words, standing.live);
    let moves = words.moves(live.position().moves);
    let time = attempt::goal(standing)
        .unwrap_or_else(|| timer::time(live, standing.settings.timer, words));
    let is_new =
        standing.way_home().is_none() && live.game().last_move() == 0 && !live.board().is_over();
    let status = match (is_new, cx.abilities.keyboard) {
        _ if standing.is_unsaved => {
            return warning(&say!(words, play.not_saved, status = format!("{moves} · {time}")));
        }
        (true, _) if standing.settings.coach_mode => say!(words, play.coach_mode).into(),
        (true, true) => say!(words, play.how_with_keys).into(),
        (true, false) => say!(words, play.how).into(),
        _ => format!("{moves} · {time}"),
    };
    match race(standing, &status).filter(|_| !is_new && !live.board().is_over()) {
        Some(meter) => meter,
        None if live.rules() == Rules::default() || live.meta().origin == Origin::Daily => {
            caption(&status)
        }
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
