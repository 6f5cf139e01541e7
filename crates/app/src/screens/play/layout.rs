//! The play screen's header, tools and game-over panel.

use alloc::{format, vec, vec::Vec};

use super::act::Act;
use super::motion::Motion;
use super::standing::Standing;
use super::{attempt, timer};
use crate::context::Context;
use crate::route::{Go, Retry, Route};
use crate::session::{Session, Start};
use crate::view::{ButtonStyle, Gain, Icon, Kind, TextStyle, Widget};
use crate::widgets::{
    body, button, caption, even_row, heading, icon_button, leaf, row, stat, text, warning,
};
use crate::words::{Words, say};

fn way_back(retry: Retry, words: Words) -> &'static str {
    say!(words, play.back_to, at = retry.source as usize)
}

pub(super) fn header(standing: &Standing, gain: Option<Gain>, cx: &Context) -> Vec<Widget> {
    let (words, (rival, rival_score)) = (standing.words, standing.rival());
    let (label, value) = (say!(words, play.score).into(), format!("{}", standing.score()));
    let name = match standing.retry {
        Some(retry) => button("back-to-study", way_back(retry, words), Go::Back).quiet(),
        None => caption(&standing.name()),
    };
    vec![
        row(vec![
            text(TextStyle::Logo, "Tilewise").growing(),
            leaf(Kind::Stat { label, value, gain }),
            stat(rival, format!("{rival_score}")),
        ]),
        row(vec![
            icon_button("menu", say!(words, titles.menu), Icon::Menu, Go::Open(Route::Menu)),
            name.growing(),
            attempt::again_button("new-game", standing, cx)
                .unwrap_or_else(|| {
                    button("new-game", say!(words, titles.new_game), Go::Open(Route::NewGame))
                })
                .primary(),
        ]),
    ]
}

/// The status, and the way to the player's own game if this is another. A message makes that offer
/// for as long as it stays.
pub(super) fn status_row(standing: &Standing, cx: &Context) -> Widget {
    let is_offered = cx.notices.is_offering(say!(cx.words, reports.bring_back), cx.words);
    let own = standing.session.own_game().map(|id| Go::Play(Start::Stored(id)));
    match standing.retry.map(|_| Go::Home).or(own).filter(|_| !is_offered) {
        Some(go) => {
            let home = button("home", say!(cx.words, play.own_game), go).quiet();
            row(vec![status(standing, false, cx).growing(), home])
        }
        None => even_row(vec![status(standing, true, cx).centered()]),
    }
}

fn status(standing: &Standing, has_room: bool, cx: &Context) -> Widget {
    let (words, session, live) = (cx.words, standing.session, standing.session.live());
    let moves = words.moves(session.position().moves);
    let time = attempt::goal(standing, cx).unwrap_or_else(|| timer::time(session, cx));
    let status = format!("{moves} · {time}");
    let is_new = has_room && live.game().last_move() == 0 && !session.board().is_over();
    match (is_new, cx.abilities.keyboard) {
        _ if session.is_unsaved() => warning(&say!(words, play.not_saved, status)),
        (true, _) if session.assistance().coach_mode => caption(say!(words, play.coach_mode)),
        (true, true) => caption(say!(words, play.how_with_keys)),
        (true, false) => caption(say!(words, play.how)),
        _ if standing.is_assisted() => caption(&say!(words, play.assisted, status)),
        _ => caption(&status),
    }
}

pub(super) fn tools(session: &Session, is_autoplaying: bool, words: Words) -> Widget {
    let (moves, is_open) = (session.position().moves, !session.board().is_over());
    let tool = |id, label, icon, act: Act, is_enabled| {
        icon_button(id, label, icon, act).styled(ButtonStyle::Tool).enabled_if(is_enabled)
    };
    let can_redo = moves < session.live().game().last_move();
    even_row(vec![
        tool("undo", say!(words, play.undo), Icon::Undo, Act::Undo, moves > 0),
        tool("redo", say!(words, play.redo), Icon::Redo, Act::Redo, can_redo),
        tool("hint", say!(words, play.hint), Icon::Hint, Act::Hint, is_open),
        match is_autoplaying {
            true => tool("autoplay", say!(words, play.stop), Icon::Pause, Act::Stop, is_open),
            false => {
                tool("autoplay", say!(words, play.autoplay), Icon::Play, Act::Autoplay, is_open)
            }
        },
    ])
}

pub(super) fn game_over(standing: &Standing, motion: &Motion, cx: &Context) -> Widget {
    let (words, session, honours) = (cx.words, standing.session, standing.honours());
    let (is_ready, has_moves) = (motion.guard_ends(cx).is_none(), session.position().moves > 0);
    let title = say!(words, over.title);
    let mut children =
        vec![text(TextStyle::Title, title).centered(), body(&standing.result()).centered()];
    if !honours.is_empty() {
        children.push(heading(&honours).centered());
    }
    let (live, rules) = (session.live(), session.rules());
    let unbeaten = live.meta.target.filter(|&target| target >= standing.score());
    let (label, again) = match (live.game().seed(), unbeaten) {
        (Some(seed), Some(_)) => {
            (say!(words, over.again), Start::Again { rules, seed, target: unbeaten })
        }
        _ => (say!(words, titles.new_game), Start::New(session.next_rules())),
    };
    let review = Go::Open(Route::Review(session.live().meta.id));
    children.extend([
        even_row(vec![
            attempt::again_button("over-new-game", standing, cx)
                .unwrap_or_else(|| button("over-new-game", label, Go::Play(again)))
                .primary()
                .enabled_if(is_ready),
            button("over-review", say!(words, common.review), review)
                .enabled_if(is_ready && has_moves),
        ]),
        even_row(vec![
            button("over-undo", say!(words, play.undo), Act::Undo)
                .enabled_if(is_ready && has_moves),
            button("over-share", say!(words, common.share), Act::Share).enabled_if(is_ready),
        ]),
    ]);
    Widget::new(Kind::Panel { label: title.into(), opacity: motion.panel_opacity(cx) }, children)
}
