//! The sheet that says, beforehand, that help marks the game as assisted. It returns if told to go on.

use alloc::vec;

use tilewise_library::{LiveGame, Preferences};
use tilewise_words::say;

use crate::context::Context;
use crate::element::Action;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{body, button, even_row};

pub(super) struct Assist {
    preferences: Preferences,
    costs_a_medal: bool,
}

impl Assist {
    pub(super) fn new(preferences: Preferences, live: &LiveGame) -> Self {
        Self { preferences, costs_a_medal: live.is_result_open() }
    }
}

#[derive(Clone)]
pub(super) struct Always;

impl Action for Always {}

impl Screen for Assist {
    type Action = Always;
    const MANNER: Manner = Manner::sheet("assist-sheet");

    fn update(&mut self, _: Always, _: &mut Context) -> Option<Go> {
        self.preferences.change(|settings| settings.accepts_help = true);
        Some(Go::Return(0))
    }

    fn view(&self, cx: &Context) -> Layout<Always> {
        let words = cx.words;
        let mut children = vec![
            body(say!(words, assist.why)),
            even_row(vec![
                button("assist-cancel", say!(words, common.cancel), Go::Back),
                button("assist-once", say!(words, assist.once), Go::Return(0)).primary(),
            ]),
            button("assist-always", say!(words, assist.always), Always).quiet(),
        ];
        if self.costs_a_medal {
            children.insert(1, body(say!(words, assist.no_medal)));
        }
        Layout::sheet(say!(words, assist.title), children)
    }
}
