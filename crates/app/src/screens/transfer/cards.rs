//! The page's three cards, and what their controls do.

use alloc::{string::String, vec};

use tilewise_words::{Words, say};

use crate::context::Context;
use crate::route::{Go, Route};
use crate::session::{Deletion, LOW_STORAGE_PERCENT, Session};
use crate::view::{Action, Binding, ButtonStyle, Widget};
use crate::widgets::{body, button, caption, card, even_row, field, heading, progress, warning};

#[derive(Clone)]
pub(crate) enum Act {
    PickFile,
    ReadClipboard,
    Type(String),
    ImportText,
    SaveBackup,
    CopyBackup,
}

impl Action for Act {}

pub(super) fn import(
    text: &str,
    report: Option<&Result<String, String>>,
    session: &Session,
    cx: &Context,
) -> Widget {
    let words = cx.words;
    let mut sources =
        vec![button("read-clipboard", say!(words, transfer.paste), Act::ReadClipboard)];
    if cx.abilities.pick_files {
        sources.insert(0, button("pick-file", say!(words, transfer.pick), Act::PickFile).primary());
    }
    let mut children = vec![
        heading(say!(words, transfer.import_title)),
        body(say!(words, transfer.import_how)),
        even_row(sources),
    ];
    if let Some(restore) = session.restore_in_progress() {
        children.push(progress(say!(words, transfer.restoring), restore.percent()));
    }
    children.extend(report.map(|it| it.as_ref().map_or_else(|bad| warning(bad), |ok| heading(ok))));
    let typing = Binding::edit(Act::Type, Act::ImportText);
    children.extend([
        field("pasted", say!(words, transfer.field), text, "4x4-1_…", typing),
        button("import-text", say!(words, transfer.import), Act::ImportText)
            .enabled_if(!text.is_empty()),
    ]);
    card(children)
}

pub(super) fn backup(cx: &Context) -> Widget {
    let words = cx.words;
    let mut buttons = vec![button("copy-backup", say!(words, transfer.copy), Act::CopyBackup)];
    if cx.abilities.save_files {
        let save = button("save-backup", say!(words, transfer.save), Act::SaveBackup);
        buttons.insert(0, save.primary());
    }
    let (title, why) = (say!(words, transfer.backup_title), say!(words, transfer.backup_why));
    let parts = button("parts", say!(words, parts.title), Go::Open(Route::BackupParts)).quiet();
    let mut children = vec![heading(title), body(why), even_row(buttons), parts];
    if cx.abilities.forgets_saves {
        let protect = button("keep-safe", say!(words, keep_safe.title), Go::Open(Route::KeepSafe));
        children.extend([warning(say!(words, reports.forgets)), protect]);
    }
    card(children)
}

pub(super) fn storage((percent, games): (usize, usize), session: &Session, words: Words) -> Widget {
    let used = progress(&words.games(games), percent.min(100));
    let mut children = vec![heading(say!(words, transfer.storage)), used];
    if percent < LOW_STORAGE_PERCENT && !session.is_unsaved() {
        children.push(caption(say!(words, transfer.never_deleted)));
        return card(children);
    }
    children.push(warning(say!(words, transfer.short)));
    if let count @ 1.. = games / 4 {
        let label = say!(words, transfer.delete_oldest, games = words.games(count));
        let ask = Go::Open(Route::Delete(Deletion::Oldest(count)));
        children.push(button("delete-oldest", &label, ask).styled(ButtonStyle::Danger));
    }
    card(children)
}
