//! The sheet that asks before a game or best scores are deleted.

use alloc::vec;

use tilewise_library::{LiveGame, Summary};
use tilewise_rules::Rules;
use tilewise_words::say;

use crate::context::Context;
use crate::element::Action;
use crate::handles::Shared;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::view::ButtonStyle;
use crate::widgets::{body, button, even_row};

pub(super) struct Confirm {
    live: Shared<LiveGame>,
    doomed: Doomed,
}

enum Doomed {
    Game(Summary),
    Bests(Rules),
}

#[derive(Clone)]
pub(super) struct Delete;

impl Action for Delete {}

impl Confirm {
    pub(super) fn of_game(live: Shared<LiveGame>, game: Summary) -> Self {
        Self { live, doomed: Doomed::Game(game) }
    }

    pub(super) fn of_bests(live: Shared<LiveGame>, rules: Rules) -> Self {
        Self { live, doomed: Doomed::Bests(rules) }
    }

    /// Which of two phrases it takes.
    fn at(&self) -> usize {
        usize::from(matches!(self.doomed, Doomed::Bests(_)))
    }
}

impl Screen for Confirm {
    type Action = Delete;
    const MANNER: Manner = Manner::sheet("delete-sheet");

    fn update(&mut self, _: Delete, cx: &mut Context) -> Option<Go> {
        match &self.doomed {
            Doomed::Game(game) => self.live.borrow_mut().delete(game),
            Doomed::Bests(rules) => self.live.borrow_mut().reset_bests(*rules),
        }
        cx.tell(say!(cx.words, deletion.done, at = self.at()), None);
        Some(Go::Back)
    }

    fn view(&self, cx: &Context) -> Layout<Delete> {
        let (words, at) = (cx.words, self.at());
        let title = match self.doomed {
            Doomed::Game(_) => say!(words, deletion.one).into(),
            Doomed::Bests(rules) => say!(words, deletion.bests, rules = words.rules(rules)),
        };
        let buttons = vec![
            button("keep", say!(words, common.cancel), Go::Back),
            button("confirm-delete", say!(words, deletion.confirm, at), Delete)
                .styled(ButtonStyle::Danger),
        ];
        Layout::sheet(&title, vec![body(say!(words, deletion.warning, at)), even_row(buttons)])
    }
}
