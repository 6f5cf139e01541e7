//! The window, and the parts of it that the system keeps for itself.

use serde::Deserialize;
use tilewise_app::view::Rect;

use crate::block::{bottom, right};

/// The usual size of WeChat's menu capsule, and its distances from the status bar and the edge.
const CAPSULE: Rect = Rect::new(7.0, 6.0, 96.0, 32.0);
/// No phone's notch or home bar is deeper.
const MAX_INSET: f32 = 80.0;
/// A screen this much taller than wide has a notch and a home bar.
const NOTCHED_RATIO: f32 = 2.0;

/// In a window larger than this both ways, everything grows with it.
const UNZOOMED: (f32, f32) = (560.0, 800.0);
const MAX_ZOOM: f32 = 1.8;

/// What the system reports, in CSS pixels. The safe area and the capsule may be absent or wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Window {
    pub width: f32,
    pub height: f32,
    pub status_bar: f32,
    pub safe_area: Option<Rect>,
    pub capsule: Option<Rect>,
}

/// A window whose figures can be trusted, in the units of the drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) whole: Rect,
    pub(crate) safe: Rect,
    pub(crate) capsule: Rect,
}

impl Window {
    pub(crate) fn frame(&self) -> Frame {
        let whole = Rect::new(0.0, 0.0, self.width.max(1.0), self.height.max(1.0));
        let safe = self.trusted_safe_area(whole);
        let zoom = self.zoom();
        let [whole, safe, capsule] = [whole, safe, self.trusted_capsule(safe)]
            .map(|it| Rect::new(it.x / zoom, it.y / zoom, it.width / zoom, it.height / zoom));
        Frame { whole, safe, capsule }
    }

    pub(crate) fn has_room_aside(&self) -> bool {
        let Rect { width, height, .. } = self.frame().safe;
        width >= 1200.0 && height >= 560.0
    }

    /// CSS pixels to a unit of the drawing.
    pub(crate) fn zoom(&self) -> f32 {
        (self.width / UNZOOMED.0).min(self.height / UNZOOMED.1).clamp(1.0, MAX_ZOOM)
    }

    fn trusted_safe_area(&self, whole: Rect) -> Rect {
        let plausible = |inset: &f32| (0.0..=MAX_INSET).contains(inset);
        let notched = whole.height > whole.width * NOTCHED_RATIO;
        let guess = if notched { [0.0, 48.0, 0.0, 34.0] } else { [0.0; 4] };
        let [left, top, from_right, from_bottom] = self
            .safe_area
            .map(|area| [area.x, area.y, whole.width - right(area), whole.height - bottom(area)])
            .filter(|insets| insets.iter().all(plausible))
            .unwrap_or(guess);
        let top = top.max(Some(self.status_bar).filter(plausible).unwrap_or(0.0));
        Rect::new(left, top, whole.width - left - from_right, whole.height - top - from_bottom)
    }

    fn trusted_capsule(&self, safe: Rect) -> Rect {
        let plausible = |capsule: &Rect| {
            (60.0..=140.0).contains(&capsule.width)
                && (20.0..=48.0).contains(&capsule.height)
                && (0.0..=safe.y + 48.0).contains(&capsule.y)
                && (0.0..=MAX_INSET).contains(&(self.width - right(*capsule)))
        };
        // The capsule keeps below the status bar's place even where the bar is hidden.
        let y = safe.y.max(20.0) + CAPSULE.y;
        let guess = Rect { x: right(safe) - CAPSULE.x - CAPSULE.width, y, ..CAPSULE };
        self.capsule.filter(plausible).unwrap_or(guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAFE: Rect = Rect::new(0.0, 47.0, 390.0, 763.0);
    const REAL: Rect = Rect::new(296.0, 51.0, 87.0, 32.0);
    const PHONE: Window = Window {
        width: 390.0,
        height: 844.0,
        status_bar: 47.0,
        safe_area: Some(SAFE),
        capsule: Some(REAL),
    };

    #[test]
    fn sound_figures_are_kept() {
        assert_eq!((PHONE.frame().safe, PHONE.frame().capsule), (SAFE, REAL));
    }

    #[test]
    fn a_missing_or_wrong_safe_area_still_clears_the_notch_and_the_home_bar() {
        let in_device_pixels = Rect::new(0.0, 141.0, 1170.0, 2289.0);
        for safe_area in [None, Some(Rect::default()), Some(in_device_pixels)] {
            let safe = Window { safe_area, status_bar: 0.0, ..PHONE }.frame().safe;
            assert!(safe.y >= SAFE.y && bottom(safe) <= bottom(SAFE), "{safe:?}");
            assert!(safe.width == 390.0 && safe.height > 750.0, "{safe:?}");
        }
    }

    #[test]
    fn a_missing_or_wrong_capsule_is_assumed_where_the_real_one_is() {
        let far_off = [Rect::default(), Rect { y: 400.0, ..REAL }, Rect { x: 10.0, ..REAL }];
        for capsule in far_off.map(Some).into_iter().chain([None]) {
            let guess = Window { capsule, ..PHONE }.frame().capsule;
            assert!(guess.x <= REAL.x && guess.x > 250.0, "{guess:?}");
            assert!(bottom(guess) >= bottom(REAL) && guess.y < 60.0, "{guess:?}");
        }
    }
}
