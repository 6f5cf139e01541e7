//! Tells the player what happened outside any one screen.

use alloc::string::String;

use tilewise_library::backup::Restore;
use tilewise_library::{
    Access, Flag, GameId, Library, Link, LinkError, LiveGame, News, Start, Synced, WayBack,
};
use tilewise_words::{Words, say};

use crate::context::{Context, Offer};
use crate::route::{Go, Route};
use crate::{Outcome, syncing};

/// A game of this many moves would be missed.
const MOVES_WORTH_A_BACKUP: usize = 200;

/// What the player has been told of storage.
pub(crate) struct StorageReports {
    is_failing: bool,
    /// The pulse that a restore had at the launch, until it changes and so shows that it is alive.
    stalled_restore: Option<Flag>,
}

fn manage() -> Option<Offer> {
    Offer::new(|words| say!(words, reports.manage), Go::Open(Route::Transfer))
}

fn bring_back(id: GameId) -> Option<Offer> {
    Offer::new(|words| say!(words, reports.bring_back), Go::Play(Start::Stored(id)))
}

impl StorageReports {
    pub(crate) fn at_launch(library: &Library, cx: &mut Context) -> Self {
        let stalled_restore = Restore::pulse(library);
        if stalled_restore.is_some() {
            cx.warn(|words| say!(words, reports.interrupted), manage());
            Restore::forget_interruption(library);
        }
        Self { is_failing: false, stalled_restore }
    }

    pub(crate) fn tell(&mut self, library: &Library, live: &mut LiveGame, cx: &mut Context) {
        let (words, troubles) = (cx.words, library.take_troubles());
        for news in live.take_news() {
            match news {
                News::Left(None) => cx.notices.clear_passing(),
                News::Left(Some(id)) if library.has_unsaved() => {
                    cx.tell(say!(words, reports.not_kept), bring_back(id));
                }
                // The button that leads back to it says enough.
                News::Left(Some(id)) if live.way_back() == Some(WayBack::Own(id)) => {
                    cx.tell(say!(words, reports.own_kept), None);
                }
                News::Left(Some(id)) if live.meta().origin.counts() => {
                    cx.tell(say!(words, reports.kept), bring_back(id));
                }
                News::Left(Some(id)) => cx.tell(say!(words, reports.own_kept), bring_back(id)),
                News::Diverged(id) => {
                    cx.warn(|words| say!(words, reports.diverged), bring_back(id))
                }
                News::Missing => cx.tell(say!(words, reports.missing), None),
                News::PutAway(MOVES_WORTH_A_BACKUP..)
                    if cx.abilities.forgets_saves && library.raise(Flag::TOLD_OF_FORGETTING) =>
                {
                    let offer =
                        Offer::new(|words| say!(words, reports.protect), Go::Open(Route::KeepSafe));
                    let at = cx.abilities.is_in_foreign_frame.into();
                    cx.warn_of(move |words| say!(words, reports.forgets, at).into(), offer);
                }
                News::PutAway(MOVES_WORTH_A_BACKUP..)
                    if cx.abilities.signs_in && cx.keeps_games =>
                {
                    cx.later.into_iter().for_each(|later| later.run(|| offer_server(library, cx)));
                }
                News::PutAway(_) => {}
            }
        }
        if troubles.damaged {
            cx.warn(|words| say!(words, reports.damaged), None);
        }
        if troubles.newer {
            cx.warn(|words| say!(words, reports.newer), None);
        }
        if troubles.archive_failed {
            cx.warn(|words| say!(words, reports.archive_failed), None);
        }
        match (core::mem::replace(&mut self.is_failing, library.is_failing()), self.is_failing) {
            (false, true) => {
                cx.warn(|words| say!(words, reports.unsaved), manage());
                library.try_again();
            }
            (true, false) => cx.notices.withdraw(say!(words, reports.unsaved), words),
            _ => {}
        }
        if self.stalled_restore.take_if(|_| Restore::pulse(library).is_some()).is_some() {
            cx.notices.withdraw(say!(words, reports.interrupted), words);
        }
    }
}

/// Once, to a player in WeChat who has not agreed to it.
fn offer_server(library: &Library, cx: &mut Context) {
    if Synced::of(library).access == Access::Usual && library.raise(Flag::TOLD_OF_FORGETTING) {
        cx.warn(|words| say!(words, sync.offer), syncing::settings());
    }
}

/// A query that is faulty gets a message.
pub(crate) fn read_link(query: &str, cx: &mut Context) -> Option<Link> {
    let error = match Link::read(query) {
        Ok(link) => return link,
        Err(error) => error,
    };
    let refusal = move |words: Words| {
        let cause: String = match &error {
            LinkError::TooLong => say!(words, link.too_long).into(),
            LinkError::NoTiles => say!(words, link.no_tiles).into(),
            LinkError::Value(name, value) => say!(words, link.bad_value, name, value),
            LinkError::Board(error) => words.board_error(error),
        };
        say!(words, link.refused, cause)
    };
    cx.warn_of(refusal, None);
    None
}

pub(crate) fn outcome(outcome: Outcome, cx: &mut Context) {
    let words = cx.words;
    match outcome {
        Outcome::Copied => cx.tell(say!(words, sharing.copied), None),
        Outcome::CopyFailed => {}
        Outcome::PasteFailed => cx.warn(|words| say!(words, reports.paste_failed), None),
        Outcome::FileFailed => cx.warn(|words| say!(words, reports.file_failed), None),
    }
}

pub(crate) fn engine_failure(cx: &mut Context) {
    cx.warn(|words| say!(words, reports.engine_failed), None);
}

pub(crate) fn page_failure(cx: &mut Context) {
    cx.warn(|words| say!(words, reports.page_failed), None);
}

pub(crate) fn withdraw_engine_failure(cx: &mut Context) {
    cx.notices.withdraw(say!(cx.words, reports.engine_failed), cx.words);
}

pub(crate) fn withdraw_page_failure(cx: &mut Context) {
    cx.notices.withdraw(say!(cx.words, reports.page_failed), cx.words);
}

pub(crate) fn outdated(cx: &mut Context) {
    let offer = Offer::new(|words| say!(words, reports.reload), Go::Reload);
    cx.warn(|words| say!(words, reports.outdated), offer);
}
