//! Arranges a whole view in the window.

mod overlays;

use tilewise_app::view::{Kind, Rect, View, Widget};

use crate::block::{Block, bottom, right};
use crate::scene::{Pane, Scene};
use crate::scroll::Scroll;
use crate::style::{GAP, MARGIN, TOUCH, WIDE_GAP};
use crate::widgets::Builder;
use crate::window::Frame;

const MIN_COLUMN: f32 = 272.0;
const MAX_COLUMN: f32 = 540.0;
/// A page that is mostly its stage may be wider.
const MAX_STAGE: f32 = 720.0;
/// The column beside the stage, on a wide screen.
const MAX_SIDE: f32 = 384.0;
const ASIDE: f32 = 280.0;
/// In a lower window, the parts of a page stand closer.
const ROOMY_HEIGHT: f32 = 700.0;

pub(crate) struct Page<'a> {
    pub(crate) build: Builder<'a>,
    pub(crate) frame: Frame,
    pub(crate) scrolls: &'a mut [Scroll],
    pub(crate) now: f64,
    /// How far the dialog has come in, from 0 to 1.
    pub(crate) entrance: f32,
    /// Whether the page takes swipes, and so must fit without scrolling.
    pub(crate) fits: bool,
    /// Once such a page is placed: the tops of its header and of its last row.
    pub(crate) clear_of: Option<(f32, f32)>,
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
        let aside = Rect { x: right(room) - ASIDE, width: ASIDE, ..room };
        if !view.aside.is_empty() {
            room.width -= ASIDE + 2.0 * WIDE_GAP;
        }
        let is_wide = safe.width >= 540.0 && safe.width >= 1.25 * safe.height;
        let halves = view.stage.as_ref().filter(|_| is_wide).map(|picture| halves(picture, room));
        let (notices, covered) = self.notices(&view.notices, halves.map_or(room, |(_, side)| side));
        match halves {
            Some((stage, side)) => self.beside(view, stage, side, covered),
            None => self.upright(view, room, covered),
        }
        if !view.aside.is_empty() {
            self.aside(&view.aside, aside);
        }
        if let Some(dialog) = &view.dialog {
            self.dialog(dialog, covered);
        }
        // A page that cannot scroll has no room to spare. A notice goes above it if it can, and
        // else just above its last row, so that it covers neither the score nor the tools.
        let at_head = bottom(self.frame.capsule) + covered;
        let foot = match self.clear_of {
            Some((header, _)) if view.dialog.is_none() && at_head <= header => at_head,
            Some((_, last_row)) if view.dialog.is_none() => last_row - 2.0,
            _ => bottom(room),
        };
        let rise = bottom(room) - foot;
        for (notice, place) in notices {
            self.place(notice, Rect { y: place.y - rise, ..place });
        }
        self.scene
    }

    fn gap(&self) -> f32 {
        if self.frame.whole.height < ROOMY_HEIGHT { GAP } else { WIDE_GAP }
    }

    /// A part's height with the gap after it. An absent part takes no gap.
    fn spaced(&self, height: f32) -> f32 {
        if height > 0.0 { height + self.gap() } else { 0.0 }
    }

    fn aside(&mut self, cards: &[Widget], column: Rect) {
        let cards = self.build.column(cards, column.width, WIDE_GAP);
        let y = (column.center().1 - cards.height / 2.0).max(bottom(self.frame.capsule) + GAP);
        let area = Rect { y, height: bottom(column) - y, ..column };
        self.pane(Pane::Aside, cards, area, area, 1.0);
    }

    fn upright(&mut self, view: &View, room: Rect, covered: f32) {
        let widest = if self.fits { MAX_STAGE } else { MAX_COLUMN };
        let mut column = centred(room, room.width.min(widest));
        let mut narrowed = !self.fits;
        let (top, header, stage, body) = loop {
            let (top, header) = self.header(&view.header, column, !self.fits || self.gap() == GAP);
            let body = self.body(view, column.width);
            let free = bottom(room) - top - self.spaced(header.height);
            // Over a body that scrolls, the stage keeps its size whatever comes and goes there.
            let height = if self.fits {
                free - self.spaced(body.height)
            } else {
                (0.44 * self.frame.whole.height).min(free - 264.0).max(176.0)
            };
            let stage = view.stage.as_ref().map(|picture| fit(picture, column.width, height));
            let stage = stage.unwrap_or(Rect { height: 0.0, ..column });
            // The column follows a stage that is short of height, so that their edges line up.
            let width = stage.width.max(MIN_COLUMN);
            if narrowed || width >= column.width {
                break (top, header, stage, body);
            }
            (column, narrowed) = (centred(room, width), true);
        };

        let above = self.spaced(header.height);
        let free = bottom(room) - top - above - self.gap() - body.height;
        let drop = if self.fits { 0.4 * (free - stage.height).max(0.0) } else { 0.0 };
        let beside_capsule = top < bottom(self.frame.capsule);
        self.place(header, Rect { y: if beside_capsule { top } else { top + drop }, ..column });
        let top = top + drop;
        let y = top + above;
        let stage = centred(Rect { y, height: stage.height, ..column }, stage.width);
        self.place_stage(view, stage);
        let place = Rect { y: top + above + self.spaced(stage.height), ..column };
        self.note_rows(view, if beside_capsule { 0.0 } else { top }, &body, place);
        self.place_body(body, place, 0.0, covered);
    }

    fn beside(&mut self, view: &View, stage: Rect, side: Rect, covered: f32) {
        self.place_stage(view, stage);
        let (highest, header) = self.header(&view.header, side, !self.fits);
        let body = self.body(view, side.width);
        let above = self.spaced(header.height);
        let top = if self.fits {
            side.center().1 - (above + body.height) / 2.0
        } else {
            side.center().1 - MAX_STAGE / 2.0
        };
        let top = top.max(highest);
        self.place(header, Rect { y: top, ..side });
        let place = Rect { y: top + above, ..side };
        self.note_rows(view, top, &body, place);
        self.place_body(body, place, right(stage), covered);
    }

    fn note_rows(&mut self, view: &View, header: f32, body: &Block, place: Rect) {
        let last = view.body.iter().rfind(|widget| widget.kind == Kind::Row).filter(|_| self.fits);
        let top = |row| place.y + body.height - self.build.widget(row, place.width).height;
        let panel_top = view.panel.as_ref().map(|_| place.y);
        self.clear_of = panel_top.or(last.map(top)).map(|top| (header, top));
    }

    /// The header, and the highest place for it. Where height is `scarce`, its first line stands
    /// beside the capsule if it fits there.
    fn header(&self, widgets: &[Widget], column: Rect, scarce: bool) -> (f32, Block) {
        let (build, capsule, gap) = (&self.build, self.frame.capsule, self.gap());
        let beside = (capsule.x - GAP - column.x).min(column.width);

        match widgets {
            [first, rest @ ..] if scarce && build.natural_width(first) <= beside => {
                let mut block = build.widget(first, beside);
                let top = (capsule.center().1 - block.height / 2.0).max(self.frame.safe.y + 2.0);
                block.height = block.height.max(bottom(capsule) - top);
                block.stack(build.column(rest, column.width, gap), gap);
                (top, block)
            }
            _ => (bottom(capsule) + gap, build.column(widgets, column.width, gap)),
        }
    }

    fn body(&self, view: &View, width: f32) -> Block {
        let gap = if self.fits { 6.0 } else { 10.0 };
        let mut body = self.build.column(view.panel.as_slice(), width, gap);
        body.stack(self.build.column(&view.body, width, gap), gap);
        body
    }

    /// It takes the window below the top of `column` and to the right of `left`. Its end scrolls
    /// clear of the height that notices have `covered`.
    fn place_body(&mut self, mut body: Block, column: Rect, left: f32, covered: f32) {
        let Frame { whole, safe, .. } = self.frame;
        let area = Rect::new(left, column.y, whole.width - left, whole.height - column.y);
        body.height +=
            bottom(whole) - bottom(safe) + if self.fits { 0.0 } else { WIDE_GAP + covered };
        self.pane(Pane::Body, body, column, area, 1.0);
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
    fn pane(&mut self, pane: Pane, content: Block, column: Rect, area: Rect, opacity: f32) {
        let overflow = content.height - area.height;
        let scrolls = overflow > 0.5;
        let limit = if scrolls { overflow } else { 0.0 };
        let offset = self.scrolls[pane as usize].settle(limit, self.now);
        let mut inner = Block::default();
        inner.put(content, column.x - area.x, -offset);
        let mut block = Block::default();
        block.put_clipped(inner, area, opacity);
        if offset > 0.0 {
            let edge = Rect { y: area.y, height: 1.0, ..column };
            block.fill(edge, 0.0, self.build.palette.well_pressed.faded(opacity));
        }
        if scrolls {
            let track = area.height.min(bottom(self.frame.safe) - area.y) - GAP;
            let length = (track * area.height / (area.height + overflow)).max(TOUCH / 2.0);
            let y = area.y + (track - length) * offset / overflow;
            let color = self.build.palette.muted.faded(0.4 * opacity);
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
