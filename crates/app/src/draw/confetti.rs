//! The celebration of the goal tile. It covers nothing for long, so play goes on through it.

use alloc::format;

use tilewise_rules::face_value;

use crate::view::{Drawing, Palette, Rect};

pub(crate) const DURATION_MS: f64 = 1600.0;

/// `t` runs from 0 to 1.
pub(crate) fn celebrate(drawing: &mut Drawing, goal: u8, t: f32, palette: &Palette) {
    let ((fill, ink), opacity) = (palette.tile(goal), (4.0 * (0.6 - t)).clamp(0.0, 1.0));
    let grown = (8.0 * t).min(1.0);
    let banner =
        Rect::new(200.0, drawing.height / 2.0 - 130.0, 600.0, 260.0).scaled(grown * (2.0 - grown));
    drawing.fill(banner, 48.0, fill.faded(opacity));
    drawing.label(
        &format!("{}!", face_value(goal)),
        banner.scaled(0.86),
        banner.height * 0.68,
        ink.faded(opacity),
    );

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
