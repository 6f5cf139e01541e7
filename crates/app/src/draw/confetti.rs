//! Celebrations. They cover nothing for long, so play goes on through them.

use alloc::format;

use tilewise_rules::{Size, face_value};

use super::board::cell_rect;
use crate::view::{Drawing, Palette, Rect};

#[derive(Clone, Copy)]
pub(crate) enum Cheer {
    /// A new largest tile, and its cell.
    Tile(u8, usize),
    /// A record, a medal or a friend's score.
    Feat,
    Goal,
}

impl Cheer {
    pub(crate) fn duration_ms(self) -> f64 {
        if matches!(self, Self::Tile(..)) { 600.0 } else { 1600.0 }
    }

    /// `t` runs from 0 to 1.
    pub(crate) fn draw(self, drawing: &mut Drawing, size: Size, t: f32, palette: &Palette) {
        match self {
            Self::Tile(tile, cell) => {
                return sparks(drawing, cell_rect(size.columns(), cell), tile, t, palette);
            }
            Self::Feat => {}
            Self::Goal => banner(drawing, size.goal(), t, palette),
        }
        confetti(drawing, t, palette);
    }
}

fn sparks(drawing: &mut Drawing, cell: Rect, tile: u8, t: f32, palette: &Palette) {
    // They wait for the slide.
    let t = (t - 0.17) * 1.2;
    let ((x, y), reach) = (cell.center(), cell.width * (0.55 + 0.75 * t * (2.0 - t)));
    let (mut across, mut down) = (1.0, 0.0);
    for spark in (0..16).filter(|_| t > 0.0) {
        let (reach, color) =
            if spark % 2 == 0 { (reach, palette.tile(tile).0) } else { (0.8 * reach, palette.ink) };
        let radius = cell.width * (1.0 - t) * if spark % 2 == 0 { 0.1 } else { 0.04 };
        drawing.dot((x + across * reach, y + down * reach), radius, color);
        // A sixteenth of a turn.
        (across, down) = (0.924 * across - 0.383 * down, 0.383 * across + 0.924 * down);
    }
}

fn banner(drawing: &mut Drawing, goal: u8, t: f32, palette: &Palette) {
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
}

fn confetti(drawing: &mut Drawing, t: f32, palette: &Palette) {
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
