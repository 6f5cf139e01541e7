//! What the player is told about an import or a restore.

use alloc::string::String;

use tilewise_rules::vrs::{self, ReplayError};

use crate::saves::{BackupError, Restore};
use crate::words::Language;

pub(super) fn replay_error(words: Language, error: ReplayError) -> String {
    let (number, cause) = match error {
        ReplayError::Empty => {
            return words
                .say("There is nothing to import: it is empty.", "内容是空的，没有可导入的东西。")
                .into();
        }
        ReplayError::TooLarge => {
            return words.fill(
                "That is too large: a replay is at most {0} MiB.",
                "文件太大：回放最多 {0} MiB。",
                &[&(vrs::MAX_BYTES >> 20)],
            );
        }
        ReplayError::Header => {
            let text = words.say(
                "That is not a replay or a backup. A replay starts like 4x4-1_.",
                "这不是回放或备份。回放应以 4x4-1_ 这样的内容开头。",
            );
            return text.into();
        }
        ReplayError::Size(rows, columns) => {
            return words.fill(
                "That replay's board is {0}×{1}, which Tilewise does not play.",
                "不支持 {0}×{1} 的棋盘。",
                &[&rows, &columns],
            );
        }
        ReplayError::Character(at, '\u{fffd}') => (
            at,
            words
                .say(
                    "a character was lost in copying. Use the original file",
                    "有字符在复制时丢失，请使用原始文件",
                )
                .into(),
        ),
        ReplayError::Character(at, c) => {
            (at, words.fill("“{0}” cannot be in a replay", "回放中不应出现“{0}”", &[&c]))
        }
        ReplayError::Truncated(at) => {
            (at, words.say("the replay is cut short", "回放不完整").into())
        }
        ReplayError::IllegalMove(at, direction) => (
            at,
            words.fill(
                "{0} changes nothing",
                "{1}无法移动",
                &[&direction.name(), &words.direction(direction)],
            ),
        ),
        ReplayError::BadTile(at) => (
            at,
            words
                .say(
                    "the new tile is not a 2 or a 4 on an empty cell",
                    "新方块不是落在空格上的 2 或 4",
                )
                .into(),
        ),
    };
    if number == 0 {
        words.fill("The starting tiles are wrong: {0}.", "初始方块有误：{0}。", &[&cause])
    } else {
        words.fill("Move {0} is wrong: {1}.", "第 {0} 步有误：{1}。", &[&number, &cause])
    }
}

pub(super) fn backup_error(words: Language, error: BackupError) -> String {
    match error {
        BackupError::Newer => words
            .say(
                "That backup comes from a newer version. Update the game first.",
                "这个备份来自更新的版本，请先更新游戏。",
            )
            .into(),
        BackupError::Line(line) => words.fill(
            "That backup is damaged at line {0}. Nothing was changed.",
            "备份的第 {0} 行已损坏，未作任何改动。",
            &[&line],
        ),
    }
}

pub(super) fn restored(words: Language, restore: &Restore) -> Result<String, String> {
    let (english, chinese) = match restore.present {
        0 => ("Restored {0}.", "已恢复 {0}。"),
        _ => ("Restored {0}; {1} already here.", "已恢复 {0}，另有 {1} 局已存在。"),
    };
    let tally = words.fill(english, chinese, &[&words.games(restore.added), &restore.present]);
    let mut problems = String::new();
    if restore.unreadable > 0 {
        problems += &words.fill(
            " {0} could not be read.",
            "{0}无法读取。",
            &[&words.games(restore.unreadable)],
        );
    } else if restore.has_unreadable_records() {
        problems += words.say(" Some records could not be read.", "部分记录无法读取。");
    }
    if restore.cut_short {
        problems += words.say(" The backup is cut short.", "备份文件不完整。");
    }
    if restore.remaining() > 0 {
        problems += &words.fill(
            " There was no room for {0}.",
            "存储空间不足，还有 {0}未恢复。",
            &[&words.games(restore.remaining())],
        );
    }
    if problems.is_empty() { Ok(tally) } else { Err(tally + &problems) }
}
