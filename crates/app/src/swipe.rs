//! Turns touches and mouse drags into directions.

use alloc::vec::Vec;

use tilewise_rules::Direction;

use crate::{Phase, Pointer};

const MIN_DISTANCE: f32 = 10.0;
/// A short drag is clear when one axis leads by this factor.
const CLEAR_LEAD: f32 = 1.5;
/// A drag this long goes along its longer axis, however slight the lead.
const DECISIVE_DISTANCE: f32 = 32.0;
/// A host reports a button's press just after the lift that caused it.
const PRESS_FOLLOWS_LIFT_MS: f64 = 100.0;

/// A finger this still is resting, or its lift was never reported. It must not block all swipes.
const FORGOTTEN_AFTER_MS: f64 = 3000.0;

#[derive(Default)]
pub(crate) struct Swipe {
    /// The fingers that are down, and when each was last heard of.
    down: Vec<(i32, f64)>,
    /// Where the touch began, while it can still become a swipe.
    origin: Option<(f32, f32)>,
    /// The latest touch was not a tap.
    spoiled: bool,
    lifted_at: f64,
}

impl Swipe {
    pub(crate) fn track(&mut self, pointer: Pointer, now: f64) -> Option<Direction> {
        let Pointer { phase, id, x, y } = pointer;
        let was_down = self.down.iter().any(|finger| finger.0 == id);
        self.down.retain(|finger| finger.0 != id && now - finger.1 < FORGOTTEN_AFTER_MS);
        match phase {
            Phase::Down => {
                self.origin = self.down.is_empty().then_some((x, y));
                self.spoiled = false;
                self.down.push((id, now));
                return None;
            }
            _ if !was_down => return None,
            Phase::Cancel => self.origin = None,
            Phase::Up => self.lifted_at = now,
            Phase::Move => self.down.push((id, now)),
        }
        let (dx, dy) = self.origin.map(|origin| (x - origin.0, y - origin.1))?;
        let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let is_clear =
            phase == Phase::Up || long >= short * CLEAR_LEAD || long >= DECISIVE_DISTANCE;
        if long <= MIN_DISTANCE || !is_clear {
            return None;
        }
        self.spoil();
        Some(match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    /// The present touch makes no move from here on, and presses nothing.
    pub(crate) fn spoil(&mut self) {
        (self.origin, self.spoiled) = (None, true);
    }

    /// The present touch is not the game's business.
    pub(crate) fn ignore(&mut self) {
        (self.origin, self.spoiled) = (None, false);
    }

    /// Whether a press that arrives now is only the end of a drag.
    pub(crate) fn swallows_press(&mut self, now: f64) -> bool {
        core::mem::take(&mut self.spoiled) && now - self.lifted_at < PRESS_FOLLOWS_LIFT_MS
    }
}
