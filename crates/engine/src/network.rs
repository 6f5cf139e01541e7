//! The learned evaluation of 4x4 boards: an n-tuple network.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod features;

use tilewise_rules::{Board, Odds};

use crate::bitboard::{Bitboard, Slides};
use crate::outlook::Outlook;
use crate::search::{Model, Spawns};
use features::{Features, WEIGHT_COUNT, portable_features};

/// Weights are whole numbers of this many to one unit of log-odds.
pub const WEIGHT_SCALE: i32 = 1024;

/// Log-odds beyond this either way count as this.
const LOG_ODDS_RANGE: i32 = 16 * WEIGHT_SCALE;
/// The logistic table has an entry for every so many sums.
const LOGISTIC_STEP: i32 = 4;
const LOGISTIC_LEN: usize = (2 * LOG_ODDS_RANGE / LOGISTIC_STEP) as usize + 1;

/// Built by multiplication because `exp` differs between platforms, and grades must not.
static LOGISTIC: [f32; LOGISTIC_LEN] = {
    let half_step = LOGISTIC_STEP as f64 / WEIGHT_SCALE as f64 / 2.0;
    let growth = (1.0 + half_step) / (1.0 - half_step);
    let mut table = [0.0; LOGISTIC_LEN];
    let (mut distance, mut odds) = (0, 1.0);
    while distance <= LOGISTIC_LEN / 2 {
        table[LOGISTIC_LEN / 2 + distance] = (odds / (1.0 + odds)) as f32;
        table[LOGISTIC_LEN / 2 - distance] = (1.0 / (1.0 + odds)) as f32;
        (distance, odds) = (distance + 1, odds * growth);
    }
    table
};

pub(crate) struct Network {
    weights: Box<[i16; WEIGHT_COUNT]>,
    outlook: Outlook,
    slides: &'static Slides,
}

impl Network {
    pub(crate) fn new(weights: Box<[i16; WEIGHT_COUNT]>, outlook: Outlook) -> Self {
        Self { weights, outlook, slides: Slides::shared() }
    }

    #[inline(always)]
    fn log_odds(&self, features: Features) -> i32 {
        // SAFETY: features are below `WEIGHT_COUNT` by construction.
        let weight = |feature: u32| unsafe { *self.weights.get_unchecked(feature as usize) };
        features.into_iter().map(|feature| i32::from(weight(feature))).sum()
    }

    /// Nearly all of a search's time is spent here.
    #[inline(always)]
    fn best_health_with(&self, board: Bitboard, features: impl Fn(Bitboard) -> Features) -> f32 {
        let mut best = i32::MIN;
        // The network is symmetric, so there is no need to transpose back.
        for board in [board, board.transposed()] {
            for after in self.slides.sideways(board) {
                if after != board {
                    best = best.max(self.log_odds(features(after)));
                }
            }
        }
        if best == i32::MIN { 0.0 } else { logistic(best) }
    }
}

#[inline(always)]
fn logistic(log_odds: i32) -> f32 {
    let from_bottom = log_odds.clamp(-LOG_ODDS_RANGE, LOG_ODDS_RANGE) + LOG_ODDS_RANGE;
    LOGISTIC[from_bottom as usize / LOGISTIC_STEP as usize]
}

impl Model for Network {
    type Board = Bitboard;
    const SLIDES_PER_CLOCK_READING: u64 = 4096;

    fn key(board: &Bitboard) -> u64 {
        board.0
    }

    fn spawns(after: &Bitboard) -> Spawns {
        Spawns(after.empty_cells())
    }

    fn with_tile(after: &Bitboard, place: u32, exponent: u8) -> Bitboard {
        Bitboard(after.0 | u64::from(exponent) << place)
    }

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<Bitboard>; 4] {
        self.slides.all(*board).map(|after| (after != *board).then_some(after))
    }

    fn health(&self, after: &Bitboard) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_available() {
            // SAFETY: the processor has the instructions.
            return unsafe { avx2::health(self, *after) };
        }
        logistic(self.log_odds(portable_features(*after)))
    }

    fn best_health(&self, board: &Bitboard) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_available() {
            // SAFETY: the processor has the instructions.
            return unsafe { avx2::best_health(self, *board) };
        }
        self.best_health_with(*board, portable_features)
    }

    fn points_at_full_health(&self, board: &Board, odds: Odds) -> f32 {
        self.outlook.points(odds, board.total())
    }
}
