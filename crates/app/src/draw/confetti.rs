//! The celebration of the goal tile. It covers nothing for long, so play goes on through it.

use crate::view::{Drawing, Palette, Rect};

pub(crate) const DURATION_MS: f64 = 1600.0;

/// `t` runs from 0 to 1.
pub(crate) fn scatter(drawing: &mut Drawing, t: f32, palette: &Palette) {
    for piece in 0..48u32 {
        // Multiples of irrational numbers spread evenly and look random.
        let spread = |step: u32| (piece.wrapping_mul(step) >> 16) as f32 / 65536.0;
        let (across, lift) = (spread(0x9e37_79b9) - 0.5, spread(0x6a09_e667));
        let x = drawing.width * (0.5 + across * 1.3 * t * (2.0 - t));
        let y = drawing.height * (0.7 - (1.2 + 1.6 * lift) * t + 2.8 * t * t);
        let color = palette.tile(3 + (piece % 11) as u8).0.faded((3.0 * (1.0 - t)).min(1.0));
        drawing.fill(Rect::new(x, y, 20.0 + 14.0 * lift, 32.0 - 14.0 * lift), 6.0, color);
    }
}
