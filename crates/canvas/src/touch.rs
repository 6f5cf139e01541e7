//! Turns touches into presses, slides and scrolling.

use tilewise_app::view::Rect;
use tilewise_app::{Phase, Pointer, SWIPE_DISTANCE};

use crate::block::{Role, Target};
use crate::scene::{Pane, Scene};
use crate::scroll::Scroll;
use crate::style::THUMB;

/// Where something scrolls or slides, a finger that travels further is dragging. Elsewhere a tap
/// may drift until the app takes it for a swipe.
const SLOP: f32 = 14.0;

/// Follows the first finger down. A second one calls off whatever it was doing.
#[derive(Default)]
pub(crate) struct Touch(Option<Finger>);

struct Finger {
    start: Pointer,
    last_y: f32,
    held: Option<Target>,
    pane: Option<Pane>,
    dragging: bool,
}

impl Touch {
    pub(crate) fn held(&self) -> Option<&Target> {
        self.0.as_ref()?.held.as_ref()
    }

    pub(crate) fn cancel(&mut self) {
        self.0 = None;
    }

    /// Returns the target that this used, if any. A slider's role holds its new value.
    pub(crate) fn follow(
        &mut self,
        pointer: Pointer,
        scene: &Scene,
        scrolls: &mut [Scroll],
        now: f64,
    ) -> Option<Target> {
        if pointer.phase == Phase::Down {
            let second = self.0.as_ref().is_some_and(|finger| finger.start.id != pointer.id);
            self.0 = (!second).then(|| Finger::land(pointer, scene, scrolls, now));
            return None;
        }
        let finger = self.0.as_mut().filter(|finger| finger.start.id == pointer.id)?;
        if pointer.phase == Phase::Cancel {
            self.0 = None;
            return None;
        }
        finger.travel(pointer, scrolls, now);
        if pointer.phase == Phase::Move {
            return finger.slide(pointer).filter(|_| finger.dragging);
        }
        let finger = self.0.take()?;
        if let (Some(pane), true) = (finger.pane, finger.dragging) {
            scrolls[pane as usize].release(now);
        }
        // What appeared or went away under a resting finger was not pressed.
        let under = scene.target_at(finger.start.x, finger.start.y);
        let stayed = |held: &Target| under.is_some_and(|under| under.is(&held.id, held.role));
        finger.slide(pointer).or(finger.held.filter(stayed))
    }
}

impl Finger {
    fn land(start: Pointer, scene: &Scene, scrolls: &mut [Scroll], now: f64) -> Self {
        let pane = scene.layer_at(start.x, start.y).and_then(|layer| layer.scrolls);
        let mut held = scene.target_at(start.x, start.y).cloned();
        if let Some(scroll) = pane.map(|pane| &mut scrolls[pane as usize]) {
            // A touch that stops a moving list is not meant for the row that it lands on.
            held = held.filter(|_| !scroll.is_coasting());
            scroll.grab(now);
        }
        Self { start, last_y: start.y, held, pane, dragging: false }
    }

    fn travel(&mut self, to: Pointer, scrolls: &mut [Scroll], now: f64) {
        let (across, down) = ((to.x - self.start.x).abs(), (to.y - self.start.y).abs());
        let slop =
            if self.pane.is_some() || self.slide(to).is_some() { SLOP } else { SWIPE_DISTANCE };
        if !self.dragging && across.max(down) >= slop {
            self.dragging = true;
            if self.slide(to).is_some() && (across > down || self.pane.is_none()) {
                self.pane = None;
            } else {
                self.held = None;
            }
        }
        if let (Some(pane), true) = (self.pane, self.dragging && to.y != self.last_y) {
            scrolls[pane as usize].drag(self.last_y - to.y, now);
        }
        self.last_y = to.y;
    }

    fn slide(&self, to: Pointer) -> Option<Target> {
        let held = self.held.as_ref()?;
        let Role::Slide { max, .. } = held.role else { return None };
        let Rect { x, width, .. } = held.rect;
        let fraction = ((to.x - x - THUMB / 2.0) / (width - THUMB)).clamp(0.0, 1.0);
        let value = ((fraction * max as f32 + 0.5) as usize).min(max);
        Some(Target { role: Role::Slide { value, max }, ..held.clone() })
    }
}
