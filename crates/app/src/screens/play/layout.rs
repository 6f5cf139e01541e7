//! The play screen's header and tools.

use alloc::{format, vec, vec::Vec};

use tilewise_library::{LiveGame, Origin, Start};
use tilewise_words::{Words, say};

use super::act::Act;
use super::attempt;
use super::standing::Standing;
use crate::context::Context;
use crate::element::Element;
use crate::route::{Go, Route};
use crate::view::{ButtonStyle, Gain, Icon, Kind};
use crate::widgets::{button, caption, even_row, icon_button, leaf, logo, row, stat};

/// `way_home` takes the place of the button for a new game.
pub(super) fn header(
    standing: &Standing,
    gain: Option<Gain>,
    has_result_today: bool,
    way_home: Option<(&str, Go)>,
    cx: &Context,
) -> Vec<Element<Act>> {
    let (words, live) = (standing.words, standing.live);
    let (label, value) = (say!(words, play.score).into(), format!("{}", standing.score()));
    let (rival, rival_score) = standing.rival();
    let is_loud = standing.settings.sound;
    let sound = (say!(words, play.sound, at = is_loud.into()), [Icon::Muted, Icon::Sound]);
    // A finished game has nothing to lose, so the next one starts without a question.
    let new_game = match live.board().is_over() {
        true => Go::Play(Start::New(live.next_rules())),
        false => Go::Open(Route::NewGame),
    };
    let (label_of_new, new_game) =
        attempt::again(standing, cx).unwrap_or((say!(words, titles.new_game), new_game));
    let mut buttons = vec![
        icon_button("menu", say!(words, titles.menu), Icon::Menu, Go::Open(Route::Menu)),
        icon_button("sound", sound.0, sound.1[usize::from(is_loud)], Act::ToggleSound),
        occasion(standing, has_result_today).growing(),
        match way_home {
            Some((label, go)) => icon_button("home", label, Icon::Close, go),
            None => button("new-game", label_of_new, new_game).primary(),
        },
    ];
    // The way back from a retry needs the width on a small phone.
    if standing.retry.is_some() {
        buttons.remove(1);
    }
    vec![
        row(vec![
            logo(words).growing(),
            leaf(Kind::Stat { label, value, gain }),
            stat(rival, format!("{rival_score}")),
        ]),
        row(buttons),
    ]
}

/// What kind of game this is. An ordinary one needs no saying, and leaves the place to the daily.
fn occasion(standing: &Standing, has_result_today: bool) -> Element<Act> {
    let (words, meta) = (standing.words, standing.live.meta());
    let (name, daily) = (standing.name(), Go::Open(Route::Daily));
    match (standing.retry, meta.origin, meta.target) {
        (Some(retry), ..) => {
            let label = say!(words, play.back_to, at = retry.source as usize);
            button("back-to-study", label, Go::Back).quiet()
        }
        (_, Origin::Played | Origin::Daily, None) => {
            let icon = if has_result_today { Icon::Check } else { Icon::Calendar };
            icon_button("daily", say!(words, play.to_daily), icon, daily).styled(ButtonStyle::Plain)
        }
        _ => caption(&name).centered(),
    }
}

pub(super) fn tools(live: &LiveGame, is_autoplaying: bool, words: Words) -> Element<Act> {
    let (moves, is_open) = (live.position().moves, !live.board().is_over());
    let tool = |id, label, icon, act: Act, is_enabled| {
        icon_button(id, label, icon, act).styled(ButtonStyle::Tool).enabled_if(is_enabled)
    };
    let can_redo = moves < live.game().last_move();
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
