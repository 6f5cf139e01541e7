//! Celebrations. They cover nothing for long, so play goes on through them.

use tilewise_rules::Size;

use super::board::cell_rect;
use crate::view::{Drawing, Palette, Rect, Shape};

#[derive(Clone, Copy)]
pub(crate) enum Cheer {
    /// So many merges in a row, each of the tile that the last one made, and the cell of the last.
    Chain(u8, usize),
    /// A new largest tile, and its cell.
    Tile(u8, usize),
    /// A record, a medal or a friend's score.
    Feat,
    Goal,
}

impl Cheer {
    pub(crate) fn duration_ms(self) -> f64 {
        if matches!(self, Self::Feat | Self::Goal) { 1600.0 } else { 600.0 }
    }

    /// `t` runs from 0 to 1.
    pub(crate) fn draw(self, drawing: &mut Drawing, size: Size, t: f32, palette: &Palette) {
        match self {
            Self::Chain(links, cell) => {
                ripples(drawing, cell_rect(size.columns(), cell), links, t, palette);
            }
            Self::Tile(tile, cell) => {
                sparks(drawing, cell_rect(size.columns(), cell), tile, t, palette);
            }
            Self::Feat => confetti(drawing, t, palette),
            Self::Goal => {
                sunrise(drawing, t, palette);
                confetti(drawing, t, palette);
            }
        }
    }
}

/// One more for each link of the chain.
fn ripples(drawing: &mut Drawing, cell: Rect, links: u8, t: f32, palette: &Palette) {
    for ripple in 0..links.min(5) - 1 {
        // They wait for the slide, and for each other.
        let t = (t - 0.17 - 0.1 * f32::from(ripple)) * 1.9;
        if (0.0..1.0).contains(&t) {
            let ring = cell.scaled(1.05 + 0.9 * t * (2.0 - t));
            drawing.ring(ring, cell.width * 0.07 * (1.0 - t), palette.sun.faded(1.0 - t * t));
        }
    }
}

fn sparks(drawing: &mut Drawing, cell: Rect, tile: u8, t: f32, palette: &Palette) {
    // They wait for the slide.
    let t = (t - 0.17) * 1.2;
    let ((x, y), reach) = (cell.center(), cell.width * (0.55 + 0.75 * t * (2.0 - t)));
    let (mut across, mut down) = (1.0, 0.0);
    for spark in (0..16).filter(|_| t > 0.0) {
        let (reach, color) =
            if spark % 2 == 0 { (reach, palette.tile(tile).0) } else { (0.8 * reach, palette.sun) };
        let radius = cell.width * (1.0 - t) * if spark % 2 == 0 { 0.1 } else { 0.06 };
        drawing.dot((x + across * reach, y + down * reach), radius, color);
        // A sixteenth of a turn.
        (across, down) = (0.924 * across - 0.383 * down, 0.383 * across + 0.924 * down);
    }
}

/// Rays that sweep over the board from below, faint enough to read through.
fn sunrise(drawing: &mut Drawing, t: f32, palette: &Palette) {
    let (color, foot) = (palette.sun.faded(1.3 * t * (1.0 - t)), drawing.height);
    for ray in -6..6i8 {
        let x = drawing.width * (0.5 + 0.3 * (f32::from(ray) + t));
        let points = [(drawing.width / 2.0, foot), (x, 0.0), (x + drawing.width * 0.14, 0.0)];
        drawing.shapes.push(Shape::Polygon { points: points.into(), color });
    }
}

fn confetti(drawing: &mut Drawing, t: f32, palette: &Palette) {
    for piece in 0..48u32 {
        // Multiples of irrational numbers spread evenly and look random.
        let spread = |step: u32| (piece.wrapping_mul(step) >> 16) as f32 / 65536.0;
        let (across, lift) = (spread(0x9e37_79b9) - 0.5, spread(0x6a09_e667));
        let x = drawing.width * (0.5 + across * 1.3 * t * (2.0 - t));
        let y = drawing.height * (0.7 - (1.2 + 1.6 * lift) * t + 2.8 * t * t);
        let color = palette.tile(2 + (piece % 8) as u8).0.faded((3.0 * (1.0 - t)).min(1.0));
        drawing.fill(Rect::new(x, y, 20.0 + 14.0 * lift, 32.0 - 14.0 * lift), 6.0, color);
    }
}
