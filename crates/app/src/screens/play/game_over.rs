//! The panel that takes the tools' place at the end, and leaves the board in full view.

use alloc::vec;

use tilewise_library::Start;
use tilewise_words::say;

use super::act::Act;
use super::motion::Motion;
use super::standing::Standing;
use super::{attempt, status};
use crate::context::Context;
use crate::element::Element;
use crate::route::{Go, Route};
use crate::view::{Icon, Kind};
use crate::widgets::{button, caption, heading, icon_button, row};

pub(super) fn panel(standing: &Standing, motion: &Motion, cx: &Context) -> Element<Act> {
    let (words, live) = (cx.words, standing.live);
    let honours = attempt::verdict(standing, cx).unwrap_or_else(|| standing.honours());
    let is_ready = motion.guard_ends(cx).is_none();
    let can_look_back = is_ready && live.position().moves > 0;
    let (live, rules, title) = (live, live.rules(), say!(words, over.title));
    let unbeaten = live.meta().target.filter(|&target| target >= standing.score());
    let (label, again) = match (live.game().seed(), unbeaten) {
        (Some(seed), Some(_)) => {
            (say!(words, over.again), Start::Again { rules, seed, target: unbeaten })
        }
        _ => (say!(words, titles.new_game), Start::New(live.next_rules())),
    };
    let (label, again) = attempt::again(standing, cx).unwrap_or((label, Go::Play(again)));
    let (review, close) = (Go::Open(Route::review(live.id())), say!(words, common.close));
    let beside_title = match status::way_home(standing, cx) {
        Some((label, go)) => button("home", label, go).quiet().enabled_if(is_ready),
        None => caption(&standing.result()),
    };
    let mut children = vec![
        row(vec![
            heading(title),
            beside_title.growing(),
            icon_button("over-close", close, Icon::Close, Act::Panel(false)).enabled_if(is_ready),
        ]),
        row(vec![
            button("over-new-game", label, again).primary().enabled_if(is_ready).growing(),
            button("over-review", say!(words, common.review), review)
                .enabled_if(can_look_back)
                .growing(),
            icon_button("over-undo", say!(words, play.undo), Icon::Undo, Act::Undo)
                .enabled_if(can_look_back),
            icon_button("over-share", say!(words, common.share), Icon::Share, Act::Share)
                .enabled_if(is_ready),
        ]),
    ];
    if !honours.is_empty() {
        children.insert(1, heading(&honours));
    }
    Element::new(Kind::Panel { label: title.into(), opacity: motion.panel_opacity(cx) }, children)
}
