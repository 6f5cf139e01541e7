//! What a player may care about in a move or a whole board, which no single line shows.

use tilewise_rules::{Bitboard, Odds};

use super::line_features;
use crate::board::bits::{CORNERS, Lookups};
use crate::board::lines::Tally;
use crate::board::measures::{danger, trap};

/// A learnt measure of a board's soundness. It stands in for skill that the rest cannot express.
pub(super) const SENSE: usize = line_features::COUNT;
const CROWDED_SENSE: usize = SENSE + 1;
pub(super) const ROOM: usize = SENSE + 2;
const LOG_ROOM: usize = SENSE + 3;
const MERGED: usize = SENSE + 4;
const LOG_POINTS: usize = SENSE + 5;
const POINTS: usize = SENSE + 6;
const GREEDIEST: usize = SENSE + 7;
pub(super) const NEXT_MERGES: usize = SENSE + 8;
const LOG_NEXT_ROOM: usize = SENSE + 9;
const LOG_NEXT_POINTS: usize = SENSE + 10;
const LOG_BOTH_POINTS: usize = SENSE + 11;
pub(super) const FATAL: usize = SENSE + 12;
pub(super) const CORNERED: usize = SENSE + 13;
const CORNERED_SIZE: usize = SENSE + 14;
const TOP_MOVED: usize = SENSE + 15;
const REPEATED: usize = SENSE + 16;
const DANGER: usize = SENSE + 17;
const TRAP: usize = SENSE + 18;
/// These look past the new tile. They are slow, and so are measured only for players who heed them.
pub(super) const FORESIGHT: [usize; 2] = [DANGER, TRAP];
const WHICH_CORNER: usize = SENSE + 19;
const DIRECTION: usize = WHICH_CORNER + 4;
const MERGING_DIRECTION: usize = DIRECTION + 4;
/// A direction while the edge to its left, or to its right, cannot shift.
const BESIDE_LOCKED: usize = MERGING_DIRECTION + 4;
/// Each direction after each other, for players with a rhythm.
pub(super) const SEQUENCE: usize = BESIDE_LOCKED + 8;
pub(super) const COUNT: usize = SEQUENCE + 16;

/// The board before a move.
pub(super) struct Situation {
    tallies: [Tally; 2],
    /// The lowest bit of each cell that holds a largest tile.
    top_cells: u64,
    /// Clockwise from the top edge.
    locked: [bool; 4],
    previous: Option<usize>,
    odds: Odds,
    /// Which of [`FORESIGHT`] to measure.
    heeds: [bool; 2],
}

/// Exact at powers of two and straight between them, which is fast and the same everywhere.
#[inline(always)]
fn log2(number: u32) -> f32 {
    (number as f32).to_bits() as i32 as f32 / (1 << 23) as f32 - 127.0
}

/// Whoever sees a risk at all shuns a small one too.
#[inline(always)]
fn alarm(risk: f32) -> f32 {
    4.0 * risk.sqrt()
}

#[inline(always)]
fn cells_of(board: Bitboard, tile: u8) -> u64 {
    board.places_of(tile).0
}

impl Situation {
    #[inline(always)]
    pub(super) fn new(
        board: Bitboard,
        previous: Option<usize>,
        odds: Odds,
        heeds: [bool; 2],
    ) -> Self {
        let ([top, .., bottom], [left, .., right]) = (board.lines(), board.transposed().lines());
        let locked =
            [top, right, bottom, left].map(|line| line.tally.empty() + line.tally.merges() == 0);
        let top_cells = cells_of(board, board.top());
        Self { tallies: board.tallies(), top_cells, locked, previous, odds, heeds }
    }

    #[inline(always)]
    pub(super) fn points(&self, direction: usize) -> u32 {
        self.tallies[direction % 2].points()
    }

    /// Tells `emit` the features of a move that leads to `after`.
    #[inline(always)]
    pub(super) fn of_move(
        &self,
        direction: usize,
        after: Bitboard,
        mut emit: impl FnMut(usize, f32),
    ) {
        let ([a, b, c, d], [e, f, g, h]) = (after.lines(), after.transposed().lines());
        let (outer, inner) =
            ([a.tally + d.tally, e.tally + h.tally], [b.tally + c.tally, f.tally + g.tally]);
        let (rows, columns) = (outer[0] + inner[0], outer[1] + inner[1]);
        let sense = Tally::sense(outer[0] + outer[1], inner[0] + inner[1]) as f32 / 8.0;
        let (room, merges) = (rows.empty(), rows.merges().max(columns.merges()));
        let (points, next_points) = (self.points(direction), rows.points().max(columns.points()));
        let merged = f32::from(points > 0);
        emit(SENSE, sense);
        emit(CROWDED_SENSE, sense * f32::from(self.tallies[0].empty() <= 2));
        emit(ROOM, room as f32);
        emit(LOG_ROOM, log2(room));
        emit(MERGED, merged);
        emit(LOG_POINTS, log2(points + 2) / 2.0);
        emit(POINTS, points as f32 / 64.0);
        emit(GREEDIEST, f32::from(points > self.points(direction + 1)));
        emit(NEXT_MERGES, merges as f32);
        emit(LOG_NEXT_ROOM, log2(room + merges));
        emit(LOG_NEXT_POINTS, log2(next_points + 2) / 2.0);
        emit(LOG_BOTH_POINTS, log2(points + next_points + 2) / 2.0);
        if room + merges == 1 {
            emit(FATAL, 4.0 * danger(&after, self.odds, 1).share());
        }
        if self.heeds[0] && room + merges <= 3 {
            emit(DANGER, alarm(danger(&after, self.odds, 3).share()));
        }

        let top = a.top.max(b.top).max(c.top.max(d.top));
        let top_cells = cells_of(after, top);
        emit(TOP_MOVED, f32::from(top_cells & self.top_cells == 0));
        if let Some(corner) = CORNERS.iter().position(|cell| top_cells >> (4 * cell) & 1 == 1) {
            emit(CORNERED, 2.0);
            emit(CORNERED_SIZE, f32::from(top) / 4.0);
            emit(WHICH_CORNER + corner, 2.0);
            if self.heeds[1] {
                emit(TRAP, alarm(trap(&after, self.odds).share()));
            }
        }

        emit(DIRECTION + direction, 3.0);
        emit(MERGING_DIRECTION + direction, merged);
        emit(BESIDE_LOCKED + direction, f32::from(self.locked[(direction + 3) % 4]));
        emit(BESIDE_LOCKED + 4 + direction, f32::from(self.locked[(direction + 1) % 4]));
        if let Some(previous) = self.previous {
            emit(REPEATED, f32::from(previous == direction));
            emit(SEQUENCE + 4 * previous + direction, 1.0);
        }
    }
}
