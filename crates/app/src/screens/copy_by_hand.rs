//! The sheet that shows a text which the clipboard would not take.

use alloc::vec;

use tilewise_words::say;

use crate::context::Context;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::session::Session;
use crate::view::Binding;
use crate::widgets::{button, field};

pub(super) struct CopyByHand;

impl Screen for CopyByHand {
    type Action = Go;
    const MANNER: Manner = Manner::sheet("copy");

    fn update(&mut self, go: Go, _: &mut Session, _: &mut Context) -> Option<Go> {
        Some(go)
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let label = say!(cx.words, sharing.copy_by_hand);
        let text = field("copied", label, &cx.copied, "", Binding::press(Go::Back));
        let mut body = vec![text];
        if cx.card.is_some() {
            let open = Go::Open(Route::Shared { is_copied: false });
            body.push(button("picture", say!(cx.words, sharing.picture), open));
        }
        Layout::sheet(say!(cx.words, sharing.copy), body)
    }
}
