//! The import and backup page.

use alloc::vec;

use super::TransferAction;
use crate::App;
use crate::action::Action;
use crate::dialogs::Dialog;
use crate::notices::LOW_STORAGE_PERCENT;
use crate::pages::Deletion;
use crate::view::{ButtonStyle, View, Widget};
use crate::widgets::{body, button, caption, card, even_row, field, heading, progress, warning};

impl App {
    pub(in crate::pages) fn transfer_view(&self, view: &mut View) {
        view.body = vec![self.import_card(), self.backup_card(), self.storage_card()];
    }

    fn import_card(&self) -> Widget {
        let (words, transfer, act) = (self.words(), &self.pages.transfer, Action::Transfer);
        let mut children = vec![
            heading(words.say("Import or restore", "导入或恢复")),
            body(words.say(
                "Open a 2048verse replay or a Tilewise backup. What you already have is kept.",
                "可以导入 2048verse 回放或 Tilewise 备份，现有的数据不会丢失。",
            )),
        ];
        let mut sources = vec![button(
            "read-clipboard",
            words.say("Paste", "从剪贴板粘贴"),
            act(TransferAction::ReadClipboard),
        )];
        if self.abilities.pick_files {
            sources.insert(
                0,
                button(
                    "pick-file",
                    words.say("Choose a file", "选择文件"),
                    act(TransferAction::PickFile),
                )
                .primary(),
            );
        }
        children.push(even_row(sources));
        children.extend(self.engine_progress());
        if let Some(restore) = &transfer.restore {
            children.push(progress(
                words.say("Restoring", "正在恢复"),
                100 - restore.remaining() * 100 / restore.total.max(1),
            ));
        }
        children.extend(
            transfer.report.as_ref().map(|report| {
                report.as_ref().map_or_else(|text| warning(text), |text| heading(text))
            }),
        );
        children.extend([
            field(
                "pasted",
                words.say("Or paste the text here", "或把文本粘贴到这里"),
                &transfer.text,
                "4x4-1_…",
                act(TransferAction::ImportText),
            ),
            button("import-text", words.say("Import", "导入"), act(TransferAction::ImportText))
                .enabled_if(!transfer.text.is_empty()),
        ]);
        card(children)
    }

    fn backup_card(&self) -> Widget {
        let (words, act) = (self.words(), Action::Transfer);
        let mut buttons = vec![button(
            "copy-backup",
            words.say("Copy as text", "复制为文本"),
            act(TransferAction::CopyBackup),
        )];
        if self.abilities.save_files {
            buttons.insert(
                0,
                button(
                    "save-backup",
                    words.say("Save a backup", "保存备份"),
                    act(TransferAction::SaveBackup),
                )
                .primary(),
            );
        }
        let text = words.say(
            "Your games live only on this device. A backup holds them all, with your bests, streak and settings.",
            "游戏记录只保存在这台设备上。备份包含所有对局、最高分、连续纪录和设置。",
        );
        card(vec![heading(words.say("Back up", "备份")), body(text), even_row(buttons)])
    }

    fn storage_card(&self) -> Widget {
        let (words, transfer) = (self.words(), &self.pages.transfer);
        let used = progress(&words.games(transfer.stored_games), transfer.percent_used.min(100));
        let mut children = vec![heading(words.say("Storage", "存储空间")), used];
        if transfer.percent_used < LOW_STORAGE_PERCENT && !self.vault.is_failing() {
            children.push(caption(words.say(
                "No game is ever deleted unless you ask.",
                "除非你主动删除，任何对局都不会被清除。",
            )));
            return card(children);
        }
        children.push(warning(words.say(
            "Storage is short. Save a backup, then delete some games, here or in History.",
            "存储空间不足。请先备份，再在这里或历史记录中删除一些对局。",
        )));
        let count = transfer.stored_games / 4;
        if count > 0 {
            let label =
                words.fill("Delete the oldest {0}", "删除最早的 {0}", &[&words.games(count)]);
            children.push(
                button(
                    "delete-oldest",
                    &label,
                    Action::Show(Dialog::Delete(Deletion::Oldest(count))),
                )
                .styled(ButtonStyle::Danger),
            );
        }
        card(children)
    }
}
