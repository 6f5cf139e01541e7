//! The play screen's header and tools. With the result card's, they come to six controls at most.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_words::{Words, say};

use super::act::Act;
use super::attempt;
use super::standing::Standing;
use crate::element::{Command, Element};
use crate::route::{Go, Retry, Route};
use crate::view::{ButtonStyle, Gain, Icon, Kind, StatStyle, TextStyle};
use crate::widgets::{button, caption, icon_button, leaf, logo, panel, row, text};

/// `way_back` is for when nothing else on the screen has a place for it.
pub(super) fn header(
    standing: &Standing,
    gain: Option<Gain>,
    way_back: Option<(&str, Go)>,
) -> Vec<Element<Act>> {
    let words = standing.words;
    let mut first =
        vec![icon_button("menu", say!(words, titles.menu), Icon::Menu, Go::Open(Route::Menu))];
    first.extend(way_back.map(|(label, go)| icon_button("home", label, Icon::Home, go)));
    let title =
        if standing.is_ordinary() { logo(words) } else { text(TextStyle::Logo, &standing.title()) };
    first.push(title.growing());
    let stat = |(label, value): (&str, u64), badge: &str, style, gain| {
        let (label, value, badge) = (label.into(), format!("{value}"), String::from(badge));
        leaf(Kind::Stat { label, value, badge, style, gain })
    };
    let badge = if standing.is_assisted() { say!(words, play.assisted) } else { "" };
    let score = stat((say!(words, play.score), standing.score()), badge, StatStyle::Lead, gain);
    let best = stat(standing.rival(), "", StatStyle::Trailing, None);
    vec![row(first), row(vec![score.growing(), best])]
}

pub(super) fn tool(
    id: &str,
    label: &str,
    icon: Icon,
    action: impl Into<Command<Act>>,
) -> Element<Act> {
    icon_button(id, label, icon, action).styled(ButtonStyle::Tool)
}

pub(super) fn coach(words: Words) -> Element<Act> {
    icon_button("coach", say!(words, play.coach), Icon::Cap, Go::Open(Route::Learn))
}

pub(super) fn back_to_source(retry: Retry, words: Words) -> Element<Act> {
    let label = say!(words, play.back_to, at = retry.source as usize);
    icon_button("back-to-study", label, Icon::Left, Go::Back)
}

/// For the first moves of a new game, in case it was begun by accident.
pub(super) fn bring_back(standing: &Standing) -> Option<Element<Act>> {
    let (kept, label) =
        (say!(standing.words, reports.kept), say!(standing.words, reports.bring_back));
    let offer = button("home", label, standing.way_to_replaced()?).quiet();
    Some(panel(label, vec![row(vec![caption(kept).growing(), offer])]))
}

/// What applies only at times takes another's place, so that no tool moves under the finger.
pub(super) fn tools(
    standing: &Standing,
    is_autoplaying: bool,
    can_take_back: bool,
) -> Element<Act> {
    let (words, live) = (standing.words, standing.live);
    let mut tools = Vec::new();
    if !standing.settings.hides_hint {
        tools.push(tool("hint", say!(words, play.hint), Icon::Hint, Act::Hint));
    }
    if !standing.settings.hides_undo {
        let undo = tool("undo", say!(words, play.undo), Icon::Undo, Act::Undo);
        tools.push(undo.enabled_if(live.position().moves > 0));
    }
    tools.push(match attempt::again(standing) {
        _ if is_autoplaying => tool("stop", say!(words, play.stop), Icon::Pause, Act::Stop),
        _ if live.position().moves < live.game().last_move() => {
            tool("redo", say!(words, play.redo), Icon::Redo, Act::Redo)
        }
        Some((label, again)) => tool("new-game", label, Icon::Again, again),
        None => {
            tool("new-game", say!(words, titles.new_game), Icon::Plus, Go::Open(Route::NewGame))
        }
    });
    let main = match (standing.retry, standing.way_home()) {
        _ if can_take_back => {
            icon_button("take-back", say!(words, play.take_back), Icon::Undo, Act::TakeBack)
        }
        (Some(retry), _) => back_to_source(retry, words),
        (None, Some(go)) => icon_button("home", say!(words, play.own_game), Icon::Home, go),
        (None, None) => coach(words),
    };
    tools.push(main.styled(ButtonStyle::MainTool).growing());
    row(tools)
}
