//! The picture of what was shared, where the system has no share sheet to take it.

use alloc::vec;

use tilewise_words::say;

use crate::Effect;
use crate::context::Context;
use crate::element::Action;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::view::Drawing;
use crate::widgets::{body, button, caption, picture};

pub(super) struct Shared {
    pub card: Drawing,
    pub is_copied: bool,
}

#[derive(Clone)]
pub(super) struct Save;

impl Action for Save {}

impl Screen for Shared {
    type Action = Save;
    const MANNER: Manner = Manner::sheet("shared-sheet");

    fn update(&mut self, _: Save, cx: &mut Context) -> Option<Go> {
        cx.ask(Effect::SavePicture(self.card.clone()));
        None
    }

    fn view(&self, cx: &Context) -> Layout<Save> {
        let words = cx.words;
        let mut children = vec![
            picture("card", say!(words, shared.picture), self.card.clone()),
            match cx.abilities.save_files {
                true => button("save-picture", say!(words, shared.save), Save).primary(),
                false => caption(say!(words, shared.screenshot)),
            },
        ];
        if self.is_copied {
            children.insert(0, body(say!(words, shared.copied)));
        }
        Layout::sheet(say!(words, common.share), children)
    }
}
