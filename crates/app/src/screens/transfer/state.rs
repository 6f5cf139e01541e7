//! What the page does with a file or a text.

use alloc::{format, string::String, vec};

use tilewise_rules::vrs;

use super::cards::{self, Act};
use super::errors;
use crate::context::Context;
use crate::route::{Go, Route};
use crate::saves::is_backup;
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::{Imported, Session};
use crate::words::say;
use crate::{Effect, MAX_FILE_BYTES, Outcome, reports, sharing};

#[derive(Default)]
pub(crate) struct Transfer {
    text: String,
    /// How the last import or restore ended: `Err` for badly.
    report: Option<Result<String, String>>,
    /// As of `shelf_changes`: the share of storage in use, and the number of games.
    storage: (usize, usize),
    shelf_changes: u32,
}

impl Screen for Transfer {
    type Action = Act;
    const MANNER: Manner = Manner { takes_text: true, is_kept: true, ..Manner::page("transfer") };

    fn update(&mut self, act: Act, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match act {
            Act::PickFile => cx.ask(Effect::PickFile),
            Act::ReadClipboard => cx.ask(Effect::ReadClipboard),
            Act::Type(text) if fits(text.as_bytes(), cx) => (self.text, self.report) = (text, None),
            Act::Type(_) => {}
            Act::ImportText => return self.receive(self.text.clone().as_bytes(), session, cx),
            Act::SaveBackup => {
                let name = format!("tilewise-backup-{}.txt", cx.today().text());
                sharing::save_file(name, session.backup().into_bytes(), cx);
            }
            Act::CopyBackup => sharing::copy(session.backup(), cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::File(bytes) => return self.receive(&bytes, session, cx),
            Signal::Pasted(text) => return self.receive(text.as_bytes(), session, cx),
            Signal::Shown => self.measure(session),
            Signal::Settled if self.shelf_changes != session.shelf_changes() => {
                self.measure(session);
                let restore = session.take_restored()?;
                self.text = String::new();
                self.end(reports::restored(cx.words, &restore), cx);
            }
            _ => {}
        }
        None
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        let body = vec![
            cards::import(&self.text, self.report.as_ref(), session, cx),
            cards::backup(cx),
            cards::storage(self.storage, session, cx.words),
        ];
        Layout { body, ..Layout::page(cx.words, say!(cx.words, titles.transfer)) }
    }
}

/// Tells the player if it does not.
fn fits(bytes: &[u8], cx: &mut Context) -> bool {
    if bytes.len() > MAX_FILE_BYTES {
        reports::outcome(Outcome::FileTooLarge, cx);
    }
    bytes.len() <= MAX_FILE_BYTES
}

impl Transfer {
    fn measure(&mut self, session: &mut Session) {
        (self.storage, self.shelf_changes) = (session.storage_use(), session.shelf_changes());
    }

    fn end(&mut self, report: Result<String, String>, cx: &mut Context) {
        let (Ok(text) | Err(text)) = &report;
        cx.announce(text);
        self.report = Some(report);
    }

    fn receive(&mut self, bytes: &[u8], session: &mut Session, cx: &mut Context) -> Option<Go> {
        let words = cx.words;
        fits(bytes, cx).then(|| self.report = None)?;
        let failure = if is_backup(bytes) {
            errors::of_backup(words, session.begin_restore(bytes).err()?)
        } else {
            match vrs::read(bytes) {
                Ok(replay) if replay.transcript.steps.is_empty() => {
                    say!(words, replay_error.no_moves).into()
                }
                Ok(replay) => return Some(self.show(session.import(replay), cx)),
                Err(error) => errors::of_replay(words, error),
            }
        };
        self.end(Err(failure), cx);
        None
    }

    fn show(&mut self, imported: Imported, cx: &mut Context) -> Go {
        let (id, text) = match imported {
            Imported::New(id) => (id, say!(cx.words, transfer.imported)),
            Imported::Known(id) => (id, say!(cx.words, transfer.known)),
        };
        self.text.clear();
        cx.tell(text, None);
        Go::Open(Route::Replay(id))
    }
}
