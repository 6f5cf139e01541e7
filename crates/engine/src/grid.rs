//! Searching boards of any size, by the plain rules.

use tilewise_rules::{Board, Direction, Odds, Places, face_value};

use crate::by_health::Model;

#[derive(Clone)]
pub(crate) struct Grid {
    /// Above 0 and at most 1.
    pub(crate) health: fn(&Board) -> f32,
}

impl Model for Grid {
    type Board = Board;
    const SLIDES_PER_CLOCK_READING: u64 = 256;

    fn key(board: &Board) -> u64 {
        board.cells().iter().fold(0, |key: u64, &tile| {
            (key.rotate_left(23) ^ u64::from(tile + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    fn gaps(after: &Board) -> Places {
        Places(after.empty_cells().map(|cell| 1 << cell).sum())
    }

    fn with_tile(after: &Board, place: u32, exponent: u8) -> Board {
        let mut board = *after;
        board.set(place as usize, exponent);
        board
    }

    fn slides(&mut self, board: &Board) -> [(Board, f32); 4] {
        Direction::ALL.map(|direction| match board.slide(direction) {
            Some(slide) => (slide.board, (self.health)(&slide.board)),
            None => (*board, 0.0),
        })
    }

    /// Only the order of magnitude is right: it is what making the engine's usual top tile scores,
    /// less the share of that tile which is on the board already.
    fn points_at_full_health(&self, board: &Board, _: Odds) -> f32 {
        let usual_top = match board.size().cells() {
            cells @ ..=12 => cells as u8,
            _ => 19,
        };
        let tile = face_value(usual_top) as f32;
        let still_to_make = (tile - board.total() as f32).max(tile / 8.0);
        still_to_make * f32::from(usual_top)
    }
}
