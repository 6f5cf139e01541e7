//! In and out: replays, backups, and a restore that goes on while the player does.

use alloc::string::String;

use tilewise_rules::vrs::Replay;
use tilewise_rules::{Game, Position};

use super::Session;
use crate::saves::{BackupError, GameId, Library, Meta, Origin, Restore, SavedGame, write_backup};

pub(crate) enum Imported {
    New(GameId),
    Known(GameId),
}

impl Session {
    pub(crate) fn import(&mut self, Replay { transcript, play_ms }: Replay) -> Imported {
        let start = Position::start(transcript.start);
        let mut game = Game::from_position(start, transcript.likeliest_odds(), None);
        for step in transcript.steps {
            game.record(step);
        }
        let meta = Meta { play_ms, ..self.random.meta(Origin::Imported, self.moment.date) };
        let mut saved = SavedGame::new(meta, game);
        if let Some(twin) = Library::whole(&mut self.vault).twin_of(&saved, &mut self.vault) {
            return Imported::Known(twin.meta.id);
        }
        saved.save(&mut self.vault, self.writer);
        self.vault.mark_seen(&saved);
        self.check_room();
        Imported::New(meta.id)
    }

    pub(crate) fn backup(&mut self) -> String {
        write_backup(&mut self.vault)
    }

    pub(crate) fn begin_restore(&mut self, backup: &[u8]) -> Result<(), BackupError> {
        self.restore = Some(Restore::begin(backup)?);
        Ok(())
    }

    pub(crate) fn restore_in_progress(&self) -> Option<&Restore> {
        self.restore.as_ref()
    }

    /// A restore that has ended, for whoever reports it.
    pub(crate) fn take_restored(&mut self) -> Option<Restore> {
        self.restored.take()
    }

    /// Does a frame's worth of the restore.
    pub(crate) fn restore_more(&mut self) {
        let Some(restore) = &mut self.restore else { return };
        restore.step(&mut self.vault, self.writer);
        let has_ended = |it: &mut Restore| it.remaining() == 0 || self.vault.is_failing();
        let Some(mut restore) = self.restore.take_if(has_ended) else { return };
        let their_game = restore.finish(&mut self.vault);
        self.reload_settings();
        self.catch_up_with_other_tabs();
        // On a new device, play goes on where it left off.
        if let Some(id) = their_game.filter(|_| self.live.game().last_move() == 0) {
            self.return_to(id);
        }
        self.refresh_best(self.rules());
        self.restored = Some(restore);
        self.shelf_changes += 1;
        self.check_room();
    }
}
