//! The sheet that leads to everything else.

use alloc::{format, vec};

use tilewise_library::{LiveGame, WayBack};
use tilewise_words::say;

use crate::context::{Context, Medium};
use crate::element::Action;
use crate::handles::Shared;
use crate::route::{AUTOPLAY, Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::view::{Icon, Kind};
use crate::widgets::{caption, icon_badge, item, leaf, list};

pub(super) struct Menu(pub Shared<LiveGame>);

#[derive(Clone)]
pub(super) enum Pick {
    Go(Go),
    Share(Medium),
}

impl Action for Pick {}

impl Screen for Menu {
    type Action = Pick;
    const MANNER: Manner = Manner::sheet("menu-sheet");

    fn update(&mut self, pick: Pick, cx: &mut Context) -> Option<Go> {
        Some(match pick {
            Pick::Go(go) => go,
            Pick::Share(medium) => {
                cx.share_live_game(medium);
                Go::Back
            }
        })
    }

    fn view(&self, cx: &Context) -> Layout<Pick> {
        let live = self.0.borrow();
        let (words, is_open) = (cx.words, !live.board().is_over());
        let open = |route| Pick::Go(Go::Open(route));
        let entries = [
            // These two are here while something else has their place among the tools.
            (
                live.position().moves < live.game().last_move() || !is_open,
                say!(words, titles.new_game),
                Icon::Plus,
                open(Route::NewGame),
            ),
            (
                matches!(live.way_back(), Some(WayBack::Own(_))),
                say!(words, play.coach),
                Icon::Cap,
                open(Route::Learn),
            ),
            (true, say!(words, titles.daily), Icon::Calendar, open(Route::Daily)),
            (cx.keeps_games, say!(words, clubs.title), Icon::Home, open(Route::Clubs)),
            (cx.friends.is_some(), say!(words, titles.friends), Icon::People, open(Route::Friends)),
            (
                true,
                say!(words, titles.history),
                Icon::Clock,
                open(Route::History(Default::default())),
            ),
            (true, say!(words, titles.statistics), Icon::Bars, open(Route::Statistics)),
            (true, say!(words, titles.share), Icon::Share, Pick::Share(Medium::Message)),
            (
                cx.abilities.posters,
                say!(words, titles.poster),
                Icon::Picture,
                Pick::Share(Medium::Poster),
            ),
            (is_open, say!(words, play.autoplay), Icon::Play, Pick::Go(Go::Return(AUTOPLAY))),
            (true, say!(words, titles.settings), Icon::Sliders, open(Route::Settings)),
        ];
        // The badges run up the tiles' colours.
        let entry = |((_, title, icon, pick), tile): ((bool, &str, Icon, Pick), u8)| {
            let id = format!("menu-{}", icon as usize);
            item(&id, icon_badge(icon, tile, cx.palette), (title, ""), pick)
        };
        let mut body =
            vec![list(entries.into_iter().filter(|it| it.0).zip(3..).map(entry).collect())];
        if let Some(address) = cx.brand.privacy.clone() {
            body.push(leaf(Kind::Link { label: say!(words, titles.privacy).into(), address }));
        }
        body.extend(cx.brand.notices.iter().map(|line| caption(line).centered()));
        Layout::sheet(say!(words, titles.menu), body)
    }
}
