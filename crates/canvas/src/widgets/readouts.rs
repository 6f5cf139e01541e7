//! Widgets that show a figure or a picture.

use tilewise_app::view::{Align, Drawing, Gain, Icon, Rect, Shape, StatStyle, Table};

use super::builder::Builder;
use crate::block::{Block, Role};
use crate::style::{self, GAP, RADIUS, TIGHT};
use crate::text::Font;

/// Fixed, so that a growing figure moves nothing.
pub(super) const STAT_WIDTH: f32 = 84.0;

impl Builder<'_> {
    pub(super) fn stat(
        &self,
        [label, value, badge]: [&str; 3],
        style: StatStyle,
        gain: Option<&Gain>,
        width: f32,
    ) -> Block {
        let palette = self.palette;
        let (align, font, padding, [label_y, value_y]) = match style {
            StatStyle::Boxed => (Align::Center, style::TITLE, GAP, [13.0, 34.0]),
            StatStyle::Lead => (Align::Left, style::SCORE, 0.0, [8.0, 34.0]),
            StatStyle::Trailing => (Align::Right, style::TITLE, 0.0, [20.0, 40.0]),
        };
        let line = |y| Rect::new(padding, y, width - 2.0 * padding, 0.0);
        let mut block = Block::new(52.0);
        if style == StatStyle::Boxed {
            block.fill(Rect::new(0.0, 0.0, width, block.height), RADIUS, palette.well);
        }
        block.write(label, line(label_y), align, style::SMALL, palette.muted);
        block.write(value, line(value_y), align, font, palette.ink);

        // Both follow the label, so that the figure can always be read.
        let mut x = self.ruler.width(label, style::SMALL) + TIGHT;
        if !badge.is_empty() {
            let font = Font::bold(11.0);
            let pill = Rect::new(x, 0.0, self.ruler.width(badge, font) + 12.0, 16.0);
            block.fill(pill, GAP, palette.accent);
            block.write(badge, pill, Align::Center, font, palette.ground);
            x += pill.width + TIGHT;
        }
        if let Some(Gain { text, progress, .. }) = gain {
            let place = Rect::new(x, label_y - 10.0 * progress, width - x, 0.0);
            let color = palette.accent.faded(1.0 - progress * progress);
            block.write(text, place, Align::Left, style::BUTTON, color);
        }
        block
    }

    pub(super) fn meter(
        &self,
        (label, icon): (&str, Option<Icon>),
        text: &str,
        fraction: f32,
        strong: bool,
        width: f32,
    ) -> Block {
        let palette = self.palette;
        const LINE: f32 = 18.0;
        let font = Font { bold: strong, ..if icon.is_some() { style::SMALL } else { style::NOTE } };
        let (ink, muted) =
            if strong { (palette.accent, palette.accent) } else { (palette.ink, palette.muted) };
        let mut block = Block::new(LINE + 9.0);
        let (start, align) = match icon {
            Some(icon) => {
                let left = ((width - 18.0 - self.ruler.width(text, font)) / 2.0).max(0.0);
                block.icon(icon, (left + 8.0, LINE / 2.0), 16.0, ink);
                (left + 18.0, Align::Left)
            }
            None => {
                let wanted = self.ruler.width(label, font);
                let both = wanted + GAP + self.ruler.width(text, font);
                let room = wanted * (width / both).min(1.0);
                block.write(label, Rect::new(0.0, 0.0, room, LINE), Align::Left, font, ink);
                (room + GAP, Align::Right)
            }
        };
        block.write(text, Rect::new(start, 0.0, width - start, LINE), align, font, muted);
        let bar = Rect::new(0.0, LINE + 3.0, width, 6.0);
        let filled = Rect { width: width * fraction.clamp(0.0, 1.0), ..bar };
        block.fill(bar, 3.0, palette.well_pressed);
        block.fill(filled, 3.0, if strong { palette.accent } else { palette.button });
        block
    }
}

pub(super) fn picture(id: &str, drawing: &Drawing, table: Option<&Table>, width: f32) -> Block {
    let scale = width / drawing.width;
    let mut block = Block::new(drawing.height * scale);
    let rect = Rect::new(0.0, 0.0, width, block.height);
    block.shapes.push(Shape::Group { rect, scale, opacity: 1.0, shapes: drawing.shapes.clone() });
    if let Some(Table { columns, cells, .. }) = table.filter(|table| table.is_pressable()) {
        let across = width / *columns as f32;
        let down = rect.height / cells.len().div_ceil(*columns) as f32;
        for index in 0..cells.len() {
            let (x, y) = ((index % columns) as f32 * across, (index / columns) as f32 * down);
            block.target(id, Role::Set(index), Rect::new(x, y, across, down));
        }
    }
    block
}
