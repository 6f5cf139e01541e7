//! For a browser that deletes a site's saves after a week unused: the way to the home screen, which
//! is spared but starts empty.

use alloc::vec;

use tilewise_library::backup::Form;
use tilewise_words::say;

use crate::context::Context;
use crate::element::Action;
use crate::handles::Shared;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::transfers::Transfers;
use crate::widgets::{body, button, caption, card, heading};

pub(super) struct KeepSafe(pub Shared<Transfers>);

#[derive(Clone)]
pub(super) struct CopyBackup;

impl Action for CopyBackup {}

impl Screen for KeepSafe {
    type Action = CopyBackup;
    const MANNER: Manner = Manner::page("keep-safe");

    fn update(&mut self, _: CopyBackup, _: &mut Context) -> Option<Go> {
        self.0.borrow_mut().begin_export(Form::Text);
        None
    }

    fn view(&self, cx: &Context) -> Layout<CopyBackup> {
        let words = cx.words;
        let mut steps = [0, 1, 2].map(|at| {
            vec![heading(say!(words, keep_safe.step, at)), body(say!(words, keep_safe.how, at))]
        });
        steps[0].push(button("copy-backup", say!(words, transfer.copy), CopyBackup).primary());
        let mut layout = Layout::page(words, say!(words, keep_safe.title));
        layout.body = vec![body(say!(words, keep_safe.why))];
        layout.body.extend(steps.map(card));
        layout.body.push(caption(say!(words, keep_safe.otherwise)));
        layout
    }
}
