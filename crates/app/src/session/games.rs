//! Which game is being played. One that is left stays in storage, so nothing here can lose it.

use tilewise_rules::{Game, Odds, Position, Rules};

use super::{Arrival, Session};
use crate::saves::{Choices, GameId, Origin, SavedGame};
use crate::shared_link::Link;

const DEFAULT_AUTOPLAY_SPEED: usize = 1;

/// A game to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    New(Rules),
    Stored(GameId),
    /// The link's game, resumed if it has been begun.
    Link(Link),
    /// A seed from its first move, however often it has been played.
    Again {
        rules: Rules,
        seed: u64,
        target: Option<u64>,
    },
    /// With new tiles, so that nothing seen in a replay helps.
    Practice(Position, Odds),
}

impl Session {
    /// The game that `start` means. `None`, with news of it, if that is gone.
    pub(crate) fn prepare(&mut self, start: Start) -> Option<SavedGame> {
        let date = self.moment.date;
        Some(match start {
            Start::New(rules) => {
                self.choose(|choices| choices.rules = rules);
                self.random.game(rules, date)
            }
            Start::Stored(id) => self.load(id)?,
            Start::Link(Link::Seed { rules, seed, target }) => {
                self.game_of_seed(rules, seed, target)
            }
            Start::Link(link) if self.is_playing(link) => self.live.clone(),
            Start::Link(Link::Board { board, odds }) => self.practice(Position::start(board), odds),
            Start::Again { rules, seed, target } => self.again(rules, seed, target),
            Start::Practice(from, odds) => self.practice(from, odds),
        })
    }

    /// For a new game: those of the live one, unless the day or a link chose them.
    pub(crate) fn next_rules(&self) -> Rules {
        let meta = &self.live.meta;
        let are_own = meta.origin == Origin::Played && meta.target.is_none();
        let unchosen = if meta.origin == Origin::Daily { self.usual_rules } else { self.rules() };
        self.choices.filter(|_| !are_own).map_or(unchosen, |choices| choices.rules)
    }

    pub(crate) fn autoplay_speed(&self) -> usize {
        self.choices.map_or(DEFAULT_AUTOPLAY_SPEED, |choices| choices.autoplay_speed)
    }

    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        let mut choices =
            Choices { rules: self.next_rules(), autoplay_speed: self.autoplay_speed() };
        change(&mut choices);
        if self.choices.replace(choices) != Some(choices) {
            self.vault.keep_choices(choices);
        }
    }

    fn practice(&mut self, from: Position, odds: Odds) -> SavedGame {
        let game =
            Game::from_position(Position { moves: 0, ..from }, odds, Some(self.random.draw()));
        SavedGame::new(self.random.meta(Origin::Practice, self.moment.date), game)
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
        self.board_since_ms = self.live.meta.play_ms;
        self.read_live_result();
        self.refresh_best(self.rules());
        self.refresh_splits();
    }
}
