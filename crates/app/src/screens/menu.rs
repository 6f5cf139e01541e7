//! The sheet that leads to everything else.

use alloc::{format, vec::Vec};

use tilewise_words::say;

use crate::context::{Context, Medium};
use crate::element::{Action, Element};
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::view::Icon;
use crate::widgets::{caption, icon_badge, item, list};

pub(super) struct Menu;

#[derive(Clone)]
pub(super) enum Pick {
    Open(Route),
    Share(Medium),
}

impl Action for Pick {}

impl Screen for Menu {
    type Action = Pick;
    const MANNER: Manner = Manner::sheet("menu-sheet");

    fn update(&mut self, pick: Pick, cx: &mut Context) -> Option<Go> {
        Some(match pick {
            Pick::Open(route) => Go::Open(route),
            Pick::Share(medium) => {
                cx.share_live_game(medium);
                Go::Back
            }
        })
    }

    fn view(&self, cx: &Context) -> Layout<Pick> {
        let words = cx.words;
        let open = Pick::Open;
        let (daily, coach) = (say!(words, titles.daily), say!(words, titles.learn));
        // Things to play, then the player's own games, then the rest.
        let groups = [
            [
                (daily, Icon::Calendar, 8, open(Route::Daily)),
                (coach, Icon::Cap, 4, open(Route::Learn)),
                (say!(words, common.practice), Icon::Grid, 5, open(Route::Practice(None))),
            ],
            [
                (
                    say!(words, titles.history),
                    Icon::Clock,
                    10,
                    open(Route::History(Default::default())),
                ),
                (say!(words, titles.statistics), Icon::Bars, 11, open(Route::Statistics)),
                (say!(words, titles.share), Icon::Share, 12, Pick::Share(Medium::Message)),
            ],
            [
                (say!(words, titles.settings), Icon::Sliders, 1, open(Route::Settings)),
                (say!(words, titles.transfer), Icon::Box, 1, open(Route::Transfer)),
                (say!(words, titles.help), Icon::Question, 1, open(Route::Help)),
            ],
        ];
        let entry = |(title, icon, tile, pick): (&str, Icon, u8, Pick)| {
            let id = format!("menu-{}", icon as usize);
            item(&id, icon_badge(icon, tile, cx.palette), (title, ""), pick)
        };
        let group = |entries: [_; 3]| list(entries.into_iter().map(entry).collect());
        let mut body: Vec<Element<Pick>> = groups.into_iter().map(group).collect();
        if cx.friends.is_some() {
            let friends = (say!(words, titles.friends), Icon::People, 9, open(Route::Friends));
            body[0].push(entry(friends));
        }
        if cx.abilities.posters {
            let poster =
                (say!(words, titles.poster), Icon::Picture, 14, Pick::Share(Medium::Poster));
            body[1].push(entry(poster));
        }
        body.extend(cx.brand.notices.iter().map(|line| caption(line).centered()));
        Layout::sheet(say!(words, titles.menu), body)
    }
}
