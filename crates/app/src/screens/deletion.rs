//! The sheet that asks before games are deleted.

use alloc::vec;

use crate::context::Context;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::session::{Deletion, Session};
use crate::view::{Action, ButtonStyle};
use crate::widgets::{body, button, even_row};
use crate::words::say;

pub(super) struct Confirm(pub Deletion);

#[derive(Clone)]
pub(super) struct Delete;

impl Action for Delete {}

impl Screen for Confirm {
    type Action = Delete;
    const MANNER: Manner = Manner::sheet("delete-sheet");

    fn update(&mut self, _: Delete, session: &mut Session, cx: &mut Context) -> Option<Go> {
        let games = cx.words.games(session.delete(self.0));
        cx.tell(&say!(cx.words, deletion.done, games), None);
        Some(Go::Back)
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let words = cx.words;
        let title = match self.0 {
            Deletion::One(_) => say!(words, deletion.one).into(),
            Deletion::Oldest(count) => say!(words, deletion.oldest, games = words.games(count)),
        };
        let buttons = vec![
            button("keep", say!(words, common.cancel), Go::Back),
            button("confirm-delete", say!(words, terms.delete), Delete).styled(ButtonStyle::Danger),
        ];
        Layout::sheet(&title, vec![body(say!(words, deletion.warning)), even_row(buttons)])
    }
}
