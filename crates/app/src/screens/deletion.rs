//! The sheet that asks before games or best scores are deleted.

use alloc::vec;

use tilewise_rules::{Rules, Size};
use tilewise_words::say;

use crate::context::Context;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::session::{Deletion, Session};
use crate::view::{Action, ButtonStyle};
use crate::widgets::{body, button, even_row};

pub(super) struct Confirm(pub Deletion);

#[derive(Clone)]
pub(super) struct Delete;

impl Action for Delete {}

impl Screen for Confirm {
    type Action = Delete;
    const MANNER: Manner = Manner::sheet("delete-sheet");

    fn update(&mut self, _: Delete, session: &mut Session, cx: &mut Context) -> Option<Go> {
        let games = cx.words.games(session.delete(self.0));
        match self.0 {
            Deletion::Bests(..) => cx.tell(say!(cx.words, deletion.reset_done), None),
            _ => cx.tell(&say!(cx.words, deletion.done, games), None),
        }
        Some(Go::Back)
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let words = cx.words;
        let title = match self.0 {
            Deletion::One(_) => say!(words, deletion.one).into(),
            Deletion::Oldest(count) => say!(words, deletion.oldest, games = words.games(count)),
            Deletion::Bests(size, odds) => {
                say!(
                    words,
                    deletion.bests,
                    rules = words.rules(Rules { size: Size::ALL[size], odds })
                )
            }
        };
        let at = usize::from(matches!(self.0, Deletion::Bests(..)));
        let buttons = vec![
            button("keep", say!(words, common.cancel), Go::Back),
            button("confirm-delete", say!(words, deletion.confirm, at), Delete)
                .styled(ButtonStyle::Danger),
        ];
        Layout::sheet(&title, vec![body(say!(words, deletion.warning, at)), even_row(buttons)])
    }
}
