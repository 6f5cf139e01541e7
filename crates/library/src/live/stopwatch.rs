//! Play time: it runs from one input to the next, and stands while the board is out of sight.

use crate::records::TICK_MS;

/// A longer pause between moves counts as this much.
const LONGEST_THOUGHT_MS: f64 = 60_000.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Stopwatch {
    last_input: Option<f64>,
    /// The play time at which the board last changed, from which the next move is timed.
    lap_began_ms: u64,
}

impl Stopwatch {
    pub(super) fn counts(thought_ms: f64) -> bool {
        thought_ms <= LONGEST_THOUGHT_MS
    }

    /// Since the last input. `None` while it is paused.
    pub(super) fn thought_ms(&self, now: f64) -> Option<f64> {
        Some((now - self.last_input?).min(LONGEST_THOUGHT_MS))
    }

    /// Adds the time since the last input to `play_ms`, and returns the lap's. Both of its ends are
    /// rounded, and not their difference, so that the errors do not add up.
    pub(super) fn lap(&mut self, play_ms: &mut u64, now: f64) -> u64 {
        *play_ms = play_ms.saturating_add(self.thought_ms(now).unwrap_or(0.0) as u64);
        let began =
            core::mem::replace(self, Self { last_input: Some(now), lap_began_ms: *play_ms });
        (*play_ms / TICK_MS).saturating_sub(began.lap_began_ms / TICK_MS) * TICK_MS
    }

    /// For an input that left the board as it was.
    pub(super) fn continue_lap_of(&mut self, earlier: Self) {
        self.lap_began_ms = earlier.lap_began_ms;
    }

    pub(super) fn pause(&mut self) {
        self.last_input = None;
    }

    pub(super) fn restart(&mut self, play_ms: u64, keeps_running: bool) {
        *self =
            Self { last_input: self.last_input.filter(|_| keeps_running), lap_began_ms: play_ms };
    }
}
