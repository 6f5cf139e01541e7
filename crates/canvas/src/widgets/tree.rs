//! A tree of widgets: the way to each kind, and the kinds that arrange others.

use alloc::vec::Vec;

use tilewise_app::view::{Align, ButtonStyle, Color, Kind, Palette, Rect, TextStyle, Widget};

use super::builder::Builder;
use super::readouts;
use crate::block::{Block, inset};
use crate::style::{self, CARD_RADIUS, GAP, PADDING, TOUCH};
use crate::text::Font;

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
            Kind::Panel { opacity, .. } => self.panel(&widget.children, width, *opacity),
            Kind::Dialog { .. } => self.column(&widget.children, width, GAP),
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
            Kind::Text { style: TextStyle::Logo, .. } => style::LOGO_WIDTH,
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

    pub(crate) fn column(&self, widgets: &[Widget], width: f32, gap: f32) -> Block {
        let mut block = Block::default();
        for widget in shown(widgets) {
            block.stack(self.widget(widget, width), gap);
        }
        block
    }

    fn row(&self, widgets: &[Widget], width: f32, gap: f32) -> Block {
        let widgets: Vec<&Widget> = shown(widgets).collect();
        let widths = self.share_out(&widgets, width - gap * (widgets.len() as f32 - 1.0));
        let cell = |(widget, width)| (self.widget(widget, width), width);
        side_by_side(widgets.into_iter().zip(widths).map(cell).collect(), gap)
    }

    /// Growing widgets share what the rest leave. When that is too little, the rest give up
    /// width in proportion, but never go below a touch target.
    fn share_out(&self, widgets: &[&Widget], room: f32) -> Vec<f32> {
        let wanted = |widget: &&Widget| match widget.kind {
            _ if !widget.grow => self.natural_width(widget),
            Kind::Text { .. } => 2.0 * TOUCH,
            _ => TOUCH,
        };
        let wanted: Vec<f32> = widgets.iter().map(wanted).collect();
        let slack = |width: f32| (width - TOUCH).max(0.0);
        let excess = wanted.iter().sum::<f32>() - room;
        if excess > 0.0 {
            let cut = (excess / wanted.iter().map(|&width| slack(width)).sum::<f32>()).min(1.0);
            return wanted.iter().map(|&width| width - slack(width) * cut).collect();
        }
        let pairs = || widgets.iter().map(|widget| widget.grow).zip(wanted.iter().copied());
        let fixed: f32 = pairs().filter(|(grows, _)| !grows).map(|(_, width)| width).sum();
        let share = (room - fixed) / pairs().filter(|(grows, _)| *grows).count() as f32;
        pairs().map(|(grows, width)| if grows { share } else { width }).collect()
    }

    fn card(&self, widgets: &[Widget], width: f32) -> Block {
        self.raised(self.column(widgets, width - 2.0 * PADDING, GAP), width, PADDING)
    }

    fn panel(&self, widgets: &[Widget], width: f32, opacity: f32) -> Block {
        let card = self.raised(self.column(widgets, width - 2.0 * GAP, 4.0), width, GAP);
        let mut block = Block::new(card.height);
        block.put_clipped(card, Rect::new(0.0, 0.0, width, block.height), opacity);
        block
    }

    fn list(&self, items: &[Widget], width: f32) -> Block {
        let padding = if self.in_dialog { 0.0 } else { 4.0 };
        let inner = width - 2.0 * padding;
        let mut rows = Block::default();
        for item in items {
            if rows.height > 0.0 {
                rows.fill(Rect::new(0.0, rows.height, inner, 1.0), 0.0, self.palette.well);
            }
            let row = match item.kind {
                Kind::Row => self.row(&item.children, inner, 0.0),
                _ => self.widget(item, inner),
            };
            rows.stack(row, 1.0);
        }
        if self.in_dialog { rows } else { self.raised(rows, width, padding) }
    }

    fn raised(&self, content: Block, width: f32, padding: f32) -> Block {
        let mut block = Block::new(content.height + 2.0 * padding);
        let rect = Rect::new(0.0, 0.0, width, block.height);
        self.raise(&mut block, rect, CARD_RADIUS, 1.0);
        block.put(content, padding, padding);
        block
    }

    /// The ground of a card.
    pub(crate) fn raise(&self, block: &mut Block, rect: Rect, radius: f32, opacity: f32) {
        block.fill(rect, radius, self.palette.well.faded(opacity));
        block.fill(inset(rect, 1.0), radius - 1.0, self.palette.surface.faded(opacity));
    }

    /// A dialog's title, beside its close button.
    pub(crate) fn title_bar(&self, title: &str, close: &Widget, width: f32) -> Block {
        let room = width - TOUCH;
        let title = self.paragraph(title, style::TITLE, self.palette.ink, Align::Left, room);
        let palette = Palette { well: Color(0), ..*self.palette };
        let close = Builder { palette: &palette, ..*self }.widget(close, TOUCH);
        side_by_side(Vec::from([(title, room), (close, TOUCH)]), 0.0)
    }

    /// No wider than its words need. Returns the block and its width.
    pub(crate) fn notice(
        &self,
        text: &str,
        warning: bool,
        buttons: &[Widget],
        width: f32,
    ) -> (Block, f32) {
        const FONT: Font = Font::plain(14.0);
        let ink = self.palette.ground;
        let (well, well_pressed) = (Color(0), ink.faded(0.2));
        let palette = Palette { ink, accent: ink, well, well_pressed, ..*self.palette };
        let wanted: f32 = shown(buttons).map(|button| self.natural_width(button)).sum();
        // Words can wrap, and a button's label reads badly if it does.
        let beside = wanted.min(width * 0.65);
        let room = (width - PADDING - beside).min(self.ruler.width(text, FONT));
        let mut words = Block::new(6.0);
        words.stack(self.paragraph(text, FONT, ink, Align::Left, room), 0.0);
        words.height += 6.0;
        let buttons = Builder { palette: &palette, ..*self }.row(buttons, beside, 0.0);
        let line = side_by_side(Vec::from([(words, room), (buttons, beside)]), 0.0);

        let rect = Rect::new(0.0, 0.0, PADDING + room + beside, line.height);
        let mut block = Block::new(line.height);
        block.shadow(rect, CARD_RADIUS, 0.6);
        block.fill(rect, CARD_RADIUS, if warning { palette.danger } else { self.palette.ink });
        block.put(line, PADDING, 0.0);
        (block, rect.width)
    }
}

/// Blocks with their widths, centred on one line.
fn side_by_side(cells: Vec<(Block, f32)>, gap: f32) -> Block {
    let mut block = Block::new(cells.iter().map(|cell| cell.0.height).fold(TOUCH, f32::max));
    let mut x = 0.0;
    for (cell, width) in cells {
        let y = (block.height - cell.height) / 2.0;
        block.put(cell, x, y);
        x += width + gap;
    }
    block
}

/// A canvas has no screen reader, so buttons meant for one are left out.
fn shown(widgets: &[Widget]) -> impl Iterator<Item = &Widget> {
    widgets
        .iter()
        .filter(|widget| !matches!(widget.kind, Kind::Button { style: ButtonStyle::Assistive, .. }))
}
