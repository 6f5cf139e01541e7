//! In and out: replays, backups, and a restore that goes on while the player does.

use alloc::{string::String, vec::Vec};

use tilewise_rules::replay::{Details, Replay};
use tilewise_rules::{Game, Odds, Position};

use super::Session;
use crate::saves::{
    GameId, Kin, Merged, Meta, NewerBackup, Origin, Restore, SavedGame, Tally, write_file,
    write_parts,
};

impl Session {
    /// `None`, with nothing stored, if there is no room for it.
    pub(crate) fn import(
        &mut self,
        Replay { transcript, play_ms, odds, details }: Replay,
    ) -> Option<Merged> {
        let likeliest = odds.unwrap_or_else(|| transcript.likeliest_odds());
        let mut game = Game::from_position(Position::start(transcript.start), likeliest, None);
        for step in transcript.steps {
            game.record(step);
        }
        let meta = Meta { play_ms, ..self.random.meta(Origin::Imported, self.moment.date) };
        let (saved, writer, mut merged) = (SavedGame::new(meta, game.clone()), self.writer, None);
        self.vault.keeping_room(|vault| {
            merged = vault.atomically(|vault| {
                let merged = Kin::of(vault, Vec::new()).merge(saved, vault, writer, &mut 0);
                vault.adopt_details(merged.id, &game, &details, merged.is_new);
                odds.and_then(|odds| vault.set_odds(merged.id, odds, writer));
                merged
            });
            merged.is_some()
        });
        self.after_merging();
        merged
    }

    pub(crate) fn details(&mut self, saved: &SavedGame) -> Details {
        self.vault.details(saved)
    }

    pub(crate) fn are_odds_guessed(&mut self, meta: &Meta, odds: Odds) -> bool {
        self.vault.are_odds_guessed(meta, odds)
    }

    /// For an import.
    pub(crate) fn set_odds(&mut self, id: GameId, odds: Odds) {
        self.vault.set_odds(id, odds, self.writer);
        self.shelf_changes += 1;
    }

    pub(crate) fn backup_file(&mut self) -> String {
        write_file(&mut self.vault)
    }

    pub(crate) fn backup_parts(&mut self, length: usize) -> Vec<String> {
        write_parts(&mut self.vault, length)
    }

    pub(crate) fn begin_restore(&mut self, backup: &[u8]) -> Result<(), NewerBackup> {
        let added = self.restore.get_or_insert_default().add(backup);
        self.restore.take_if(|restore| restore.is_finished());
        added
    }

    pub(crate) fn restore_in_progress(&self) -> Option<&Restore> {
        self.restore.as_ref()
    }

    /// How a restore ended, for whoever reports it.
    pub(crate) fn take_restored(&mut self) -> Option<Tally> {
        self.restored.take()
    }

    /// Does a frame's worth of the restore.
    pub(crate) fn restore_more(&mut self) {
        let Some(restore) = &mut self.restore else { return };
        restore.step(&mut self.vault, self.writer);
        let Some(Restore { tally, .. }) = self.restore.take_if(|it| it.is_finished()) else {
            return;
        };
        self.reload_settings();
        self.after_merging();
        // On a new device, play goes on where it left off.
        if let Some(id) = tally.their_game.filter(|_| self.live.game().last_move() == 0) {
            self.return_to(id);
        }
        self.refresh_best(self.rules());
        self.refresh_splits();
        self.restored = Some(tally);
    }

    /// The live game may have gained moves.
    fn after_merging(&mut self) {
        self.catch_up_with_other_tabs();
        self.shelf_changes += 1;
        self.check_room();
    }
}
