//! The board in motion. The state has already changed; this only shows how.

use tilewise_rules::{Board, Step};

use super::board::{Grid, still};
use super::progress;
use crate::view::{Drawing, Palette, Rect};

const SLIDE_MS: f64 = 100.0;
const GROW_FROM_MS: f64 = 70.0;
const END_MS: f64 = 220.0;
/// So that the very first frame after a key already shows movement.
const HEAD_START_MS: f64 = 6.0;
const POP: f32 = 0.1;
const POP_PER_STEP: f32 = 0.01;

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// Every tile grows in.
    Dealt,
    /// This step was made from this board.
    Moved(Board, Step),
    /// This step was taken back.
    Undone(Step),
}

#[derive(Clone, Copy)]
pub(crate) struct Animation {
    change: Change,
    started: f64,
    /// Multiplies every duration.
    pace: f64,
}

impl Animation {
    pub(crate) fn new(change: Change, now: f64, pace: f64) -> Option<Self> {
        (pace > 0.0).then_some(Self { change, started: now - HEAD_START_MS, pace })
    }

    pub(crate) fn ends_at(&self) -> f64 {
        self.started + END_MS * self.pace
    }
}

fn ease_out(t: f32) -> f32 {
    t * (2.0 - t)
}

/// `board` is the present state, which is all that is left once the animation ends.
pub(crate) fn moving(
    board: &Board,
    animation: Option<Animation>,
    now: f64,
    palette: &'static Palette,
) -> Drawing {
    match animation {
        Some(animation) if now < animation.ends_at() => {
            frame(board, animation.change, (now - animation.started) / animation.pace, palette)
        }
        _ => still(board, palette),
    }
}

/// The picture `time` milliseconds into a change, at normal speed.
pub(crate) fn frame(
    board: &Board,
    change: Change,
    time: f64,
    palette: &'static Palette,
) -> Drawing {
    let mut grid = Grid::empty(board.size(), palette);
    let slid = ease_out(progress(time, 0.0, SLIDE_MS));
    match change {
        Change::Dealt => {
            let grown = ease_out(progress(time, 0.0, END_MS));
            for (index, &tile) in board.cells().iter().enumerate() {
                grid.tile(tile, grid.rect(index).scaled(grown));
            }
        }
        Change::Undone(step) => slide(&mut grid, board, step, 1.0 - slid),
        Change::Moved(before, step) => {
            let grown = ease_out(progress(time, GROW_FROM_MS, END_MS));
            grid.tile(step.spawn.exponent, grid.rect(step.spawn.cell.into()).scaled(grown));
            slide(&mut grid, &before, step, slid);
            if time >= SLIDE_MS {
                let t = progress(time, SLIDE_MS, END_MS);
                for merge in before.trace(step.direction).iter().filter(|travel| travel.merges) {
                    // The larger the tile, the harder it lands.
                    let pop = POP + POP_PER_STEP * f32::from(merge.exponent.min(10));
                    let size = 1.0 + pop * 4.0 * t * (1.0 - t);
                    grid.tile(merge.exponent + 1, grid.rect(merge.to).scaled(size));
                }
            }
        }
    }
    grid.drawing
}

fn slide(grid: &mut Grid, before: &Board, step: Step, share: f32) {
    let travels = before.trace(step.direction);
    for travel in &travels {
        let has_merged =
            share >= 1.0 && travels.iter().any(|other| other.merges && other.to == travel.to);
        if !has_merged {
            let (from, to) = (grid.rect(travel.from), grid.rect(travel.to));
            let (x, y) = (from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
            grid.tile(travel.exponent, Rect { x, y, ..from });
        }
    }
}
