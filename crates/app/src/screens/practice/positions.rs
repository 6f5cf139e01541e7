//! The sheet that offers the library.

use alloc::{format, vec, vec::Vec};

use tilewise_words::say;

use super::library::{self, FIRST_ENDGAME};
use crate::context::Context;
use crate::element::{Element, NoAction};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{caption, item, list, tile_badge};

pub(crate) struct Positions;

impl Screen for Positions {
    type Action = NoAction;
    const MANNER: Manner = Manner::sheet("positions-sheet");

    fn update(&mut self, action: NoAction, _: &mut Context) -> Option<Go> {
        match action {}
    }

    fn view(&self, cx: &Context) -> Layout<NoAction> {
        let words = cx.words;
        let entry = |(at, (_, goal))| {
            let texts = (say!(words, positions.name, at), say!(words, positions.tip, at));
            item(&format!("position-{at}"), tile_badge(goal, cx.palette), texts, Go::Return(at))
        };
        let mut typical: Vec<Element<NoAction>> = library::all().enumerate().map(entry).collect();
        let endgames = typical.split_off(FIRST_ENDGAME);
        let group = |at: usize| caption(say!(words, positions.group, at));
        let body = vec![group(0), list(typical), group(1), list(endgames)];
        Layout::sheet(say!(words, positions.title), body)
    }
}
