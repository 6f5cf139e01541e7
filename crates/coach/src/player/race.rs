//! Playing out every direction of one board, in a few hundredths of a second.

use tilewise_rules::{Bitboard, Direction};

use super::dice::Dice;
use super::policy::{Policy, Slid};
use super::rollout::{Mean, play};
use crate::job_context::JobContext;

const GAMES_PER_LAP: u32 = 16;
/// Fewer games say too little to stop on.
const FEWEST_GAMES: u32 = 48;
const MOST_GAMES: u32 = 2000;

/// The further points of each direction; `None` where nothing moves.
pub(crate) struct Race([Option<Mean>; 4]);

impl Race {
    /// Plays about `moves` moves in all, or fewer if the question `is_settled`.
    pub(crate) async fn run(
        cx: &JobContext,
        policy: &Policy,
        board: Bitboard,
        moves: u32,
        is_settled: impl Fn(&Self) -> bool,
    ) -> Self {
        let firsts = Slid::all(board);
        let mut race = Self(firsts.map(|first| first.map(|_| Mean::default())));
        let has_choice = firsts.iter().flatten().count() > 1;
        let mut made = 0;
        for serial in 0..if has_choice { MOST_GAMES } else { 0 } {
            let may_stop = serial >= FEWEST_GAMES && serial % GAMES_PER_LAP == 0;
            if (made >= policy.affords(moves) && serial >= GAMES_PER_LAP)
                || (may_stop && is_settled(&race))
            {
                break;
            }
            for (first, mean) in firsts.into_iter().flatten().zip(race.0.iter_mut().flatten()) {
                let game = play(policy, first, Dice::new(board.0, serial), |_, _| false);
                mean.add(game.points as f32);
                made += game.moves;
                cx.spend(game.moves).await;
            }
        }
        race
    }

    pub(crate) fn values(&self) -> [Option<f32>; 4] {
        self.0.map(|mean| Some(mean?.value()))
    }

    pub(crate) fn value(&self, direction: Direction) -> f32 {
        self.values()[direction as usize].unwrap_or(0.0)
    }

    pub(crate) fn error(&self, one: Direction, other: Direction) -> f32 {
        let means = self.0[one as usize].zip(self.0[other as usize]);
        means.map_or(0.0, |(one, other)| one.error_from(&other))
    }

    /// The best of the legal directions that are `allowed`, of which there must be one.
    pub(crate) fn leader(&self, allowed: impl Fn(Direction) -> bool) -> Direction {
        let runners =
            Direction::ALL.into_iter().filter(|&it| self.0[it as usize].is_some() && allowed(it));
        runners.max_by(|&a, &b| self.value(a).total_cmp(&self.value(b))).expect("a move is allowed")
    }
}
