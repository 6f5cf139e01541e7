//! From log-odds to health, by table.

/// Weights are whole numbers of this many to one unit of log-odds.
pub const WEIGHT_SCALE: i32 = 1024;

/// Log-odds beyond this either way count as this.
const RANGE: i32 = 16 * WEIGHT_SCALE;
/// The table has an entry for every so many sums of weights.
const STEP: i32 = 4;
pub(super) const LEVELS: usize = (2 * RANGE / STEP) as usize;

/// Built by multiplication because `exp` differs between platforms, and grades must not.
static HEALTH: [f32; LEVELS] = {
    let half_step = STEP as f64 / WEIGHT_SCALE as f64 / 2.0;
    let growth = (1.0 + half_step) / (1.0 - half_step);
    let mut table = [0.0; LEVELS];
    let (mut distance, mut odds) = (0, 1.0);
    while distance < LEVELS / 2 {
        table[LEVELS / 2 + distance] = (odds / (1.0 + odds)) as f32;
        table[LEVELS / 2 - distance] = (1.0 / (1.0 + odds)) as f32;
        (distance, odds) = (distance + 1, odds * growth);
    }
    table
};

/// Levels rise with the log-odds from 1. Level 0 is kept for no health at all.
#[inline(always)]
pub(super) fn level(log_odds: i32) -> u32 {
    ((log_odds + RANGE) / STEP).clamp(1, LEVELS as i32 - 1) as u32
}

#[inline(always)]
pub(super) fn health(level: u32) -> f32 {
    HEALTH[level as usize % LEVELS]
}
