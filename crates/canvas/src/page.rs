//! Arranges a whole view in the window.

mod dialog;
mod fitted;

use tilewise_app::view::{Kind, Rect, View, Widget};

use crate::block::{Block, bottom, right};
use crate::scene::{Pane, Scene};
use crate::scroll::Scroll;
use crate::style::{GAP, MARGIN, TIGHT, TOUCH, WIDE_GAP};
use crate::widgets::Builder;
use crate::window::Frame;

const MIN_COLUMN: f32 = 272.0;
const MAX_COLUMN: f32 = 540.0;
const MAX_STAGE: f32 = 576.0;
/// The column beside the stage, on a wide screen.
const MAX_SIDE: f32 = 400.0;
/// The aside of a page that fits its window, and of one that scrolls.
const ASIDE: [f32; 2] = [280.0, 400.0];

pub(crate) struct Page<'a> {
    pub(crate) build: Builder<'a>,
    pub(crate) frame: Frame,
    pub(crate) scrolls: &'a mut [Scroll],
    pub(crate) now: f64,
    /// How far the dialog has come in, from 0 to 1.
    pub(crate) entrance: f32,
    /// Whether the page must fit without scrolling.
    pub(crate) fits: bool,
    /// Whether the aside has a column of its own. Otherwise it follows the body.
    pub(crate) is_flanked: bool,
    pub(crate) scene: Scene,
}

