//! The sheet that shows a text which the clipboard would not take.

use alloc::vec;

use tilewise_words::say;

use crate::Effect;
use crate::context::Context;
use crate::element::{Action, Binding};
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{button, field};

pub(super) struct CopyByHand;

/// Some browsers let a page copy only at the very moment of a tap, which a backup may have missed.
#[derive(Clone)]
pub(super) struct CopyAgain;

impl Action for CopyAgain {}

impl Screen for CopyByHand {
    type Action = CopyAgain;
    const MANNER: Manner = Manner::sheet("copy");

    fn update(&mut self, _: CopyAgain, cx: &mut Context) -> Option<Go> {
        cx.ask(Effect::Copy(cx.copied.clone()));
        Some(Go::Back)
    }

    fn view(&self, cx: &Context) -> Layout<CopyAgain> {
        let label = say!(cx.words, sharing.copy_by_hand);
        let text = field("copied", label, &cx.copied, "", Binding::Press(Go::Back.into()));
        let mut body =
            vec![text, button("copy-again", say!(cx.words, sharing.copy_again), CopyAgain)];
        if cx.card.is_some() {
            let open = Go::Open(Route::Shared(false));
            body.push(button("picture", say!(cx.words, sharing.picture), open));
        }
        Layout::sheet(say!(cx.words, sharing.copy), body)
    }
}
