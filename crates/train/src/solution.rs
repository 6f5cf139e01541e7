//! A whole size, solved: the judge of the engine, and the teacher of its small networks.

use std::io::{self, ErrorKind};

use tilewise_engine::internals::small::last_total;
use tilewise_rules::{Bitboard, Board, Rules, Shape, Size};

use crate::solver::{Aim, Layers, Numbering, Solver, Stage};

/// A board stands for all its symmetries.
struct ForPoints(Shape);

impl Aim for ForPoints {
    #[inline(always)]
    fn afters(&self, board: Bitboard) -> [Bitboard; 4] {
        self.0.afters(board)
    }

    #[inline(always)]
    fn outcome(&self, board: Bitboard, after: Bitboard) -> (f32, Option<Bitboard>) {
        ((after.score() - board.score()) as f32, Some(self.0.canonical(after)))
    }
}

/// The further points of perfect play, for every board that a game can reach.
pub struct Solution {
    solver: Solver<ForPoints>,
    layers: Layers,
}

impl Solution {
    pub fn is_possible(size: Size) -> bool {
        size.cells() <= 9
    }

    /// Works on rayon's threads, and tells `progress` the layers done and in all. It fails at once
    /// unless the size [can be solved](Self::is_possible).
    pub fn new(Rules { size, odds }: Rules, progress: &dyn Fn(u64, u64)) -> io::Result<Self> {
        if !Self::is_possible(size) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "the size has too many boards"));
        }
        let (shape, empty) = (Shape::new(size), Bitboard(0));
        let numbering = Numbering::new(empty, shape.gaps(empty), Bitboard::TOP + 1);
        let solver = Solver { numbering, shape, odds, aim: ForPoints(shape) };
        let openings: Vec<_> = solver.openings(empty).map(|(board, _)| board).collect();
        // Each layer is met twice.
        let (mut layers, half) = (Layers::default(), u64::from(last_total(size)) / 2);
        solver.solve(
            &openings,
            &|_| Ok(Default::default()),
            &mut layers,
            &|stage| match stage {
                Stage::Listing { layers, .. } => progress(half.min(layers as u64), 2 * half),
                Stage::Valuing { done, boards } => progress(half + half * done / boards, 2 * half),
            },
        )?;
        Ok(Self { solver, layers })
    }

    /// Slid boards, one for each set of symmetries.
    pub fn board_count(&self) -> usize {
        self.layers.iter().map(|(_, layer)| layer.len()).sum()
    }

    /// The mean score of perfect play.
    pub fn optimum(&self) -> f64 {
        let best = |board: Bitboard| {
            let value = |(gained, next): (f32, Option<Bitboard>)| {
                Some(f64::from(gained) + f64::from(self.get(next?, board.total())?))
            };
            self.solver.outcomes(board).into_iter().flatten().filter_map(value).fold(0.0, f64::max)
        };
        self.openings().map(|(board, chance)| chance * best(board)).sum()
    }

    /// The further points of each legal direction. A board that no game reaches is solved afresh.
    pub fn rate(&self, board: &Board) -> io::Result<[Option<f32>; 4]> {
        let refuse = |cause: String| Err(io::Error::new(ErrorKind::InvalidInput, cause));
        match (Bitboard::of(board), self.shape().size) {
            (_, size) if size != board.size() => {
                refuse(format!("the board is {}, not {}", board.size().name(), size.name()))
            }
            (Some(packed), _) if board.total() <= Shape::MAX_TOTAL => {
                self.solver.rate(packed, &|at| Ok(self.layers.get(at).cloned().unwrap_or_default()))
            }
            _ => refuse(format!("the tiles add up to over {}", Shape::MAX_TOTAL)),
        }
    }

    /// `after` must be canonical.
    pub(crate) fn get(&self, after: Bitboard, total: u32) -> Option<f32> {
        self.layers.get(total as usize / 2)?.get(&self.solver.numbering, after)
    }

    /// Each slid board with its tile total and its further points.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Bitboard, u32, f32)> {
        self.layers.iter().flat_map(|(at, layer)| {
            let boards = layer.boards(&self.solver.numbering, 0..layer.words.len());
            boards.zip(&layer.values).map(move |(after, &points)| (after, 2 * at as u32, points))
        })
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.solver.shape
    }

    pub(crate) fn openings(&self) -> impl Iterator<Item = (Bitboard, f64)> {
        self.solver.openings(Bitboard(0))
    }

    /// As [`Solver::dealt`].
    pub(crate) fn dealt(&self, after: Bitboard) -> impl Iterator<Item = (Bitboard, usize, f64)> {
        self.solver.dealt(after)
    }
}
