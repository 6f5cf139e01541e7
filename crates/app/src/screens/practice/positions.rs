//! The sheet that offers the library.

use alloc::{format, vec, vec::Vec};

use tilewise_words::say;

use super::library::{self, FIRST_ENDGAME};
use crate::context::Context;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::session::Session;
use crate::view::Widget;
use crate::widgets::{caption, item, list, tile_badge};

pub(crate) struct Positions;

impl Screen for Positions {
    type Action = Go;
    const MANNER: Manner = Manner::sheet("positions-sheet");

    fn update(&mut self, go: Go, _: &mut Session, _: &mut Context) -> Option<Go> {
        Some(go)
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let words = cx.words;
        let entry = |(at, (_, goal))| {
            let texts = (say!(words, positions.name, at), say!(words, positions.tip, at));
            item(&format!("position-{at}"), tile_badge(goal, cx.palette), texts, Go::Return(at))
        };
        let mut typical: Vec<Widget> = library::all().enumerate().map(entry).collect();
        let endgames = typical.split_off(FIRST_ENDGAME);
        let group = |at: usize| caption(say!(words, positions.group, at));
        let body = vec![group(0), list(typical), group(1), list(endgames)];
        Layout::sheet(say!(words, positions.title), body)
    }
}