impl Page<'_> {
    pub(crate) fn arrange(mut self, view: &View) -> Scene {
        let safe = self.frame.safe;
        let mut room = Rect::new(
            safe.x + MARGIN,
            safe.y + GAP,
            safe.width - 2.0 * MARGIN,
            safe.height - 2.0 * GAP,
        );
        let aside_width = ASIDE[usize::from(!self.fits)];
        let aside = Rect { x: right(room) - aside_width, width: aside_width, ..room };
        if self.is_flanked {
            room.width -= aside_width + 2.0 * WIDE_GAP;
        }
        let is_wide = safe.width >= 540.0 && safe.width >= 1.25 * safe.height;
        match view.stage.as_ref().filter(|_| is_wide).map(|picture| halves(picture, room)) {
            Some((stage, side)) if self.fits => self.fitted_beside(view, stage, side),
            None if self.fits => self.fitted_upright(view, room),
            Some((stage, side)) => self.beside(view, stage, side),
            None => self.upright(view, room),
        }
        if self.is_flanked {
            let cards = self.build.column(&view.aside, aside.width, WIDE_GAP);
            let y = bottom(self.frame.capsule) + GAP;
            let area = Rect { y, height: bottom(aside) - y, ..aside };
            self.pane(Pane::Aside, cards, area, area);
        }
        self.dialog(view);
        self.scene
    }

    fn upright(&mut self, view: &View, room: Rect) {
        let column = centred(room, room.width.min(MAX_COLUMN));
        let (top, header) = self.header(&view.header, column);
        let mut y = top + header.height + GAP;
        self.place(header, Rect { y: top, ..column });
        if let Some(picture) = &view.stage {
            // Over a body that scrolls, the stage keeps its size whatever comes and goes there.
            let height = (0.44 * self.frame.whole.height).min(bottom(room) - y - 264.0).max(176.0);
            let size = fit(picture, column.width, height);
            self.place_stage(view, centred(Rect { y, height: size.height, ..column }, size.width));
            y += size.height + GAP;
        }
        self.scrolling_body(view, Rect { y, ..column }, 0.0);
    }

    fn beside(&mut self, view: &View, stage: Rect, side: Rect) {
        self.place_stage(view, stage);
        let (highest, header) = self.header(&view.header, side);
        let top = highest.max(side.center().1 - MAX_STAGE / 2.0);
        let y = top + header.height + GAP;
        self.place(header, Rect { y: top, ..side });
        self.scrolling_body(view, Rect { y, ..side }, right(stage));
    }

    /// The header, and the highest place for it. Its first line stands beside the capsule if it fits there.
    fn header(&self, widgets: &[Widget], column: Rect) -> (f32, Block) {
        let (build, capsule) = (&self.build, self.frame.capsule);
        let beside = (capsule.x - GAP - column.x).min(column.width);
        let gap = if self.fits { 0.0 } else { GAP };
        match widgets {
            [first, rest @ ..] if build.natural_width(first) <= beside => {
                let mut block = build.widget(first, beside);
                let top = (capsule.center().1 - block.height / 2.0).max(self.frame.safe.y + 2.0);
                block.height = block.height.max(bottom(capsule) - top);
                block.stack(build.column(rest, column.width, gap), gap);
                (top, block)
            }
            _ => (bottom(capsule) + GAP, build.column(widgets, column.width, gap)),
        }
    }

    /// An open dialog shows them in the page's stead.
    fn notices(&self, view: &View, width: f32) -> Block {
        let notices = if view.dialog.is_some() { &[] } else { &view.notices[..] };
        self.build.column(notices, width, TIGHT)
    }

    /// It takes the window below the top of `column` and to the right of `left`, down to any notices.
    fn scrolling_body(&mut self, view: &View, column: Rect, left: f32) {
        let Frame { whole, safe, .. } = self.frame;
        let mut body = self.build.column(view.panel.as_slice(), column.width, WIDE_GAP);
        body.stack(self.build.column(&view.body, column.width, WIDE_GAP), WIDE_GAP);
        if !self.is_flanked {
            body.stack(self.build.column(&view.aside, column.width, WIDE_GAP), WIDE_GAP);
        }
        body.height += WIDE_GAP;
        let notices = self.notices(view, column.width);
        let mut foot = bottom(whole);
        if notices.height > 0.0 {
            let y = bottom(safe) - GAP - notices.height;
            self.place(notices, Rect { y, ..column });
            foot = y - TIGHT;
        } else {
            body.height += bottom(whole) - bottom(safe);
        }
        let area = Rect::new(left, column.y, whole.width - left, foot - column.y);
        self.pane(Pane::Body, body, column, area);
    }

    fn place_stage(&mut self, view: &View, stage: Rect) {
        if let Some(picture) = &view.stage {
            self.place(self.build.widget(picture, stage.width), stage);
        }
    }

    fn place(&mut self, block: Block, at: Rect) {
        let area = Rect { height: block.height, ..at };
        let mut placed = Block::default();
        placed.put(block, at.x, at.y);
        self.scene.add(placed, area, None);
    }

    /// Shows `content`, as wide as `column`, in an `area` that scrolls if it is too low.
    fn pane(&mut self, pane: Pane, content: Block, column: Rect, area: Rect) {
        let overflow = content.height - area.height;
        let scrolls = overflow > 0.5;
        let limit = if scrolls { overflow } else { 0.0 };
        let offset = self.scrolls[pane as usize].settle(limit, self.now);
        let mut inner = Block::default();
        inner.put(content, column.x - area.x, -offset);
        let mut block = Block::default();
        block.put_clipped(inner, area, 1.0);
        if offset > 0.0 {
            let edge = Rect { y: area.y, height: 1.0, ..column };
            block.fill(edge, 0.0, self.build.palette.well_pressed);
        }
        if scrolls {
            let track = area.height.min(bottom(self.frame.safe) - area.y) - GAP;
            let length = (track * area.height / (area.height + overflow)).max(TOUCH / 2.0);
            let y = area.y + (track - length) * offset / overflow;
            let color = self.build.palette.muted.faded(0.4);
            block.fill(Rect::new(right(column) + 8.0, y, 3.0, length), 1.5, color);
        }
        self.scene.add(block, area, scrolls.then_some(pane));
    }
}

/// The places of the stage and of the column beside it.
fn halves(picture: &Widget, room: Rect) -> (Rect, Rect) {
    let between = 2.0 * WIDE_GAP;
    let width = (room.width * 0.45).clamp(MIN_COLUMN, MAX_SIDE);
    let mut stage = fit(picture, room.width - width - between, room.height.min(MAX_STAGE));
    stage.x = centred(room, stage.width + between + width).x;
    stage.y = room.y + (room.height - stage.height) / 2.0;
    (stage, Rect { x: right(stage) + between, width, ..room })
}

fn centred(within: Rect, width: f32) -> Rect {
    Rect { x: within.x + (within.width - width) / 2.0, width, ..within }
}

/// The largest size of a picture within the bounds. Cells that take a press keep a finger's size.
fn fit(picture: &Widget, max_width: f32, max_height: f32) -> Rect {
    let Kind::Picture { drawing, table, .. } = &picture.kind else { return Rect::default() };
    let ratio = drawing.width / drawing.height;
    let least = table.as_ref().filter(|table| table.is_pressable()).map_or(1.0, |table| {
        let rows = table.cells.len().div_ceil(table.columns);
        TOUCH * (table.columns as f32).max(rows as f32 * ratio)
    });
    let width = (max_height * ratio).max(least).min(max_width);
    Rect::new(0.0, 0.0, width, width / ratio)
}
