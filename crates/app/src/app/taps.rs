//! Keeps the second tap of a double tap off whatever the first has put under the finger.

use alloc::string::String;

use crate::swipe::PRESS_FOLLOWS_LIFT_MS;
use crate::{Phase, Pointer};

/// No one sees a new control and aims at it this soon.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_DISTANCE: f32 = 32.0;

#[derive(Default)]
pub(super) struct Taps {
    landed: Option<Pointer>,
    lifted_at: Option<f64>,
    /// What the last tap pressed, and when. It is forgotten once a touch is not its second.
    last: Option<(String, f64)>,
}

impl Taps {
    pub(super) fn track(&mut self, pointer: Pointer, now: f64) {
        match pointer.phase {
            Phase::Down => {
                let distance = |it: Pointer| (it.x - pointer.x).abs().max((it.y - pointer.y).abs());
                let is_near =
                    self.landed.replace(pointer).map(distance) < Some(DOUBLE_TAP_DISTANCE);
                self.last.take_if(|(_, at)| !is_near || now - *at >= DOUBLE_TAP_MS);
            }
            Phase::Up => self.lifted_at = Some(now),
            Phase::Cancel => self.last = None,
            Phase::Move => {}
        }
    }

    /// `control` says which control it is, and what it reads. A key may press anything at any time.
    pub(super) fn allow(&mut self, control: String, now: f64) -> bool {
        if self.lifted_at.take().is_none_or(|at| now - at >= PRESS_FOLLOWS_LIFT_MS) {
            return true;
        }
        let (meant, at) = self.last.get_or_insert((control.clone(), now));
        *at = now;
        *meant == control
    }
}
