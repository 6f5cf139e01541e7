//! The same position, seen another way.

use crate::Board;

impl Board {
    /// Left for right.
    pub fn mirrored(&self) -> Self {
        let columns = self.size().columns();
        self.rearranged(|row, column| row * columns + columns - 1 - column)
    }

    /// A quarter turn clockwise, or a half turn if the board is not square.
    pub fn turned(&self) -> Self {
        let (rows, columns) = (self.size().rows(), self.size().columns());
        self.rearranged(|row, column| match rows == columns {
            true => (rows - 1 - column) * columns + row,
            false => (rows - row) * columns - 1 - column,
        })
    }

    /// The board in every way that turning and mirroring give. Some may be alike.
    pub fn symmetries(&self) -> [Self; 8] {
        let mut board = *self;
        core::array::from_fn(|index| {
            board = if index == 4 { board.mirrored() } else { board.turned() };
            board
        })
    }

    /// `source` gives the cell whose tile goes to a row and a column.
    fn rearranged(&self, source: impl Fn(usize, usize) -> usize) -> Self {
        let (mut board, columns) = (*self, self.size().columns());
        for cell in 0..self.size().cells() {
            board.set(cell, self.cells()[source(cell / columns, cell % columns)]);
        }
        board
    }
}
