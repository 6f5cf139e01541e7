//! Which game is being played. One that is left stays in storage, so nothing here can lose it.

use tilewise_rules::{Game, Odds, Position, Rules};

use super::{Arrival, News, Session};
use crate::saves::{GameId, Meta, Origin, SavedGame};
use crate::shared_link::Link;

/// A game to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    New(Rules),
    Stored(GameId),
    /// The link's game, resumed if it has been begun.
    Link(Link),
    /// A seed from its first move, however often it has been played.
    Again(Rules, u64),
    /// With new tiles, so that nothing seen in a replay helps.
    Practice(Position, Odds),
}

impl Session {
    /// The game that `start` means. `None`, with news of it, if that is gone.
    pub(crate) fn prepare(&mut self, start: Start) -> Option<SavedGame> {
        let date = self.moment.date;
        Some(match start {
            Start::New(rules) => self.random.game(rules, date),
            Start::Stored(id) => self.load(id)?,
            Start::Link(Link::Seed { rules, seed, target }) => {
                self.game_of_seed(rules, seed, target)
            }
            Start::Link(link) if self.is_playing(link) => self.live.clone(),
            Start::Link(Link::Board { board, odds }) => self.practice(Position::start(board), odds),
            Start::Again(rules, seed) => {
                let meta = Meta { assisted: true, ..self.random.meta(Origin::Played, date) };
                SavedGame::new(meta, Game::new(rules, seed))
            }
            Start::Practice(from, odds) => self.practice(from, odds),
        })
    }

    fn practice(&mut self, from: Position, odds: Odds) -> SavedGame {
        let game =
            Game::from_position(Position { moves: 0, ..from }, odds, Some(self.random.draw()));
        SavedGame::new(self.random.meta(Origin::Practice, self.moment.date), game)
    }

    fn game_of_seed(&mut self, rules: Rules, seed: u64, target: Option<u64>) -> SavedGame {
        let is_daily = rules == Rules::default() && seed == self.today().seed();
        let origin = if is_daily { Origin::Daily } else { Origin::Played };
        let earlier = self.vault.game_of_seed(rules, seed);
        let fits = |saved: &SavedGame| {
            let kind_fits =
                if is_daily { saved.meta.origin == origin } else { saved.meta.origin.counts() };
            kind_fits && saved.game().seed() == Some(seed) && saved.game().rules() == rules
        };
        let existing = Some(self.live.clone()).filter(fits);
        let existing = existing.or_else(|| SavedGame::load(&mut self.vault, earlier?).filter(fits));
        let mut game = existing.unwrap_or_else(|| {
            let meta = self.random.meta(origin, self.moment.date);
            SavedGame::new(Meta { assisted: earlier.is_some(), ..meta }, Game::new(rules, seed))
        });
        if target.is_some() && target != game.meta.target {
            game.meta.target = target;
            game.save(&mut self.vault, self.writer);
        }
        game
    }

    pub(crate) fn is_playing(&self, link: Link) -> bool {
        let (live, game) = (&self.live, self.live.game());
        match link {
            Link::Seed { rules, seed, .. } => game.seed() == Some(seed) && game.rules() == rules,
            Link::Board { board, odds } => {
                live.meta.origin == Origin::Practice
                    && live.start.board == board
                    && game.rules().odds == odds
            }
        }
    }

    /// Makes this the live game, by the player's choice.
    pub(crate) fn switch_to(&mut self, game: SavedGame) {
        let left = self.replace_live_game(game);
        if left.meta.id != self.live.meta.id {
            left.discard_if_unplayed(&mut self.vault);
            self.note_leaving(&left);
        }
    }

    fn note_leaving(&mut self, left: &SavedGame) {
        let is_open = left.game().last_move() > 0 && !left.game().position().board.is_over();
        self.arrival.1 = Arrival::Chosen;
        self.news.push(News::Left(is_open.then_some(left.meta.id)));
        self.check_room();
    }

    /// Plays another game for a while. Returns its id.
    pub(crate) fn digress(&mut self, start: Start) -> GameId {
        if let Some(game) = self.prepare(start) {
            self.end_digression(self.live.meta.id);
            let own = self.replace_live_game(game);
            self.digression = Some((self.live.meta.id, own.meta.id));
            self.note_leaving(&own);
        }
        self.live.meta.id
    }

    /// Goes back to the player's own game, if `retry` is still the live one.
    pub(crate) fn end_digression(&mut self, retry: GameId) {
        let is_live = |it: &mut (GameId, GameId)| it.0 == retry && retry == self.live.meta.id;
        if let Some((_, own)) = self.digression.take_if(is_live) {
            self.return_to(own);
            self.news.push(News::Left(None));
        }
    }

    /// The same, and the retry is not kept.
    pub(crate) fn abandon_digression(&mut self, retry: GameId) {
        self.end_digression(retry);
        if retry != self.live.meta.id {
            SavedGame::delete(&mut self.vault, &[retry]);
        }
    }

    /// Goes back to a stored game without a word, if it is still there and can be played.
    pub(super) fn return_to(&mut self, id: GameId) {
        if id != self.live.meta.id
            && let Some(game) = self.vault.playable_game(id)
        {
            self.replace_live_game(game).discard_if_unplayed(&mut self.vault);
        }
    }

    pub(super) fn replace_live_game(&mut self, game: SavedGame) -> SavedGame {
        let left = core::mem::replace(&mut self.live, game);
        self.adopt_live_game();
        left
    }

    /// Makes storage follow the live game, which has just been replaced.
    pub(super) fn adopt_live_game(&mut self) {
        if !self.live.is_stored() {
            self.live.save(&mut self.vault, self.writer);
        }
        if self.vault.current_game() != Some(self.live.meta.id) {
            self.vault.set_current_game(self.live.meta.id);
        }
        self.pause_clock();
        self.arrive(Arrival::Replaced);
    }

    pub(super) fn arrive(&mut self, how: Arrival) {
        self.arrival = (self.arrival.0.wrapping_add(1), how);
        self.refresh_best(self.rules());
    }
}
