//! The further points that the model expects from a board, learnt from its own play.
//!
//! With these a rollout can stop after a few dozen moves, which makes it shorter and steadier.

use tilewise_rules::Bitboard;

use super::dice::Dice;
use super::policy::{Policy, Slid};
use super::rollout::play;
use crate::job_context::JobContext;

/// Rows, columns, and squares of four cells.
const TUPLES: usize = 17;
/// Boards are at one stage if their tile totals agree but for this many low bits.
const STAGE_BITS: u32 = 5;
const STAGES: usize = 1024;
/// How far a board's target trusts what followed it over the next board's value.
const LAMBDA: f32 = 0.8;

/// A board is worth what is usual at its stage, times a factor that its tuples add up to.
pub(crate) struct Values {
    /// The sum and the count of the further points seen at each stage.
    stages: Vec<(f32, f32)>,
    weights: Vec<f32>,
}

#[inline(always)]
fn tuples(after: Bitboard) -> [usize; TUPLES] {
    let (rows, columns) = (after.rows(), after.transposed().rows());
    std::array::from_fn(|tuple| {
        let tiles = match tuple {
            0..4 => rows[tuple],
            4..8 => columns[tuple - 4],
            _ => {
                let square = after.0 >> (16 * ((tuple - 8) / 3) + 4 * ((tuple - 8) % 3));
                (square & 0xff | square >> 8 & 0xff00) as u16
            }
        };
        tuple << 16 | usize::from(tiles)
    })
}

fn stage(after: Bitboard) -> usize {
    ((after.total() >> STAGE_BITS) as usize).min(STAGES - 1)
}

impl Values {
    /// Learns for about `moves` moves, in games that begin with any move from one of `starts`.
    pub(crate) async fn learn(
        cx: &JobContext,
        policy: &Policy,
        starts: &[Bitboard],
        moves: u32,
    ) -> Self {
        let mut values =
            Self { stages: vec![(0.0, 0.0); STAGES], weights: vec![0.0; TUPLES << 16] };
        let firsts: Vec<Slid> =
            starts.iter().flat_map(|&board| Slid::all(board)).flatten().collect();
        let (moves, mut made, mut game) = (policy.affords(moves), 0, Vec::new());
        while made < moves && !firsts.is_empty() {
            let mut dice = Dice::new(2, made);
            game.clear();
            play(policy, firsts[dice.below(firsts.len() as u32) as usize], dice, |last, _| {
                game.push(last);
                false
            });
            let rate = 0.02 + 0.1 * (1.0 - made as f32 / moves as f32);
            values.learn_from(&game, rate / TUPLES as f32);
            made += game.len() as u32;
            cx.spend(2 * game.len() as u32).await;
        }
        values
    }

    fn learn_from(&mut self, game: &[Slid], rate: f32) {
        let (mut to_come, mut target) = (0.0, 0.0);
        for slid in game.iter().rev() {
            let (stage, tuples) = (stage(slid.after), tuples(slid.after));
            self.stages[stage].0 += to_come;
            self.stages[stage].1 += 1.0;
            let (usual, factor) = (self.usual(stage), self.factor(&tuples));
            let step = rate * (target / usual - factor).clamp(-4.0, 4.0);
            tuples.into_iter().for_each(|tuple| self.weights[tuple] += step);
            to_come += slid.points as f32;
            target =
                slid.points as f32 + LAMBDA * target + (1.0 - LAMBDA) * usual * factor.max(0.0);
        }
    }

    /// A stage that was seldom seen leans to a modest guess.
    fn usual(&self, stage: usize) -> f32 {
        let (sum, count) = self.stages[stage];
        (sum + 30_000.0) / (count + 30.0)
    }

    #[inline(always)]
    fn factor(&self, tuples: &[usize; TUPLES]) -> f32 {
        1.0 + tuples.iter().map(|&tuple| self.weights[tuple]).sum::<f32>()
    }

    /// The points of a rollout of up to `horizon` moves, and those expected after it.
    pub(crate) fn sample(&self, policy: &Policy, first: Slid, horizon: u32, dice: Dice) -> f32 {
        let rollout = play(policy, first, dice, |_, moves| moves >= horizon);
        let rest =
            || self.usual(stage(rollout.after)) * self.factor(&tuples(rollout.after)).max(0.0);
        rollout.points as f32 + if rollout.died { 0.0 } else { rest() }
    }
}
