//! What the coach looks up about a 4x4 bitboard, while it plays millions of moves.

use tilewise_course::{Grid, Outlook};
use tilewise_rules::{Bitboard, Board, Size, Slides};

use super::lines::{Line, Tally, lines};

/// Boards with this tile are beyond what a model of a player can play.
pub(crate) const TOO_LARGE: u8 = tilewise_jobs::coaching::TOO_LARGE_TO_MODEL;
pub(crate) const CORNERS: [usize; 4] = [0, 3, 12, 15];

/// `None` for other sizes, and from [`TOO_LARGE`] on.
pub(crate) fn modelled(board: &Board) -> Option<Bitboard> {
    Bitboard::of(board)
        .filter(|_| board.size() == Size::STANDARD && board.top_exponent() < TOO_LARGE)
}

pub(crate) trait Lookups {
    fn lines(self) -> [&'static Line; 4];
    fn top(self) -> u8;
    /// Of the columns and of the rows, so that `direction % 2` indexes them.
    fn tallies(self) -> [Tally; 2];
    /// The board after each direction. An illegal move gives the board itself.
    fn slid(self) -> [Bitboard; 4];
    /// In the default home.
    fn outlook(self) -> Outlook;
}

impl Lookups for Bitboard {
    #[inline(always)]
    fn lines(self) -> [&'static Line; 4] {
        let (table, [a, b, c, d]) = (lines(), self.rows());
        [&table[a as usize], &table[b as usize], &table[c as usize], &table[d as usize]]
    }

    #[inline(always)]
    fn top(self) -> u8 {
        let [a, b, c, d] = self.lines();
        a.top.max(b.top).max(c.top.max(d.top))
    }

    #[inline(always)]
    fn tallies(self) -> [Tally; 2] {
        let sum = |[a, b, c, d]: [&Line; 4]| a.tally + b.tally + c.tally + d.tally;
        [sum(self.transposed().lines()), sum(self.lines())]
    }

    #[inline(always)]
    fn slid(self) -> [Self; 4] {
        Slides::shared().all(self)
    }

    fn outlook(self) -> Outlook {
        Outlook::of_grid(Grid(self))
    }
}
