//! The line under the board.

use alloc::{format, string::String, vec};

use tilewise_rules::Rules;

use super::act::Act;
use super::standing::Standing;
use super::{attempt, timer};
use crate::context::Context;
use crate::medals::{Medal, RESULT_MOVES};
use crate::route::Go;
use crate::saves::Origin;
use crate::session::Start;
use crate::view::{Kind, Widget};
use crate::widgets::{button, caption, even_row, leaf, row, warning};
use crate::words::{grouped, say};

/// The status, and the way to the player's own game if this is another. A message makes that offer
/// for as long as it stays.
pub(super) fn status_row(standing: &Standing, cx: &Context) -> Widget {
    let (words, session) = (cx.words, standing.session);
    let is_offered = cx.notices.is_offering(say!(words, reports.bring_back), words);
    let own = session.own_game().map(|id| Go::Play(Start::Stored(id)));
    let way = match standing.retry.map(|_| Go::Home).or(own).filter(|_| !is_offered) {
        _ if session.board().is_over() => {
            button("result", say!(words, over.title), Act::Panel(true))
        }
        Some(go) => button("home", say!(words, play.own_game), go),
        None => return even_row(vec![status(standing, true, cx).centered()]),
    };
    row(vec![status(standing, false, cx).growing(), way.quiet()])
}

fn status(standing: &Standing, has_room: bool, cx: &Context) -> Widget {
    let (words, session, live) = (cx.words, standing.session, standing.session.live());
    let moves = words.moves(session.position().moves);
    let time = attempt::goal(standing, cx).unwrap_or_else(|| timer::time(session, cx));
    let is_new = has_room && live.game().last_move() == 0;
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
    match race(standing, &status).filter(|_| !is_new) {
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
                    let (medal, points) = (words.medal(next), gap(next.target()));
                    (left, say!(words, play.to_medal, medal, points), next.target())
                }
                None => (left, words.medal(Medal::Gold).into(), 0),
            }
        }
        None => return None,
    };
    let fraction = if score < target { score as f32 / target as f32 } else { 1.0 };
    Some(leaf(Kind::Meter { label, icon: None, text, fraction, strong: score > target }))
}
