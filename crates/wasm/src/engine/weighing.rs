//! The chances before each move of an attempt: exact as far back as they can be solved.

use tilewise_engine::{Clock, Endgame, Engine, Limit, Search};
use tilewise_jobs::Chances;
use tilewise_rules::{Board, Direction, Odds, Transcript};

/// Some milliseconds a move on a crowded board.
const DEPTH: u8 = 5;

pub(super) struct Weighing {
    /// Those that are still to do. The last is next.
    moves: Vec<(Board, Direction)>,
    odds: Odds,
    endgame: Endgame,
    /// Of the last move, once it is known to have no exact chance.
    estimate: Option<Search>,
    weighed: Vec<Chances>,
}

impl Weighing {
    pub(super) fn new(transcript: &Transcript, odds: Odds, goal: u8) -> Self {
        let moves = transcript.positions().zip(&transcript.steps);
        let moves = moves.map(|(position, step)| (position.board, step.direction)).collect();
        Self { moves, odds, endgame: Endgame::new(goal, odds), estimate: None, weighed: Vec::new() }
    }

    pub(super) fn work(
        &mut self,
        engine: &mut Engine,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Vec<Chances>> {
        let pause = clock() + slice_ms;
        while let Some(&(board, played)) = self.moves.last() {
            let chances = match &mut self.estimate {
                Some(search) => {
                    Some(Chances::estimated(&search.work(engine, clock, pause - clock())?))
                }
                None => self.endgame.work(&board, clock, pause - clock())?,
            };
            // A move that breaks the formation has no exact chance.
            let chances = chances.filter(|it| !it.is_exact || it.kept(played).is_some());
            self.estimate =
                chances.is_none().then(|| Search::new(board, self.odds, Limit::depth(DEPTH)));
            self.weighed.extend(chances.inspect(|_| _ = self.moves.pop()));
            if clock() >= pause {
                return None;
            }
        }
        Some(self.weighed.drain(..).rev().collect())
    }
}
