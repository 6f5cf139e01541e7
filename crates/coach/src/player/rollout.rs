//! Letting the model play on, and averaging what comes of it.

use tilewise_rules::Bitboard;

use super::dice::Dice;
use super::policy::{Policy, Slid};
use crate::board::bits::Lookups;
use crate::job_context::JobContext;

/// A running mean.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mean {
    pub(crate) count: u32,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(crate) fn add(&mut self, value: f32) {
        self.count += 1;
        self.sum += f64::from(value);
        self.squares += f64::from(value) * f64::from(value);
    }

    pub(crate) fn value(&self) -> f32 {
        (self.sum / f64::from(self.count.max(1))) as f32
    }

    /// Of one value.
    pub(crate) fn variance(&self) -> f32 {
        let count = f64::from(self.count.max(2));
        ((self.squares - self.sum * self.sum / count) / (count - 1.0)).max(0.0) as f32
    }

    /// The standard error of the difference of two means.
    pub(crate) fn error_from(&self, other: &Self) -> f32 {
        let squared = |mean: &Self| mean.variance() / mean.count.max(1) as f32;
        (squared(self) + squared(other)).sqrt()
    }
}

pub(crate) struct Rollout {
    /// Those of the first move included.
    pub(crate) points: u32,
    pub(crate) moves: u32,
    /// The last board that was slid.
    pub(crate) after: Bitboard,
    pub(crate) died: bool,
}

/// Plays on from `first` until the game ends, or `stops` says so of a board and the moves made.
#[inline]
pub(crate) fn play(
    policy: &Policy,
    first: Slid,
    mut dice: Dice,
    mut stops: impl FnMut(Slid, u32) -> bool,
) -> Rollout {
    let (mut last, mut points, mut moves) = (first, first.points, 1);
    while !stops(last, moves) {
        let Some(next) = policy.next(last, &mut dice) else {
            return Rollout { points, moves, after: last.after, died: true };
        };
        (last, points, moves) = (next, points + next.points, moves + 1);
    }
    Rollout { points, moves, after: last.after, died: false }
}

/// What came of many games.
#[derive(Default)]
pub(crate) struct Games {
    pub(crate) score: Mean,
    /// How many ended on each largest tile.
    tops: [u32; 16],
}

impl Games {
    /// Whole games, until about `moves` have been made.
    pub(crate) async fn from_the_opening(cx: &JobContext, policy: &Policy, moves: u32) -> Self {
        let (mut games, mut made) = (Self::default(), 0);
        while made < policy.affords(moves) {
            let mut dice = Dice::new(0, games.score.count);
            let (after, direction) = (dice.spawn(Bitboard(0), policy.odds), dice.below(4) as usize);
            let game = play(policy, Slid { after, direction, points: 0 }, dice, |_, _| false);
            made += game.moves;
            games.add(cx, &game).await;
        }
        games
    }

    /// Games that go on from `first` until they make the `goal` or end. There are `most`, or fewer
    /// if they take more than `moves`.
    pub(crate) async fn towards(
        cx: &JobContext,
        policy: &Policy,
        first: Slid,
        goal: u8,
        (most, moves): (u32, u32),
    ) -> Self {
        let (mut games, mut made) = (Self::default(), 0);
        let moves = policy.affords(moves);
        while games.score.count < most && (made < moves || games.score.count < most / 16) {
            let dice = Dice::new(1, games.score.count);
            let game = play(policy, first, dice, |last, _| last.after.top() >= goal);
            made += game.moves;
            games.add(cx, &game).await;
        }
        games
    }

    async fn add(&mut self, cx: &JobContext, game: &Rollout) {
        self.score.add(game.points as f32);
        self.tops[usize::from(game.after.top())] += 1;
        cx.spend(game.moves).await;
    }

    /// Of the games that made half this tile, the share that went on to make it.
    pub(crate) fn step_to(&self, tile: u8) -> f32 {
        let reached = |tile: u8| self.tops.iter().skip(tile.into()).sum::<u32>() as f32;
        reached(tile) / reached(tile - 1).max(1.0)
    }

    /// In permille.
    pub(crate) fn chance_of(&self, tile: u8) -> u16 {
        let reached: u32 = self.tops.iter().skip(tile.into()).sum();
        ((reached * 1000 + self.score.count / 2) / self.score.count.max(1)) as u16
    }
}
