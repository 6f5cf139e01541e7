//! Tells the player what happened outside any one screen.

use alloc::string::String;

use tilewise_words::{Words, say};

use crate::context::{Context, Offer};
use crate::route::{Go, Route};
use crate::saves::Tally;
use crate::session::{News, Session, Start};
use crate::{MAX_FILE_BYTES, Outcome};

pub(crate) fn news(session: &mut Session, cx: &mut Context) {
    let (words, news) = (cx.words, session.take_news());
    let manage = || Offer::new(|words| say!(words, reports.manage), Go::Open(Route::Transfer));
    let bring_back =
        |id| Offer::new(|words| say!(words, reports.bring_back), Go::Play(Start::Stored(id)));
    if let (Some(restore), Some(later)) = (session.take_restored(), cx.later) {
        later.run(|| {
            let (Ok(text) | Err(text)) = restored(words, &restore);
            cx.tell(&text, None);
        });
    }
    for item in news {
        match item {
            News::Left(None) => cx.notices.clear_passing(),
            News::Left(Some(id)) if !session.live().meta.origin.counts() => {
                cx.tell(say!(words, reports.own_kept), bring_back(id));
            }
            News::Left(Some(id)) => cx.tell(say!(words, reports.kept), bring_back(id)),
            News::Diverged(id) => cx.warn(|words| say!(words, reports.diverged), bring_back(id)),
            News::Missing => cx.tell(say!(words, reports.missing), None),
            News::Damaged => cx.warn(|words| say!(words, reports.damaged), None),
            News::Newer => cx.warn(|words| say!(words, reports.newer), None),
            News::LowStorage => cx.warn(|words| say!(words, reports.low_storage), manage()),
            News::WorthABackup if cx.abilities.forgets_saves => {
                if session.is_yet_to_hear_of_forgetting() {
                    let offer =
                        Offer::new(|words| say!(words, reports.protect), Go::Open(Route::KeepSafe));
                    cx.warn(|words| say!(words, reports.forgets), offer);
                }
            }
            News::WorthABackup => {}
            News::Unsaved(true) => cx.warn(|words| say!(words, reports.unsaved), manage()),
            News::Unsaved(false) => cx.notices.withdraw(say!(words, reports.unsaved), words),
        }
    }
}

pub(crate) fn outcome(outcome: Outcome, cx: &mut Context) {
    let words = cx.words;
    match outcome {
        Outcome::Copied => cx.tell(say!(words, sharing.copied), None),
        Outcome::CopyFailed => {}
        Outcome::PasteFailed => cx.warn(|words| say!(words, reports.paste_failed), None),
        Outcome::FileFailed => cx.warn(|words| say!(words, reports.file_failed), None),
        Outcome::FileTooLarge => {
            cx.warn_of(|words| say!(words, reports.too_large, limit = MAX_FILE_BYTES >> 20), None);
        }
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

/// How a restore ended: `Err` for badly.
pub(crate) fn restored(words: Words, tally: &Tally) -> Result<String, String> {
    let games = words.games(tally.added);
    let mut done = match tally.present {
        0 => say!(words, restore.done, games),
        known => say!(words, restore.done_with_known, games, known),
    };
    done.extend(tally.part.map(|(number, total)| say!(words, restore.part, number, total)));
    let mut problems = String::new();
    if tally.unreadable > 0 {
        problems += &say!(words, restore.unreadable_games, games = words.games(tally.unreadable));
    } else if tally.has_unreadable_records {
        problems += say!(words, restore.unreadable_records);
    }
    if tally.is_cut_short {
        problems += say!(words, restore.cut_short);
    }
    if tally.without_room > 0 {
        problems += &say!(words, restore.no_room, games = words.games(tally.without_room));
    }
    if problems.is_empty() { Ok(done) } else { Err(done + &problems) }
}
