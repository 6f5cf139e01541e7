//! A tree of widgets: the way to each kind, and the kinds that arrange others.

use alloc::vec::Vec;

use tilewise_app::view::{Align, ButtonStyle, Color, Kind, Palette, Rect, TextStyle, Widget};

use super::builder::Builder;
use super::readouts;
use crate::block::{Block, inset};
use crate::style::{self, CARD_RADIUS, GAP, MARGIN, READOUT, TIGHT, TOUCH, WIDE_GAP};
use crate::text::Font;

impl Builder<'_> {
    pub(crate) fn widget(&self, widget: &Widget, width: f32) -> Block {
        let id = &widget.id;
        match &widget.kind {
            Kind::Text { text, style, centered } => self.text(text, *style, *centered, width),
            Kind::Stat { label, value, badge, style, gain } => {
                self.stat([label, value, badge], *style, gain.as_ref(), width)
            }
            // A mini game cannot open a page, so it gives the address.
            Kind::Link { label, address } => {
                let line = alloc::format!("{label} {address}");
                self.paragraph(&line, style::NOTE, self.palette.muted, Align::Center, width)
            }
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
            Kind::Row if widget.children.iter().any(is_tool) && width < 320.0 => {
                self.row(&widget.children, width, TIGHT)
            }
            Kind::Row => self.row(&widget.children, width, GAP),
            Kind::Readout => self.readout(&widget.children, width),
            Kind::Panel { opacity, .. } => self.panel(&widget.children, width, *opacity),
            Kind::Dialog { .. } => self.column(&widget.children, width, GAP),
            Kind::Card => self.card(&widget.children, width),
            Kind::List => self.list(&widget.children, width),
            Kind::Notice { text, warning } => self.notice(text, *warning, &widget.children, width),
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

            Kind::Card => widest() + 2.0 * MARGIN,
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
            Kind::Button { style: ButtonStyle::MainTool, .. } => style::TOOL + GAP,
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
        self.raised(self.column(widgets, width - 2.0 * MARGIN, GAP), width, MARGIN)
    }

    fn readout(&self, widgets: &[Widget], width: f32) -> Block {
        let step = (width + GAP) / widgets.len() as f32;
        let mut block = Block::new(READOUT);
        for (place, widget) in widgets.iter().enumerate() {
            let cell = match &widget.kind {
                Kind::Text { text, style, .. } => {
                    let (font, color) = style::text_look(*style, self.palette);
                    let font = Font { size: style::SMALL.size, ..font };
                    self.paragraph(text, font, color, Align::Center, step - GAP)
                }
                _ => self.widget(widget, step - GAP),
            };
            let y = (READOUT - cell.height) / 2.0;
            block.put(cell, step * place as f32, y);
        }
        block
    }

    fn panel(&self, widgets: &[Widget], width: f32, opacity: f32) -> Block {
        let build = Builder { is_compact: true, ..*self };
        let mut content = Block::default();
        for widget in shown(widgets) {
            let is_bare = matches!(widget.kind, Kind::Text { .. } | Kind::Meter { .. });
            let padding = if is_bare { GAP } else { 0.0 };
            let left = if widget.kind == Kind::Row { GAP } else { padding };
            let part = build.widget(widget, width - 2.0 * TIGHT - left - padding);
            let y = content.height + padding;
            content.height += part.height + 2.0 * padding;
            content.put(part, left, y);
        }
        let mut card =
            self.outlined(content.height + 2.0 * TIGHT, width, self.palette.well_pressed);
        card.put(content, TIGHT, TIGHT);
        let mut block = Block::new(card.height);
        block.put_clipped(card, Rect::new(0.0, 0.0, width, block.height), opacity);
        block
    }

    fn list(&self, items: &[Widget], width: f32) -> Block {
        let padding = if self.is_compact { 0.0 } else { 4.0 };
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
        if self.is_compact { rows } else { self.raised(rows, width, padding) }
    }

    fn raised(&self, content: Block, width: f32, padding: f32) -> Block {
        let mut block = Block::new(content.height + 2.0 * padding);
        let rect = Rect::new(0.0, 0.0, width, block.height);
        block.fill(rect, CARD_RADIUS, self.palette.surface);
        block.put(content, padding, padding);
        block
    }

    /// The ground of what speaks, whose edge parts it from the scenery.
    fn outlined(&self, height: f32, width: f32, edge: Color) -> Block {
        let (mut block, rect) = (Block::new(height), Rect::new(0.0, 0.0, width, height));
        block.fill(rect, CARD_RADIUS, edge);
        block.fill(inset(rect, 1.0), CARD_RADIUS - 1.0, self.palette.surface);
        block
    }

    /// A dialog's title, beside its close button.
    pub(crate) fn title_bar(&self, title: &str, close: &Widget, width: f32) -> Block {
        let room = width - TOUCH;
        let title = self.paragraph(title, style::TITLE, self.palette.ink, Align::Left, room);
        let palette = Palette { well: Color(0), ..*self.palette };
        let close = Builder { palette: &palette, ..*self }.widget(close, TOUCH);
        side_by_side(Vec::from([(title, room), (close, TOUCH)]), 0.0)
    }

    fn notice(&self, text: &str, warning: bool, buttons: &[Widget], width: f32) -> Block {
        let ink = if warning { self.palette.danger } else { self.palette.ink };
        let palette = Palette { well: Color(0), ..*self.palette };
        let wanted: f32 = shown(buttons).map(|button| self.natural_width(button) - GAP).sum();
        let beside = wanted.max(TOUCH * buttons.len() as f32).min(width * 0.5);
        let room = width - WIDE_GAP - beside.max(GAP);
        let font = if width > 350.0 && buttons.is_empty() { style::BODY } else { style::NOTE };
        let mut words = Block::new(TIGHT);
        words.stack(self.paragraph(text, font, ink, Align::Left, room), 0.0);
        words.height += TIGHT;
        let buttons = Builder { palette: &palette, ..*self }.row(buttons, beside, 0.0);
        let line = side_by_side(Vec::from([(words, room), (buttons, beside)]), 0.0);
        let mut block =
            self.outlined(line.height, width, if warning { ink } else { palette.well_pressed });
        block.put(line, WIDE_GAP, 0.0);
        block
    }
}

fn is_tool(widget: &Widget) -> bool {
    matches!(widget.kind, Kind::Button { style: ButtonStyle::Tool, .. })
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
