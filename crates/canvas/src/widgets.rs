//! Lays out and paints one widget at a given width.

mod containers;
mod controls;
mod readouts;

use tilewise_app::view::{Align, ButtonStyle, Color, Kind, Palette, Rect, TextStyle, Widget};

use crate::block::{Block, Role, Target};
use crate::style::{self, GAP, PADDING, line_height};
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
    pub(crate) fn widget(&self, widget: &Widget, width: f32) -> Block {
        let id = &widget.id;
        match &widget.kind {
            Kind::Text { text, style, centered } => self.text(text, *style, *centered, width),
            Kind::Stat { label, value, gain } => self.stat(label, value, gain.as_ref(), width),
            Kind::Button { label, icon, style, enabled } => {
                self.button(enabled.then_some(id), label, *icon, *style, width)
            }
            Kind::Choice { label, options, selected, compact } => {
                let choice = self.choice(id, options, *selected, width);
                if *compact { choice } else { self.labelled(label, choice, width) }
            }
            Kind::Slider { value, max, .. } => self.slider(id, *value, *max, width),
            Kind::Field { label, value, placeholder } => {
                self.labelled(label, self.field(id, value, placeholder, width), width)
            }
            Kind::Meter { label, icon, text, fraction, strong } => {
                self.meter((label, *icon), text, *fraction, *strong, width)
            }
            Kind::Item { badge, title, detail } => {
                self.item(id, badge.as_ref(), [title, detail], width)
            }
            Kind::Picture { drawing, table, .. } => {
                readouts::picture(id, drawing, table.as_ref(), width)
            }
            Kind::Row => self.row(&widget.children, width, GAP),
            Kind::Panel { .. } | Kind::Dialog { .. } => self.column(&widget.children, width, GAP),
            Kind::Card => self.card(&widget.children, width),
            Kind::List => self.list(&widget.children, width),
            Kind::Notice { text, warning } => {
                self.notice(text, *warning, &widget.children, width).0
            }
        }
    }

    /// The width at which nothing in the widget wraps or shrinks.
    pub(crate) fn natural_width(&self, widget: &Widget) -> f32 {
        let children = || shown(&widget.children).map(|child| self.natural_width(child));
        let widest = || children().fold(0.0, f32::max);
        match &widget.kind {
            Kind::Text { text, style, .. } => {
                self.ruler.width(text, style::text_look(*style, self.palette).0)
            }
            Kind::Stat { .. } => readouts::STAT_WIDTH,
            Kind::Button { label, icon, style, .. } => self.button_width(label, *icon, *style),
            Kind::Choice { options, .. } => self.choice_width(options),
            Kind::Row => children().map(|width| width + GAP).sum::<f32>() - GAP,

            Kind::Card => widest() + 2.0 * PADDING,
            // These stretch, and have no width of their own.
            _ => 160.0,
        }
    }

    fn is_held(&self, id: &str, role: Role) -> bool {
        self.held.is_some_and(|held| held.is(id, role))
    }

    fn text(&self, text: &str, style: TextStyle, centered: bool, width: f32) -> Block {
        let (font, color) = style::text_look(style, self.palette);
        let align = if centered { Align::Center } else { Align::Left };
        if style != TextStyle::Logo {
            return self.paragraph(text, font, color, align, width);
        }
        let mut block = Block::new(line_height(font));
        block.write(text, Rect::new(0.0, 0.0, width, block.height), align, font, color);
        block
    }

    fn paragraph(&self, text: &str, font: Font, color: Color, align: Align, width: f32) -> Block {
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

    fn labelled(&self, label: &str, control: Block, width: f32) -> Block {
        let mut block =
            self.paragraph(label, style::CAPTION, self.palette.muted, Align::Left, width);
        block.stack(control, 4.0);
        block
    }
}

/// A canvas has no screen reader, so buttons meant for one are left out.
fn shown(widgets: &[Widget]) -> impl Iterator<Item = &Widget> {
    widgets
        .iter()
        .filter(|widget| !matches!(widget.kind, Kind::Button { style: ButtonStyle::Assistive, .. }))
}
