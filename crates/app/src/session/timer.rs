//! The clock that a player may have running beside the board.

use super::Session;
use super::moves::LONGEST_THOUGHT_MS;

impl Session {
    pub(crate) fn shows_timer(&self) -> bool {
        self.shows_timer
    }

    pub(crate) fn set_timer(&mut self, is_shown: bool) {
        self.shows_timer = is_shown;
        self.vault.set_timer(is_shown);
    }

    /// The time since the last input, if the next move would count it.
    fn thought_ms(&self) -> Option<f64> {
        let last = self.last_input.filter(|_| !self.board().is_over())?;
        Some((self.moment.now - last).min(LONGEST_THOUGHT_MS))
    }

    /// What the play time would be after a move now.
    pub(crate) fn clock_ms(&self) -> u64 {
        self.live.meta.play_ms.saturating_add(self.thought_ms().unwrap_or(0.0) as u64)
    }

    /// When the timer next shows another second. `None` if it is off, or the clock stands.
    pub(crate) fn timer_ticks_at(&self) -> Option<f64> {
        let thought = self.shows_timer.then(|| self.thought_ms())??;
        let wait = (1000 - self.clock_ms() % 1000) as f64;
        (thought + wait <= LONGEST_THOUGHT_MS).then_some(self.moment.now + wait)
    }
}
