//! For a browser that deletes saves: the way to its home screen or to a tab of the game's own, which
//! start empty.

use alloc::vec;

use tilewise_library::backup::Form;
use tilewise_words::say;

use crate::context::Context;
use crate::element::Action;
use crate::handles::Shared;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::transfers::Transfers;
use crate::view::Kind;
use crate::widgets::{body, button, caption, card, heading, leaf};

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
        let (is_framed, has_home_screen) =
            (cx.abilities.is_in_foreign_frame, cx.abilities.has_home_screen);
        let mut layout = Layout::page(words, say!(words, keep_safe.title));
        let copy = button("copy-backup", say!(words, transfer.copy), CopyBackup).primary();
        if !is_framed && !has_home_screen {
            layout.body = vec![body(say!(words, keep_safe.why, at = 2)), copy];
            return layout;
        }
        let phrases = if is_framed { [0, 3, 4] } else { [0, 1, 2] };
        let mut steps = phrases.map(|at| {
            vec![heading(say!(words, keep_safe.step, at)), body(say!(words, keep_safe.how, at))]
        });
        steps[0].push(copy);
        steps[1].extend(is_framed.then(|| {
            leaf(Kind::Link {
                label: say!(words, keep_safe.open).into(),
                address: cx.address.clone(),
            })
        }));
        layout.body = vec![body(say!(words, keep_safe.why, at = is_framed.into()))];
        layout.body.extend(steps.map(card));
        layout.body.push(caption(say!(words, keep_safe.otherwise)));
        layout
    }
}
