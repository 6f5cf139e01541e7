//! Widgets that take input.

use alloc::string::String;

use tilewise_app::view::{Align, Badge, ButtonStyle, Color, Icon, Rect};

use super::builder::Builder;
use crate::block::{Block, Role, inset};
use crate::style::{
    self, GAP, ICON, MARGIN, RADIUS, THUMB, TIGHT, TOOL, TOUCH, WIDE_GAP, line_height,
};
use crate::text::Font;

const DISABLED_OPACITY: f32 = 0.45;
const TOOL_WIDTH: f32 = 62.0;
const ICON_GAP: f32 = 6.0;
/// A label may come this near the edge of its control before it wraps or shrinks.
const LEAST_PADDING: f32 = 6.0;

impl Builder<'_> {
    pub(super) fn button_width(&self, label: &str, icon: Option<Icon>, style: ButtonStyle) -> f32 {
        let words = self.ruler.width(label, style::BUTTON) + icon_room(icon);
        let width = match style {
            ButtonStyle::Icon => TOUCH,
            ButtonStyle::Tool => TOOL_WIDTH,
            ButtonStyle::Primary => words + 2.0 * MARGIN,
            _ => words + 2.0 * WIDE_GAP,
        };
        width.max(TOUCH)
    }

    /// A disabled button has no `id`.
    pub(super) fn button(
        &self,
        id: Option<&String>,
        label: &str,
        icon: Option<Icon>,
        style: ButtonStyle,
        width: f32,
    ) -> Block {
        let opacity = if id.is_some() { 1.0 } else { DISABLED_OPACITY };
        let held = id.is_some_and(|id| self.is_held(id, Role::Press));
        let (ground, ink) = self.button_colors(style, held);
        let face = self.button_face(label, icon, style, ink.faded(opacity), width);

        let mut block = Block::new(face.height);
        let rect = Rect::new(0.0, 0.0, width, face.height);
        if let Some(ground) = ground {
            block.fill(rect, RADIUS, ground.faded(opacity));
        }
        block.put(face, 0.0, 0.0);
        if let Some(id) = id {
            block.target(id, Role::Press, rect);
        }
        block
    }

    fn button_colors(&self, style: ButtonStyle, held: bool) -> (Option<Color>, Color) {
        let palette = self.palette;
        let well = if held { palette.well_pressed } else { palette.well };
        match style {
            ButtonStyle::Primary | ButtonStyle::MainTool if held => {
                (Some(palette.button_pressed), palette.on_button)
            }
            ButtonStyle::Primary | ButtonStyle::MainTool => {
                (Some(palette.button), palette.on_button)
            }
            ButtonStyle::Tool if !held => (Some(palette.surface), palette.ink),
            ButtonStyle::Danger => (Some(well), palette.danger),
            ButtonStyle::Quiet => (held.then_some(well), palette.accent),
            _ => (Some(well), palette.ink),
        }
    }

    fn button_face(
        &self,
        label: &str,
        icon: Option<Icon>,
        style: ButtonStyle,
        ink: Color,
        width: f32,
    ) -> Block {
        let mut face = Block::new(TOUCH);
        match (style, icon) {
            (ButtonStyle::Icon, Some(icon)) => {
                face.icon(icon, (width / 2.0, TOUCH / 2.0), ICON, ink);
            }
            (ButtonStyle::Tool | ButtonStyle::MainTool, Some(icon))
                if style == ButtonStyle::Tool
                    || self.button_width(label, Some(icon), style) > width =>
            {
                face.height = TOOL;
                face.icon(icon, (width / 2.0, 18.0), ICON, ink);
                let line = Rect::new(1.0, 31.0, width - 2.0, 16.0);
                face.write(label, line, Align::Center, style::SMALL, ink);
            }
            _ => {
                let room = width - 2.0 * LEAST_PADDING - icon_room(icon);
                let font = self.ruler.keeping_words(label, style::BUTTON, room);
                let room = room.min(self.ruler.width(label, font));
                let words = self.paragraph(label, font, ink, Align::Center, room);
                let is_among_tools =
                    matches!(style, ButtonStyle::MainTool | ButtonStyle::Primary) && icon.is_some();
                let least = if is_among_tools { TOOL } else { TOUCH };
                face.height = least.max(words.height + 4.0);
                let left = (width - room - icon_room(icon)) / 2.0;
                if let Some(icon) = icon {
                    face.icon(icon, (left + ICON / 2.0, face.height / 2.0), ICON, ink);
                }
                let top = (face.height - words.height) / 2.0;
                face.put(words, left + icon_room(icon), top);
            }
        }
        face
    }

    pub(super) fn choice_width(&self, options: &[String]) -> f32 {
        let width = |option: &String| self.ruler.width(option, style::OPTION) + 2.0 * WIDE_GAP;
        options.iter().map(width).fold(TOUCH, f32::max) * options.len() as f32
    }

    /// Options that would be too narrow for a finger go on to further lines.
    pub(super) fn choice(
        &self,
        id: &str,
        options: &[String],
        selected: usize,
        width: f32,
    ) -> Block {
        let palette = self.palette;
        let lines = options.len().div_ceil(((width / TOUCH + 0.001) as usize).max(1)).max(1);
        let columns = options.len().div_ceil(lines);
        let mut block = Block::new(TOUCH * lines as f32);
        block.fill(Rect::new(0.0, 0.0, width, block.height), RADIUS, palette.well);
        for (index, option) in options.iter().enumerate() {
            let step = width / columns as f32;
            let (column, line) = ((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::new(column * step, line * TOUCH, step, TOUCH);
            if index == selected {
                block.fill(rect, RADIUS, palette.button);
            } else if self.is_held(id, Role::Set(index)) {
                block.fill(rect, RADIUS, palette.well_pressed);
            }
            let ink = if index == selected { palette.on_button } else { palette.ink };
            block.write(option, inset(rect, 2.0), Align::Center, style::OPTION, ink);
            block.target(id, Role::Set(index), rect);
        }
        block
    }

    pub(super) fn slider(&self, id: &str, value: usize, max: usize, width: f32) -> Block {
        let (palette, role) = (self.palette, Role::Slide { value, max });
        let left = (width - THUMB) * value.min(max) as f32 / max.max(1) as f32;
        let track = Rect::new(0.0, TOUCH / 2.0 - 3.0, width, 6.0);
        let thumb = Rect::new(left, (TOUCH - THUMB) / 2.0, THUMB, THUMB);
        let mut block = Block::new(TOUCH);
        block.fill(track, 3.0, palette.well_pressed);
        block.fill(Rect { width: left + THUMB / 2.0, ..track }, 3.0, palette.button);
        if self.is_held(id, role) {
            block.fill(inset(thumb, -6.0), THUMB, palette.button.faded(0.25));
        }
        block.fill(thumb, THUMB, palette.button);
        block.target(id, role, Rect::new(0.0, 0.0, width, TOUCH));
        block
    }

    /// It shows the last two lines of its value.
    pub(super) fn field(&self, id: &str, value: &str, placeholder: &str, width: f32) -> Block {
        const FONT: Font = Font::plain(16.0);
        let (palette, is_editing) = (self.palette, self.editing == Some(id));
        let mut block = Block::new(2.0 * line_height(FONT) + 20.0);
        let rect = Rect::new(0.0, 0.0, width, block.height);
        if is_editing {
            block.fill(rect, RADIUS, palette.accent);
            block.fill(inset(rect, 2.0), RADIUS - 2.0, palette.well);
        } else {
            let held = self.is_held(id, Role::Edit);
            block.fill(rect, RADIUS, if held { palette.well_pressed } else { palette.well });
        }
        let mut line = Rect::new(WIDE_GAP, 10.0, width - 2.0 * WIDE_GAP, line_height(FONT));
        if value.is_empty() {
            block.write(placeholder, line, Align::Left, FONT, palette.muted);
        }
        let tail = self.ruler.tail(value, FONT, 2.0 * line.width - FONT.size);
        let (first, second) = tail.split_at(self.ruler.fitting(&tail, FONT, line.width));
        block.write(first, line, Align::Left, FONT, palette.ink);
        let last = if second.is_empty() { first } else { second };
        if !second.is_empty() {
            line.y += line.height;
            block.write(second, line, Align::Left, FONT, palette.ink);
        }
        if is_editing {
            let x = line.x + self.ruler.width(last, FONT);
            block.fill(Rect { x, width: 1.5, ..line }, 0.0, palette.accent);
        }
        block.target(id, Role::Edit, rect);
        block
    }

    pub(super) fn item(
        &self,
        id: &str,
        badge: Option<&Badge>,
        [title, detail]: [&str; 2],
        width: f32,
    ) -> Block {
        let palette = self.palette;
        let side = badge.map_or(0.0, |badge| if badge.icon.is_some() { 32.0 } else { TOUCH });
        let left = if badge.is_some() { GAP + side + WIDE_GAP } else { GAP };
        let room = width - left - GAP;
        let mut words = self.paragraph(title, style::BUTTON, palette.ink, Align::Left, room);
        let detail = self.paragraph(detail, style::NOTE, palette.muted, Align::Left, room);
        words.stack(detail, 0.0);

        let height =
            (words.height.max(side) + 2.0 * if self.is_compact { TIGHT } else { GAP }).max(TOUCH);
        let rect = Rect::new(0.0, 0.0, width, height);
        let mut block = Block::new(height);
        if self.is_held(id, Role::Press) {
            block.fill(rect, GAP, palette.well_pressed);
        }
        if let Some(Badge { text, icon, fill, ink }) = badge {
            let tile = Rect::new(GAP, (height - side) / 2.0, side, side);
            // A pale tile needs an edge on a white card.
            block.fill(tile, side / 5.0, fill.mixed(palette.muted, 20));
            block.fill(inset(tile, 1.0), side / 5.0 - 1.0, *fill);
            block.write(text, inset(tile, TIGHT), Align::Center, Font::bold(20.0), *ink);
            if let Some(icon) = icon {
                block.icon(*icon, tile.center(), 20.0, *ink);
            }
        }
        let top = (height - words.height) / 2.0;
        block.put(words, left, top);
        if !id.is_empty() {
            block.target(id, Role::Press, rect);
        }
        block
    }
}

fn icon_room(icon: Option<Icon>) -> f32 {
    icon.map_or(0.0, |_| ICON + ICON_GAP)
}
