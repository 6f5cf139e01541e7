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
    /// In a dialog or a panel, which is short of room and is a raised ground already.
    pub(crate) is_compact: bool,
}

impl Builder<'_> {
    pub(super) fn is_held(&self, id: &str, role: Role) -> bool {
        self.held.is_some_and(|held| held.is(id, role))
    }

    pub(super) fn text(&self, text: &str, style: TextStyle, centered: bool, width: f32) -> Block {
        let (font, color) = style::text_look(style, self.palette);
        let align = if centered { Align::Center } else { Align::Left };
        if style != TextStyle::Logo {
            let is_title = style == TextStyle::Title;
            let font = if is_title { self.ruler.keeping_words(text, font, width) } else { font };
            let mut block = self.paragraph(text, font, color, align, width);
            if style == TextStyle::Passage {
                block.height = block.height.max(3.0 * line_height(font));
            }
            return block;
        }
        let mut block = Block::new(line_height(font));
        let font = Font {
            size: font.size * (width / self.ruler.width(text, font)).clamp(0.75, 1.0),
            ..font
        };
        let fitting = &text[..self.ruler.fitting(text, font, width + 1.0)];
        block.write(fitting, Rect::new(0.0, 0.0, width, block.height), align, font, color);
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
        let mut block = self.paragraph(label, style::NOTE, self.palette.muted, Align::Left, width);
        block.stack(control, 4.0);
        block
    }
}
