//! What the page does with a replay or a backup.

use alloc::{format, string::String, vec};

use tilewise_rules::replay::{Replay, ReplayError};
use tilewise_words::say;

use super::cards::{self, Act};
use super::errors;
use crate::context::Context;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::Session;
use crate::{Effect, MAX_FILE_BYTES, reports, sharing};

/// Files that come this close together were dropped together.
const TOGETHER_MS: f64 = 1000.0;

#[derive(Default)]
pub(crate) struct Transfer {
    text: String,
    /// How the last import or restore ended: `Err` for badly.
    report: Option<Result<String, String>>,
    refused_at: f64,
    /// The share of storage in use, and the number of games.
    storage: (usize, usize),
}

impl Screen for Transfer {
    type Action = Act;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("transfer") };

    fn update(&mut self, act: Act, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match act {
            Act::PickFile => cx.ask(Effect::PickFile),
            Act::ReadClipboard => cx.ask(Effect::ReadClipboard),
            Act::Type(text) if text.len() > MAX_FILE_BYTES => return cx.hand_in(text),
            Act::Type(text) => (self.text, self.report) = (text, None),
            Act::ImportText => return cx.hand_in(self.text.clone()),
            Act::SaveBackup => {
                let name = format!("tilewise-backup-{}.txt", cx.today().text());
                sharing::save_file(name, session.backup_file().into_bytes(), cx);
            }
            Act::CopyBackup => sharing::copy_backup(session, cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        let outcome = match signal {
            Signal::Replay(replay) => self.import(replay, session, cx),
            Signal::Backup(bytes) => {
                let begun = session.begin_restore(&bytes);
                begun.map(|()| None).map_err(|_| say!(cx.words, restore.newer).into())
            }
            Signal::Shown | Signal::Refresh => {
                self.storage = session.storage_use();
                let tally = session.take_restored()?;
                self.text = String::new();
                return self.report(reports::restored(cx.words, &tally), cx);
            }
            _ => return None,
        };
        // One of several files was refused, and the next must not hide that.
        if let Some(Err(cause)) =
            self.report.take().filter(|_| cx.now() < self.refused_at + TOGETHER_MS)
        {
            cx.warn_of(move |_| cause.clone(), None);
        }
        outcome.unwrap_or_else(|cause| {
            self.refused_at = cx.now();
            self.report(Err(cause), cx)
        })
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

impl Transfer {
    fn report(&mut self, report: Result<String, String>, cx: &mut Context) -> Option<Go> {
        let (Ok(text) | Err(text)) = &report;
        cx.announce(text);
        self.report = Some(report);
        None
    }

    fn import(
        &mut self,
        replay: Result<Replay, ReplayError>,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Option<Go>, String> {
        let words = cx.words;
        let replay = replay.map_err(|error| errors::of_replay(words, error))?;
        if replay.transcript.steps.is_empty() {
            return Err(say!(words, replay_error.no_moves).into());
        }
        let merged = session.import(replay).ok_or(say!(words, transfer.no_room))?;
        self.text.clear();
        cx.tell(say!(words, transfer.imported, at = usize::from(merged.is_new)), None);
        Ok(Some(Go::Open(Route::Replay(merged.id))))
    }
}
