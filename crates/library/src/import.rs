//! Storing a replay. It never becomes or changes a game that was played here.

use alloc::vec::Vec;

use tilewise_rules::replay::{Details, Replay};
use tilewise_rules::{Game, Odds, Position};

use crate::archive::Wait;
use crate::game::Head;
use crate::records::{KnownOdds, MOVES_PER_PAGE, ReversedOpening, Times};
use crate::transaction::{Change, Transaction};
use crate::{GameId, Library, Meta, Origin, Summary};

/// A seed that deals this many of a replay's tiles is worth reading the game of.
const TILES_COMPARED: usize = 12;

pub struct Import {
    game: Game,
    play_ms: u64,
    odds: Option<Odds>,
    details: Details,
    transaction: Option<Transaction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    New(GameId),
    /// This game has all of its moves already.
    Known(GameId),
    NoRoom,
}

impl Import {
    pub fn new(Replay { transcript, play_ms, odds, details }: Replay) -> Self {
        let likeliest = odds.unwrap_or_else(|| transcript.likeliest_odds());
        let mut game = Game::from_position(Position::start(transcript.start), likeliest, None);
        transcript.steps.into_iter().for_each(|step| _ = game.record(step));
        Self { game, play_ms, odds, details, transaction: None }
    }

    pub fn step(&mut self, library: &Library) -> Wait<Imported> {
        let transaction = match &mut self.transaction {
            Some(transaction) => transaction,
            None => {
                let games = library.games();
                let alike = games.list()?.into_iter().filter(|game| self.may_share_moves(game));
                let alike = games.several(&alike.map(|game| game.id).collect::<Vec<_>>())?;
                let ours = self.game.steps();
                if let Some(known) = alike.iter().find(|it| it.game.steps().starts_with(ours)) {
                    return Ok(Imported::Known(known.summary.id));
                }
                let shorter = alike
                    .iter()
                    .find(|it| it.summary.seed.is_none() && ours.starts_with(it.game.steps()));
                let fresh = || GameId::new(library.moment().date, library.random());
                let id = shorter.map_or_else(fresh, |shorter| shorter.summary.id);
                self.transaction.insert(Transaction::new(self.change(id, library.moment().date)))
            }
        };
        let Some(merged) = transaction.step(library)?.then(|| transaction.merged.pop()).flatten()
        else {
            return Ok(Imported::NoRoom);
        };
        library.announce_filing();
        Ok(Imported::New(merged.to))
    }

    /// Rules most games out unread.
    fn may_share_moves(&self, stored: &Summary) -> bool {
        let is_dealt_alike = |seed| {
            let mut dealt = Game::from_position(*self.game.first(), stored.odds, Some(seed));
            self.game
                .steps()
                .iter()
                .take(TILES_COMPARED)
                .all(|&it| dealt.play(it.direction) == Some(it))
        };
        stored.start == self.game.first().board
            && self
                .game
                .position_at(stored.position.moves)
                .is_none_or(|it| it.board == stored.position.board)
            && stored.seed.is_none_or(is_dealt_alike)
    }

    fn change(&self, id: GameId, date: u64) -> Change {
        let (mut change, game) = (Change::default(), &self.game);
        let meta = Meta { play_ms: self.play_ms, ..Meta::new(Origin::Imported, date) };
        change.merged.set(&id, &Head::of(meta, *game.first(), game));
        for (page, times) in self.details.times.chunks(MOVES_PER_PAGE).enumerate() {
            if let Some(times) = Times::of_replay(times, page, game) {
                change.merged.set(&(id, page as u64), &times);
            }
        }
        if self.details.is_opening_reversed {
            change.merged.set(&id, &ReversedOpening(true));
        }
        if let Some(odds) = self.odds {
            change.notes.set(&id, &KnownOdds(odds));
        }
        change
    }
}
