//! In and out: importing replays, backing up and restoring.

use alloc::{string::String, vec};

use tilewise_library::backup::{Export, Form, MESSAGE_LENGTH};
use tilewise_library::{Library, Wait};
use tilewise_words::{Words, grouped, say};

use crate::context::Context;
use crate::element::{Action, Binding, Element};
use crate::handles::Shared;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::transfers::{Receipt, Transfers};
use crate::widgets::{body, button, caption, card, even_row, field, heading, progress, warning};
use crate::{Effect, sharing};

/// A longer text is opened at once, since a field would be slow to hold it.
const LONGEST_TYPED: usize = 16 << 20;

pub(super) struct Transfer {
    library: Library,
    transfers: Shared<Transfers>,
    text: String,
    /// Made ahead, since some browsers let a page copy only at the very moment of a tap.
    message: Option<Message>,
}

struct Message {
    text: String,
    games: usize,
    of: usize,
}

#[derive(Clone)]
pub(super) enum Act {
    PickFile,
    ReadClipboard,
    Type(String),
    ImportText,
    Export(Form),
}

impl Action for Act {}

impl Transfer {
    pub(super) fn new(library: Library, transfers: Shared<Transfers>) -> Self {
        Self { library, transfers, text: String::new(), message: None }
    }

    fn write_message(&self) -> Wait<Message> {
        let mut export = Export::new(Form::Message, &self.library)?;
        let text = export.next_part(&self.library)?;
        Ok(Message {
            text,
            games: export.games_written,
            of: export.games_written + export.games_left_out,
        })
    }

    fn import_card(&self, cx: &Context) -> Element<Act> {
        let (words, transfers) = (cx.words, self.transfers.borrow());
        let mut sources =
            vec![button("read-clipboard", say!(words, transfer.paste), Act::ReadClipboard)];
        if cx.abilities.pick_files {
            sources.insert(
                0,
                button("pick-file", say!(words, transfer.pick), Act::PickFile).primary(),
            );
        }
        let mut children = vec![
            heading(say!(words, transfer.import_title)),
            body(say!(words, transfer.import_how)),
            even_row(sources),
        ];
        let receipt = |Receipt { text, is_bad }: &Receipt| {
            if *is_bad { warning(text) } else { heading(text) }
        };
        children.extend(transfers.receipts.iter().map(receipt));
        children.extend(
            transfers.restore_percent().map(|it| progress(say!(words, transfer.restoring), it)),
        );
        let typing = Binding::Edit(Act::Type, Act::ImportText);
        children.extend([
            field("pasted", say!(words, transfer.field), &self.text, "4x4-1_…", typing),
            button("import-text", say!(words, transfer.import), Act::ImportText)
                .enabled_if(!self.text.is_empty()),
        ]);
        card(children)
    }

    fn backup_card(&self, cx: &Context) -> Element<Act> {
        let (words, percent) = (cx.words, self.transfers.borrow().export_percent());
        let export =
            |id, label, form| button(id, label, Act::Export(form)).enabled_if(percent.is_none());
        let mut buttons = vec![export("copy-backup", say!(words, transfer.copy), Form::Text)];
        if cx.abilities.save_files {
            buttons
                .insert(0, export("save-backup", say!(words, transfer.save), Form::File).primary());
        }
        let (title, why) = (say!(words, transfer.backup_title), say!(words, transfer.backup_why));
        let mut children = vec![heading(title), body(why), even_row(buttons)];
        children.extend(percent.map(|percent| progress(say!(words, transfer.gathering), percent)));
        if cx.abilities.forgets_saves {
            let protect =
                button("keep-safe", say!(words, keep_safe.title), Go::Open(Route::KeepSafe));
            children.extend([
                warning(say!(words, reports.forgets, at = cx.abilities.is_in_foreign_frame.into())),
                protect,
            ]);
        }
        card(children)
    }

    fn message_card(&self, words: Words) -> Element<Act> {
        let copy =
            button("copy-message", say!(words, transfer.copy_message), Act::Export(Form::Message));
        let mut children = vec![
            heading(say!(words, transfer.message_title)),
            body(say!(words, transfer.message_why)),
            copy.enabled_if(self.message.is_some()),
        ];
        children.extend(self.message.as_ref().map(
            |Message { text, games, of }| match text.len() {
                ..=MESSAGE_LENGTH => caption(&say!(
                    words,
                    transfer.message_holds,
                    held = grouped(*games as u64),
                    games = words.games(*of)
                )),
                length => {
                    warning(&say!(words, transfer.message_long, length = grouped(length as u64)))
                }
            },
        ));
        card(children)
    }
}

impl Screen for Transfer {
    type Action = Act;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("transfer") };

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let mut transfers = self.transfers.borrow_mut();
        match act {
            Act::PickFile => cx.ask(Effect::PickFile),
            Act::ReadClipboard => cx.ask(Effect::ReadClipboard),
            Act::Type(text) if text.len() > LONGEST_TYPED => transfers.receive_text(text),
            Act::Type(text) => (self.text, transfers.receipts) = (text, vec![]),
            Act::ImportText => transfers.receive_text(self.text.clone()),
            Act::Export(Form::Message) => sharing::copy(self.message.as_ref()?.text.clone(), cx),
            Act::Export(form) => transfers.begin_export(form),
        }
        None
    }

    fn hear(&mut self, signal: Signal, _: &mut Context) -> Option<Go> {
        let transfers = self.transfers.borrow();
        // A text that was refused stays, to be mended.
        if !transfers.receipts.is_empty()
            && transfers.receipts.iter().all(|receipt| !receipt.is_bad)
        {
            self.text = String::new();
        }
        if let (Signal::Shown | Signal::Refresh, None) = (signal, transfers.restore_percent()) {
            self.message = self.write_message().ok();
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let words = cx.words;
        let mut body = vec![self.import_card(cx), self.backup_card(cx), self.message_card(words)];
        body.insert(
            0,
            match self.library.is_failing() {
                true => warning(say!(words, transfer.short)),
                false => caption(say!(words, transfer.never_deleted)),
            },
        );
        Layout { body, ..Layout::page(words, say!(words, titles.transfer)) }
    }
}
