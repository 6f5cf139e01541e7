//! Temporal-difference learning of a position's health.
//!
//! Health is the chance of outliving a clock that stops at random, after 300 moves on
//! average. Unlike the score to come, it does not depend on how large the big tiles are, so all
//! stages of the game can share weights. The weights add up to its log-odds.

use std::io;

use tilewise_engine::internals::{
    Bitboard, FIRST_STAGE, FIRST_WHOLE, Features, Networks, Slides, WEIGHT_COUNT, one_move_earlier,
};

use crate::table::{Entry, Table, prefetch};

/// The share of a target that comes from later moves rather than from the next estimate.
const LAMBDA: f32 = 0.7;
/// Errors are divided by the logistic's slope plus this. Below 0.01 learning can diverge.
const DAMPING: f32 = 0.015;
/// The crowded network forgets old errors, so that it can follow its own improving play.
const CROWDED_MEMORY: f32 = 0.997;
/// What the roomy network learns while it is alone is mostly about boards that it then hands over.
pub(crate) const EARLY_USE: f32 = 1.0 / 16.0;

/// Untried positions look good, so that they get tried.
fn first_weight(index: usize) -> f32 {
    const FIRST_AFTER_STAGES: usize = FIRST_WHOLE + 512;
    match index {
        ..FIRST_STAGE => 2.0 / 32.0,
        FIRST_WHOLE..FIRST_AFTER_STAGES => 1.0,
        _ => 0.0,
    }
}

pub(crate) fn untrained() -> io::Result<Table> {
    let table = Table::zeroed(WEIGHT_COUNT)?;
    for index in (0..FIRST_STAGE).chain(FIRST_WHOLE..WEIGHT_COUNT) {
        table[index].weight.set(first_weight(index));
    }
    Ok(table)
}

#[derive(Clone, Copy)]
pub(crate) struct Learner<'a> {
    pub(crate) entries: &'a [Entry],
    pub(crate) networks: Networks,
}

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) after: Bitboard,
    pub(crate) log_odds: f32,
}

impl Learner<'_> {
    #[inline(always)]
    fn log_odds(self, features: &Features) -> f32 {
        match features {
            Features::Roomy(features) => self.sum(features),
            Features::Crowded(features) => self.sum(features),
        }
    }

    #[inline(always)]
    fn sum<const N: usize>(self, features: &[u32; N]) -> f32 {
        // Four sums, so that one slow load does not hold up the other additions.
        let mut sums = [0.0; 4];
        for (place, &feature) in features.iter().enumerate() {
            sums[place % 4] += self.entries[feature as usize].weight.get();
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// The move that looks best without search. `None` when the game is over.
    pub(crate) fn choose(self, board: Bitboard) -> Option<Choice> {
        let slides = Slides::shared().all(board);
        let of = |direction: usize| {
            let features = Features::of(slides[direction], self.networks);
            if slides[direction] != board {
                features.iter().for_each(|&feature| prefetch(self.entries, feature as usize));
            }
            features
        };
        let all_features = [of(0), of(1), of(2), of(3)];
        let mut best = Choice { after: board, log_odds: f32::MIN };
        for (after, features) in slides.into_iter().zip(&all_features) {
            let log_odds = if after == board { f32::MIN } else { self.log_odds(features) };
            best = std::hint::select_unpredictable(
                log_odds > best.log_odds,
                Choice { after, log_odds },
                best,
            );
        }
        (best.after != board).then_some(best)
    }

    /// Learns from a line of play, last move first. `next` is the move that would have followed.
    pub(crate) fn learn(self, line: &[Bitboard], next: Option<Choice>, crowded_rate: f32) {
        let worth = if self.networks == Networks::Both { 1.0 } else { EARLY_USE };
        let mut target = next.map_or(0.0, |next| one_move_earlier(logistic(next.log_odds)));
        for &after in line.iter().rev() {
            let features = &Features::of(after, self.networks);
            let (rate, memory) = match features {
                Features::Roomy(_) => (1.0, 1.0),
                Features::Crowded(_) => (crowded_rate, CROWDED_MEMORY),
            };
            let mut log_odds = self.log_odds(features);
            let health = logistic(log_odds);
            let error = (target - health) / (health * (1.0 - health) + DAMPING);
            let share = rate * error / features.len() as f32;
            for &feature in features.iter() {
                let entry = &self.entries[feature as usize];
                let (signed, absolute) = (entry.signed_errors.get(), entry.absolute_errors.get());
                let step = share * (signed.abs() + 1e-20) / (absolute + 1e-20);
                entry.weight.set(entry.weight.get() + step);
                entry.signed_errors.set(memory * signed + error);
                entry.absolute_errors.set(memory * absolute + error.abs());
                entry.usage.set(entry.usage.get() + worth * error.abs());
                log_odds += step;
            }
            target = one_move_earlier(LAMBDA * target + (1.0 - LAMBDA) * logistic(log_odds));
        }
    }
}

pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
