//! What every widget is built with, and plain text.

use tilewise_app::view::{Align, Color, Palette, Rect, TextStyle};

use crate::block::{Block, Role, Target};
use crate::style::{self, line_height};
use crate::text::{Font, Ruler};

#[derive(Clone, Copy)]
pub(crate) struct Builder<'a> {
    pub(crate) ruler: &'a Ruler,
    pub(crate) palette: &'a Palette,
    /// The control under a finger.
    pub(crate) held: Option<&'a Target>,
    /// The id of the field that the system's keyboard is typing into.
    pub(crate) editing: Option<&'a str>,
    /// A dialog is a raised ground already.
    pub(crate) in_dialog: bool,
}

impl Builder<'_> {
    pub(super) fn is_held(&self, id: &str, role: Role) -> bool {
        self.held.is_some_and(|held| held.is(id, role))
    }

    pub(super) fn text(&self, text: &str, style: TextStyle, centered: bool, width: f32) -> Block {
        let (font, color) = style::text_look(style, self.palette);
        let align = if centered { Align::Center } else { Align::Left };
        if style != TextStyle::Logo {
            let mut block = self.paragraph(text, font, color, align, width);
            if style == TextStyle::Passage {
                block.height = block.height.max(3.0 * line_height(font));
            }
            return block;
        }
        let (small, large) = text.split_once('\n').unwrap_or(("", text));
        let mut block = Block::new(50.0);
        block.write(
            small,
            Rect::new(1.0, 0.0, width, 16.0),
            align,
            style::OPTION,
            self.palette.accent,
        );
        block.write(large, Rect::new(0.0, 16.0, width, 34.0), align, font, color);
        block
    }

    pub(super) fn paragraph(
        &self,
        text: &str,
        font: Font,
        color: Color,
        align: Align,
        width: f32,
    ) -> Block {
        let mut block = Block::default();
        if text.is_empty() {
            return block;
        }
        let wrap = if align == Align::Center { Ruler::wrap_evenly } else { Ruler::wrap };
        for line in wrap(self.ruler, text, font, width) {
            let rect = Rect::new(0.0, block.height, width, line_height(font));
            block.write(line, rect, align, font, color);
            block.height += rect.height;
        }
        block
    }

    pub(super) fn labelled(&self, label: &str, control: Block, width: f32) -> Block {
        let mut block =
            self.paragraph(label, style::CAPTION, self.palette.muted, Align::Left, width);
        block.stack(control, 4.0);
        block
    }
}
