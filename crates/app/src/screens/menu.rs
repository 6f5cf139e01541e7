//! The sheet that leads to everything else.

use alloc::{format, vec, vec::Vec};

use crate::context::Context;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::session::Session;
use crate::sharing::share_game;
use crate::view::{Action, Widget};
use crate::widgets::{item, list};
use crate::words::say;

pub(super) struct Menu;

#[derive(Clone)]
pub(super) enum Pick {
    Open(Route),
    Share,
}

impl Action for Pick {}

impl Screen for Menu {
    type Action = Pick;
    const MANNER: Manner = Manner::sheet("menu-sheet");

    fn update(&mut self, pick: Pick, session: &mut Session, cx: &mut Context) -> Option<Go> {
        Some(match pick {
            Pick::Open(route) => Go::Open(route),
            Pick::Share => {
                share_game(session.live().meta.id, session, cx);
                Go::Back
            }
        })
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let words = cx.words;
        let entries = [
            (say!(words, titles.coach), Pick::Open(Route::Coach)),
            (say!(words, titles.daily), Pick::Open(Route::Daily)),
            (say!(words, titles.history), Pick::Open(Route::History)),
            (say!(words, titles.statistics), Pick::Open(Route::Statistics)),
            (say!(words, common.practice), Pick::Open(Route::Practice(None))),
            (say!(words, titles.share), Pick::Share),
            (say!(words, titles.transfer), Pick::Open(Route::Transfer)),
            (say!(words, titles.settings), Pick::Open(Route::Settings)),
            (say!(words, titles.help), Pick::Open(Route::Help)),
        ];
        let entry =
            |(index, (title, pick))| item(&format!("menu-{index}"), None, (title, ""), pick);
        let items: Vec<Widget> = entries.into_iter().enumerate().map(entry).collect();
        Layout::sheet(say!(words, titles.menu), vec![list(items)])
    }
}
