//! A scroll position that follows a finger and coasts after it.

/// In pixels a millisecond.
const MIN_FLING_SPEED: f32 = 0.15;
const MAX_FLING_SPEED: f32 = 6.0;
/// A finger that rested this long before lifting throws nothing.
const REST_MS: f64 = 100.0;
const COAST_MS: f32 = 900.0;

#[derive(Default)]
pub(crate) struct Scroll {
    offset: f32,
    limit: f32,
    speed: f32,
    dragged_at: f64,
    coast: Option<Coast>,
}

struct Coast {
    from: f32,
    since: f64,
}

impl Scroll {
    pub(crate) fn is_coasting(&self) -> bool {
        self.coast.is_some()
    }

    /// The offset to paint at `now`, for content that can scroll as far as `limit`.
    pub(crate) fn settle(&mut self, limit: f32, now: f64) -> f32 {
        self.limit = limit.max(0.0);
        if let Some(Coast { from, since }) = self.coast {
            // A cubic ease-out that starts at the finger's speed.
            let left = (1.0 - (now - since) as f32 / COAST_MS).max(0.0);
            self.offset = from + self.speed * COAST_MS / 3.0 * (1.0 - left * left * left);
            if left == 0.0 || !(0.0..=self.limit).contains(&self.offset) {
                self.coast = None;
            }
        }
        self.offset = self.offset.min(self.limit).max(0.0);
        self.offset
    }

    pub(crate) fn shift(&mut self, distance: f32) {
        self.coast = None;
        self.offset = (self.offset + distance).min(self.limit).max(0.0);
    }

    pub(crate) fn grab(&mut self, now: f64) {
        (self.coast, self.speed, self.dragged_at) = (None, 0.0, now);
    }

    pub(crate) fn drag(&mut self, distance: f32, now: f64) {
        // Touches can arrive in bunches, so the speed is an average that favours the last 40 ms.
        const MEMORY_MS: f32 = 40.0;
        let elapsed = (now - self.dragged_at) as f32;
        self.speed = (self.speed * MEMORY_MS + distance) / (MEMORY_MS + elapsed);
        self.dragged_at = now;
        self.shift(distance);
    }

    pub(crate) fn release(&mut self, now: f64) {
        if now - self.dragged_at < REST_MS && self.speed.abs() > MIN_FLING_SPEED {
            self.speed = self.speed.clamp(-MAX_FLING_SPEED, MAX_FLING_SPEED);
            self.coast = Some(Coast { from: self.offset, since: now });
        }
    }
}
