//! In and out: importing replays, backing up and restoring, and making room.

mod messages;
mod screen;

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::vrs::{self, Replay, ReplayError};
use tilewise_rules::{Game, Position};

use super::Page;
use crate::saves::{Library, Meta, Origin, Restore, SavedGame, is_backup, write_backup};
use crate::thinking::Purpose;
use crate::{App, Effect, Job, MAX_FILE_BYTES, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TransferAction {
    PickFile,
    ReadClipboard,
    ImportText,
    SaveBackup,
    CopyBackup,
}

#[derive(Default)]
pub(crate) struct Transfer {
    text: String,
    /// How the last import or restore ended: `Err` for badly.
    report: Option<Result<String, String>>,
    restore: Option<Restore>,
    percent_used: usize,
    stored_games: usize,
}

impl Transfer {
    pub(crate) fn is_restoring(&self) -> bool {
        self.restore.is_some()
    }
}

impl App {
    pub(crate) fn transfer_act(&mut self, action: TransferAction) {
        match action {
            TransferAction::PickFile => self.effects.push(Effect::PickFile),
            TransferAction::ReadClipboard => self.effects.push(Effect::ReadClipboard),
            TransferAction::ImportText => {
                self.receive_file(self.pages.transfer.text.clone().into_bytes())
            }
            TransferAction::SaveBackup => {
                let (name, bytes) = (
                    format!("tilewise-backup-{}.txt", self.today().text()),
                    write_backup(&mut self.vault).into_bytes(),
                );
                self.save_file(name, bytes);
            }
            TransferAction::CopyBackup => {
                let backup = write_backup(&mut self.vault);
                self.copy(backup);
            }
        }
    }

    pub(super) fn save_file(&mut self, name: String, bytes: Vec<u8>) {
        let speech = self.words().fill("Saving {0}.", "正在保存 {0}。", &[&name]);
        self.effects.push(Effect::SaveFile { name, bytes });
        self.announce(speech);
    }

    pub(super) fn read_storage_use(&mut self) {
        self.pages.transfer.percent_used = self.vault.percent_used();
        self.pages.transfer.stored_games = self.vault.game_count();
    }

    pub(crate) fn set_pasted_text(&mut self, text: String) {
        if text.len() > MAX_FILE_BYTES {
            return self.report_outcome(Outcome::FileTooLarge);
        }
        (self.pages.transfer.text, self.pages.transfer.report) = (text, None);
    }

    /// Away from this page, pasted text is taken only if it is plainly meant for the game.
    pub(crate) fn receive_text(&mut self, text: String) {
        let start = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric()).as_bytes();
        let is_replay = matches!(start, [b'1'..=b'9', b'x' | b'X', b'1'..=b'9', b'-', ..]);
        if is_replay || is_backup(start) || self.page() == Some(Page::Transfer) {
            self.receive_file(text.into_bytes());
        }
    }

    pub(crate) fn receive_file(&mut self, bytes: Vec<u8>) {
        if bytes.len() > MAX_FILE_BYTES {
            return self.report_outcome(Outcome::FileTooLarge);
        }
        self.open(Page::Transfer);
        self.pages.transfer.report = None;
        if is_backup(&bytes) {
            match Restore::begin(&bytes) {
                Ok(restore) => self.pages.transfer.restore = Some(restore),
                Err(error) => {
                    self.report_transfer(Err(messages::backup_error(self.words(), error)))
                }
            }
        } else if bytes.len() > vrs::MAX_BYTES {
            self.imported(Err(ReplayError::TooLarge));
        } else {
            self.think(Purpose::Import, Job::Import(bytes));
        }
    }

    fn report_transfer(&mut self, report: Result<String, String>) {
        let (Ok(text) | Err(text)) = report.clone();
        if self.page() == Some(Page::Transfer) {
            self.announce(text);
        } else {
            self.tell(&text, None);
        }
        self.pages.transfer.report = Some(report);
        self.read_storage_use();
    }

    pub(crate) fn imported(&mut self, result: Result<Replay, ReplayError>) {
        let words = self.words();
        let Replay { transcript, play_ms } = match result {
            Ok(replay) if !replay.transcript.steps.is_empty() => replay,
            Ok(_) => {
                return self.report_transfer(Err(words
                    .say("That replay has no moves.", "这个回放里没有任何一步。")
                    .into()));
            }
            Err(error) => return self.report_transfer(Err(messages::replay_error(words, error))),
        };
        let mut game = Game::from_position(
            Position::start(transcript.start),
            transcript.likeliest_odds(),
            None,
        );
        for step in transcript.steps {
            game.record(step);
        }
        let mut saved = SavedGame::new(Meta { play_ms, ..self.new_meta(Origin::Imported) }, game);
        let text = match Library::whole(&mut self.vault).twin_of(&saved, &mut self.vault) {
            Some(twin) => {
                saved = twin;
                words.say("That game is already in History.", "这局已经在历史记录中了。")
            }
            None => {
                saved.save(&mut self.vault, self.writer);
                self.vault.mark_seen(&saved);
                words.say("Imported into History.", "已导入，可在历史记录中查看。")
            }
        };
        self.pages.transfer.text.clear();
        self.open_study(saved.meta.id, false);
        self.tell(text, None);
        self.warn_if_storage_is_low();
    }

    pub(crate) fn restore_more(&mut self) {
        let Some(restore) = &mut self.pages.transfer.restore else { return };
        restore.step(&mut self.vault, self.writer);
        let is_finished =
            |restore: &mut Restore| restore.remaining() == 0 || self.vault.is_failing();
        let Some(mut restore) = self.pages.transfer.restore.take_if(is_finished) else { return };
        let their_game = restore.finish(&mut self.vault);
        self.reload_settings();
        self.catch_up_with_other_tabs();
        if let Some(id) = their_game {
            self.take_up_unless_playing(id);
        }
        self.refresh_best(self.play.rules());
        self.pages.transfer.text = String::new();
        self.report_transfer(messages::restored(self.words(), &restore));
        self.warn_if_storage_is_low();
    }
}
