//! The backup in parts that each fit a chat message.

use alloc::{string::String, vec, vec::Vec};

use tilewise_words::say;

use crate::context::Context;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::session::Session;
use crate::sharing;
use crate::view::Action;
use crate::widgets::{body, button, even_row, meter};

const PART_LENGTH: usize = 4000;

pub(super) struct BackupParts {
    parts: Vec<String>,
    copied: usize,
}

/// The part at this place.
#[derive(Clone)]
pub(super) struct CopyPart(usize);

impl Action for CopyPart {}

impl BackupParts {
    pub(super) fn new(session: &mut Session) -> Self {
        Self { parts: session.backup_parts(PART_LENGTH), copied: 0 }
    }
}

impl Screen for BackupParts {
    type Action = CopyPart;
    const MANNER: Manner = Manner::page("backup-parts");

    fn update(&mut self, part: CopyPart, _: &mut Session, cx: &mut Context) -> Option<Go> {
        sharing::copy(self.parts.get(part.0)?.clone(), cx);
        self.copied = part.0 + 1;
        None
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let (words, copied, total) = (cx.words, self.copied, self.parts.len());
        let done = say!(words, parts.done, copied, total);
        let next = say!(words, parts.copy, number = total.min(copied + 1));
        let again = CopyPart(copied.saturating_sub(1));
        let body = vec![
            body(say!(words, parts.how)),
            meter(say!(words, parts.copied), done, copied as f32 / total as f32),
            even_row(vec![
                button("copy-again", say!(words, parts.again), again).enabled_if(copied > 0),
                button("copy-next", &next, CopyPart(copied)).primary().enabled_if(copied < total),
            ]),
        ];
        Layout { body, ..Layout::page(words, say!(words, parts.title)) }
    }
}
