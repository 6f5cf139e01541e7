//! Turns touches and mouse drags into directions.

use alloc::vec::Vec;

use tilewise_rules::Direction;

use crate::{Phase, Pointer};

/// A flick that is lifted after more than this is a swipe.
const FLICK_DISTANCE: f32 = 10.0;
/// Short of this, a finger that is still down may only be twitching, and one on a button is tapping.
pub const SWIPE_DISTANCE: f32 = 24.0;
/// From there on a stroke is clear once one axis leads by this factor, and the finger is going that way.
const CLEAR_LEAD: f32 = 1.5;
/// A stroke this long goes along its longer axis, however slight the lead.
const DECISIVE_DISTANCE: f32 = 56.0;
/// The way that the finger is going is taken over stretches this long, to be rid of jitter.
const STRETCH: f32 = 5.0;
/// A host reports a button's press just after the lift that caused it.
pub(crate) const PRESS_FOLLOWS_LIFT_MS: f64 = 100.0;
/// A finger this still is resting, or its lift was never reported. It must not block all swipes.
const FORGOTTEN_AFTER_MS: f64 = 3000.0;

#[derive(Default)]
pub(crate) struct Swipe {
    /// The fingers that are down, and when each was last heard of.
    down: Vec<(i32, f64)>,
    /// While the touch can still become a swipe.
    stroke: Option<Stroke>,
    /// The latest touch was not a tap.
    spoiled: bool,
    lifted_at: f64,
}

struct Stroke {
    start: Pointer,
    /// Where the last stretch ended, and the way that it went.
    turn: Pointer,
    heading: Option<Direction>,
}

/// The way from one place to another, and the distances along and across it.
fn way(from: Pointer, to: Pointer) -> (Direction, f32, f32) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => (Direction::Right, dx, dy.abs()),
        (true, false, _) => (Direction::Left, -dx, dy.abs()),
        (false, _, true) => (Direction::Down, dy, dx.abs()),
        (false, _, false) => (Direction::Up, -dy, dx.abs()),
    }
}

impl Stroke {
    fn reach(&mut self, pointer: Pointer) -> Option<Direction> {
        if let (heading, STRETCH.., _) = way(self.turn, pointer) {
            (self.turn, self.heading) = (pointer, Some(heading));
        }
        let (direction, along, across) = way(self.start, pointer);
        let is_clear = match pointer.phase {
            Phase::Up if self.start.is_on_control => along >= SWIPE_DISTANCE,
            Phase::Up => along > FLICK_DISTANCE,
            _ if along >= DECISIVE_DISTANCE => true,
            _ => {
                along >= SWIPE_DISTANCE.max(across * CLEAR_LEAD) && self.heading == Some(direction)
            }
        };
        is_clear.then_some(direction)
    }
}

impl Swipe {
    pub(crate) fn track(&mut self, pointer: Pointer, now: f64) -> Option<Direction> {
        let Pointer { phase, id, .. } = pointer;
        let was_down = self.down.iter().any(|finger| finger.0 == id);
        self.down.retain(|finger| finger.0 != id && now - finger.1 < FORGOTTEN_AFTER_MS);
        match phase {
            Phase::Down => {
                let stroke = Stroke { start: pointer, turn: pointer, heading: None };
                (self.stroke, self.spoiled) = (self.down.is_empty().then_some(stroke), false);
                self.down.push((id, now));
                return None;
            }
            _ if !was_down => return None,
            Phase::Cancel => self.stroke = None,
            Phase::Up => self.lifted_at = now,
            Phase::Move => self.down.push((id, now)),
        }
        self.stroke.as_mut()?.reach(pointer).inspect(|_| self.spoil())
    }

    /// The present touch makes no move from here on, and presses nothing.
    pub(crate) fn spoil(&mut self) {
        (self.stroke, self.spoiled) = (None, true);
    }

    /// The present touch is not the game's business.
    pub(crate) fn ignore(&mut self) {
        (self.stroke, self.spoiled) = (None, false);
    }

    /// Whether a press that arrives now is only the end of a drag.
    pub(crate) fn swallows_press(&mut self, now: f64) -> bool {
        core::mem::take(&mut self.spoiled) && now - self.lifted_at < PRESS_FOLLOWS_LIFT_MS
    }
}
