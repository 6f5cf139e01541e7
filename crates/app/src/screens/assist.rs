//! The sheet that says, beforehand, that help marks the game as assisted. It returns if told to go on.

use alloc::vec;

use tilewise_words::say;

use crate::context::Context;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::session::Session;
use crate::view::Action;
use crate::widgets::{body, button, even_row};

pub(super) struct Assist;

#[derive(Clone)]
pub(super) struct Always;

impl Action for Always {}

impl Screen for Assist {
    type Action = Always;
    const MANNER: Manner = Manner::sheet("assist-sheet");

    fn update(&mut self, _: Always, session: &mut Session, _: &mut Context) -> Option<Go> {
        session.change_assistance(|assistance| assistance.is_understood = true);
        Some(Go::Return(0))
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        let words = cx.words;
        let mut children = vec![
            body(say!(words, assist.why)),
            even_row(vec![
                button("assist-cancel", say!(words, common.cancel), Go::Back),
                button("assist-once", say!(words, assist.once), Go::Return(0)).primary(),
            ]),
            button("assist-always", say!(words, assist.always), Always).quiet(),
        ];
        if session.is_result_open() {
            children.insert(1, body(say!(words, assist.no_medal)));
        }
        Layout::sheet(say!(words, assist.title), children)
    }
}
