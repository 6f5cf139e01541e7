//! Which game is being played: new ones, resumed ones, and one shared with other tabs.
//! A game that is left stays in storage, so nothing here can lose one.

use tilewise_rules::{Game, Odds, Position, Rules};

use crate::action::Action;
use crate::dialogs::Dialog;
use crate::draw::animation::Change;
use crate::saves::{CatchUp, GameId, Meta, Origin, SavedGame};
use crate::{App, Effect};

impl App {
    pub(crate) fn new_meta(&mut self, origin: Origin) -> Meta {
        Meta::new(GameId::new(self.moment.date, self.random.draw()), origin, self.moment.date)
    }

    pub(crate) fn new_game(&mut self) {
        let rules = match self.dialog {
            Some(Dialog::NewGame(rules)) => rules,
            _ => self.play.rules(),
        };
        let game = self.dealt_game(rules);
        self.switch_to(game);
    }

    fn dealt_game(&mut self, rules: Rules) -> SavedGame {
        SavedGame::new(self.new_meta(Origin::Played), Game::new(rules, self.random.draw()))
    }

    /// Resumes the seed's game if there is one, unless it is to be played `again`.
    pub(crate) fn play_seed(&mut self, rules: Rules, seed: u64, target: Option<u64>, again: bool) {
        let today = self.today();
        let is_daily = !again && rules == Rules::default() && seed == today.seed();
        let origin = if is_daily { Origin::Daily } else { Origin::Played };
        let earlier = self.vault.game_of_seed(rules, seed);
        let fits = |saved: &SavedGame| {
            let kind_fits =
                if is_daily { saved.meta.origin == origin } else { saved.meta.origin.counts() };
            !again
                && kind_fits
                && saved.game().seed() == Some(seed)
                && saved.game().rules() == rules
        };
        let existing = Some(self.play.live.clone()).filter(fits);
        let existing = existing.or_else(|| SavedGame::load(&mut self.vault, earlier?).filter(fits));
        let mut game = existing.unwrap_or_else(|| {
            let meta = Meta { assisted: again || earlier.is_some(), ..self.new_meta(origin) };
            SavedGame::new(meta, Game::new(rules, seed))
        });
        if target.is_some() && target != game.meta.target {
            game.meta.target = target;
            game.save(&mut self.vault, self.writer);
        }
        self.switch_to(game);
    }

    /// The tiles to come are new ones, so nothing that was seen in a replay helps.
    pub(crate) fn practise(&mut self, from: Position, odds: Odds) {
        let game =
            Game::from_position(Position { moves: 0, ..from }, odds, Some(self.random.draw()));
        let game = SavedGame::new(self.new_meta(Origin::Practice), game);
        self.switch_to(game);
    }

    pub(crate) fn resume(&mut self, id: GameId) {
        match SavedGame::load(&mut self.vault, id) {
            Some(game) => self.switch_to(game),
            None => self.report_missing_game(),
        }
    }

    /// After a restore on a new device, play goes on where it left off.
    pub(crate) fn take_up_unless_playing(&mut self, id: GameId) {
        let is_free = self.play.live.game().last_move() == 0 && id != self.play.live.meta.id;
        if let Some(game) = SavedGame::load(&mut self.vault, id)
            .filter(|game| is_free && game.game().seed().is_some())
        {
            self.replace_live_game(game).discard_if_unplayed(&mut self.vault);
        }
    }

    pub(crate) fn report_missing_game(&mut self) {
        self.tell(self.words().say("That game is no longer stored.", "这局游戏已不存在。"), None);
    }

    fn switch_to(&mut self, game: SavedGame) {
        let words = self.words();
        self.go_to_game();
        let left = self.replace_live_game(game);
        if left.meta.id == self.play.live.meta.id {
            return;
        }
        left.discard_if_unplayed(&mut self.vault);
        self.notices.clear_passing();
        self.announce(self.board_speech());
        if left.game().last_move() > 0 && !left.game().position().board.is_over() {
            let offer = (words.say("Bring back", "找回"), Action::Resume(left.meta.id));
            self.tell(
                words.say("Your last game is kept in History.", "上一局已保存在历史记录中。"),
                Some(offer),
            );
        }
        self.warn_if_storage_is_low();
    }

    fn replace_live_game(&mut self, game: SavedGame) -> SavedGame {
        let left = core::mem::replace(&mut self.play.live, game);
        self.adopt_live_game();
        left
    }

    /// Makes storage and the screen follow the live game, which has just been replaced.
    pub(crate) fn adopt_live_game(&mut self) {
        let id = self.play.live.meta.id;
        if !self.play.live.is_stored() {
            self.play.live.save(&mut self.vault, self.writer);
        }
        if self.vault.current_game() != Some(id) {
            self.vault.set_current_game(id);
        }
        if self.play.linked_game.take_if(|linked| *linked != id).is_some() {
            self.effects.push(Effect::ForgetLink);
        }
        self.play.pause_clock();
        self.show_other_board(self.pace());
    }

    fn show_other_board(&mut self, pace: f64) {
        self.stop_autoplay();
        self.board_changed(Change::Dealt, pace);
        (self.play.gain, self.play.celebrated_at) = (None, None);
        self.refresh_best(self.play.rules());
    }

    /// Moves on to a fresh game if the live one is about to be deleted.
    pub(crate) fn delete_games(&mut self, ids: &[GameId]) {
        if ids.contains(&self.play.live.meta.id) {
            let game = self.dealt_game(self.play.rules());
            self.replace_live_game(game);
        }
        SavedGame::delete(&mut self.vault, ids);
    }

    pub(crate) fn catch_up_with_other_tabs(&mut self) {
        let current = self.vault.current_game().filter(|&id| id != self.play.live.meta.id);
        let elsewhere = current.and_then(|id| SavedGame::load(&mut self.vault, id));
        match self.play.live.catch_up(&mut self.vault) {
            CatchUp::Unchanged => {}
            CatchUp::Followed => self.show_other_board(0.0),
            CatchUp::Diverged(mut ours) => {
                ours.rename(self.new_meta(Origin::Played).id);
                ours.save(&mut self.vault, self.writer);
                self.show_other_board(0.0);
                let text = self.words().say(
                    "Two tabs played this game differently. This tab's version is kept in History.",
                    "两个标签页走出了不同的棋局，本页的版本已保存在历史记录中。",
                );
                self.warn(
                    text,
                    Some((self.words().say("Bring back", "找回"), Action::Resume(ours.meta.id))),
                );
            }
            // The other tab deleted it and moved on.
            CatchUp::Homeless if elsewhere.is_some() => {}
            CatchUp::Homeless => {
                self.play.live.load_earlier(&mut self.vault);
                let id = self.new_meta(Origin::Played).id;
                self.play.live.rename(id);
                self.adopt_live_game();
            }
        }
        if let Some(game) = elsewhere.filter(|game| game.game().seed().is_some()) {
            self.replace_live_game(game);
        }
    }
}
