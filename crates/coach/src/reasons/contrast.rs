//! Two moves from one board, side by side.

use tilewise_rules::{Board, Direction, Odds, Travel};

/// Smaller tiles are made again in a few moves, wherever they stray.
pub(super) const LARGE: u8 = 4;

pub(super) struct Contrast {
    pub(super) before: Board,
    pub(super) odds: Odds,
    /// Merges that need this direction are not held up as reasons.
    pub(super) avoided: Option<Direction>,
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
        [worse, better]: [Direction; 2],
        avoided: Option<Direction>,
    ) -> Option<Self> {
        let (worse, better) = (Outcome::new(&before, worse)?, Outcome::new(&before, better)?);
        Some(Self { before, odds, avoided, worse, better })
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

    /// The tile that the largest merge joins two of, and where those two came from.
    pub(super) fn largest_pair(&self) -> Option<(u8, u64)> {
        let merge = self.merges().max_by_key(|merge| merge.exponent)?;
        Some((merge.exponent, self.origins(1 << merge.to)))
    }

    /// The same, for the largest merge that one of these slides can make next.
    pub(super) fn next_pair(&self, nexts: impl Iterator<Item = Self>) -> Option<(u8, u64)> {
        let (tile, cells) = nexts.filter_map(|next| next.largest_pair()).max()?;
        Some((tile, self.origins(cells)))
    }
}

pub(super) fn mask(cells: impl IntoIterator<Item = usize>) -> u64 {
    cells.into_iter().fold(0, |mask, cell| mask | 1 << cell)
}
