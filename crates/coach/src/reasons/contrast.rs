//! Two moves from one board, side by side.

use tilewise_rules::{Board, Direction, Odds, Travel};

pub(super) struct Contrast {
    pub(super) before: Board,
    pub(super) odds: Odds,
    pub(super) worse: Outcome,
    pub(super) better: Outcome,
}

/// A slide, with the way that each tile went. Sets of cells are bit masks.
pub(super) struct Outcome {
    pub(super) board: Board,
    pub(super) travels: Vec<Travel>,
}

impl Contrast {
    /// `None` unless both moves are legal.
    pub(super) fn new(
        before: Board,
        odds: Odds,
        worse: Direction,
        better: Direction,
    ) -> Option<Self> {
        let (worse, better) = (Outcome::new(&before, worse)?, Outcome::new(&before, better)?);
        Some(Self { before, odds, worse, better })
    }

    /// A measure of the worse move, and of the better.
    pub(super) fn measure<T>(&self, measure: impl Fn(&Board) -> T) -> (T, T) {
        (measure(&self.worse.board), measure(&self.better.board))
    }
}

impl Outcome {
    pub(super) fn new(board: &Board, direction: Direction) -> Option<Self> {
        Some(Self { board: board.slide(direction)?.board, travels: board.trace(direction) })
    }

    pub(super) fn all(board: &Board) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|direction| Self::new(board, direction))
    }

    /// Where the tiles that are now on `cells` came from.
    pub(super) fn origins(&self, cells: u64) -> u64 {
        mask(
            self.travels
                .iter()
                .filter(|travel| cells >> travel.to & 1 == 1)
                .map(|travel| travel.from),
        )
    }

    /// For each merge, the tile that ran into the other.
    pub(super) fn merges(&self) -> impl Iterator<Item = &Travel> {
        self.travels.iter().filter(|travel| travel.merges)
    }

    /// Where the tiles that merged came from.
    pub(super) fn merged(&self) -> u64 {
        self.origins(mask(self.merges().map(|merge| merge.to)))
    }
}

pub(super) fn mask(cells: impl IntoIterator<Item = usize>) -> u64 {
    cells.into_iter().fold(0, |mask, cell| mask | 1 << cell)
}
