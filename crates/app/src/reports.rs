//! Tells the player what happened outside any one screen.

use alloc::string::String;

use crate::context::{Context, Offer};
use crate::route::{Go, Route};
use crate::saves::Restore;
use crate::session::{News, Session, Start};
use crate::words::{Words, say};
use crate::{MAX_FILE_BYTES, Outcome};

pub(crate) fn news(session: &mut Session, cx: &mut Context) {
    let (words, news) = (cx.words, session.take_news());
    let manage = || Offer::new(say!(words, reports.manage), Go::Open(Route::Transfer));
    let bring_back = |id| Offer::new(say!(words, reports.bring_back), Go::Play(Start::Stored(id)));
    if let (Some(restore), Some(later)) = (session.take_restored(), cx.later) {
        later.run(|| {
            let (Ok(text) | Err(text)) = restored(words, &restore);
            cx.tell(&text, None);
        });
    }
    for item in news {
        match item {
            News::Left(None) => cx.notices.clear_passing(),
            News::Left(Some(id)) => cx.tell(say!(words, reports.kept), bring_back(id)),
            News::Diverged(id) => cx.warn(say!(words, reports.diverged), bring_back(id)),
            News::Missing => cx.tell(say!(words, reports.missing), None),
            News::Damaged => cx.warn(say!(words, reports.damaged), None),
            News::Newer => cx.warn(say!(words, reports.newer), None),
            News::LowStorage => cx.warn(say!(words, reports.low_storage), manage()),
            News::Unsaved(true) => cx.warn(say!(words, reports.unsaved), manage()),
            News::Unsaved(false) => {
                for words in Words::in_every_language() {
                    cx.notices.withdraw(say!(words, reports.unsaved));
                }
            }
        }
    }
}

pub(crate) fn outcome(outcome: Outcome, cx: &mut Context) {
    let words = cx.words;
    match outcome {
        Outcome::Copied => cx.tell(say!(words, sharing.copied), None),
        Outcome::CopyFailed => {}
        Outcome::PasteFailed => cx.warn(say!(words, reports.paste_failed), None),
        Outcome::FileFailed => cx.warn(say!(words, reports.file_failed), None),
        Outcome::FileTooLarge => {
            cx.warn(&say!(words, reports.too_large, limit = MAX_FILE_BYTES >> 20), None);
        }
    }
}

pub(crate) fn engine_failure(cx: &mut Context) {
    cx.warn(say!(cx.words, reports.engine_failed), None);
}

/// How a restore ended: `Err` for badly.
pub(crate) fn restored(words: Words, restore: &Restore) -> Result<String, String> {
    let games = words.games(restore.added);
    let tally = match restore.present {
        0 => say!(words, restore.done, games),
        known => say!(words, restore.done_with_known, games, known),
    };
    let mut problems = String::new();
    if restore.unreadable > 0 {
        problems += &say!(words, restore.unreadable_games, games = words.games(restore.unreadable));
    } else if restore.has_unreadable_records() {
        problems += say!(words, restore.unreadable_records);
    }
    if restore.cut_short {
        problems += say!(words, restore.cut_short);
    }
    if restore.remaining() > 0 {
        problems += &say!(words, restore.no_room, games = words.games(restore.remaining()));
    }
    if problems.is_empty() { Ok(tally) } else { Err(tally + &problems) }
}
