//! A formation, solved: the exact chance of its goal after each move.

mod file;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, PoisonError};

use tilewise_rules::{Bitboard, Formation, Odds};

use crate::solver::{Aim, Layer, Numbering, Solver, Stage};
use file::{Contents, TableFile};

/// Of all fillings of the free cells, reachable or not. Eleven cells for a 512 have about 10^11,
/// and take tens of gigabytes.
const MOST_BOARDS: f64 = 1.5e11;
/// A run of moves comes back to a layer or goes on to the next.
const LAYERS_KEPT: usize = 8;

impl Aim for Formation {
    #[inline(always)]
    fn afters(&self, board: Bitboard) -> [Bitboard; 4] {
        Formation::afters(self, board)
    }

    #[inline(always)]
    fn outcome(&self, _: Bitboard, after: Bitboard) -> (f32, Option<Bitboard>) {
        self.ending(after).map_or((0.0, Some(after)), |is_made| (u8::from(is_made).into(), None))
    }
}

/// A formation that is about to be solved.
pub struct Plan(Solver<Formation>);

impl Plan {
    /// It fails at once if the formation is far too large.
    pub fn new(formation: Formation, odds: Odds) -> io::Result<Self> {
        let (cells, kinds) = (formation.free().count(), formation.goal + 1);
        if f64::from(kinds).powi(cells as i32) > MOST_BOARDS {
            let cause = format!(
                "{cells} free cells have too many boards for a goal of {}",
                1 << formation.goal
            );
            return Err(io::Error::new(ErrorKind::InvalidInput, cause));
        }
        let numbering = Numbering::new(formation.walls, formation.free(), kinds);
        Ok(Self(Solver { numbering, shape: formation.shape, odds, aim: formation }))
    }

    /// The most that solving can take, in bytes: three layers and a copy, were every board reachable.
    pub fn memory(&self) -> usize {
        self.0.numbering.bytes() + 4 * (self.0.numbering.largest_layer() * 67).div_ceil(16)
    }

    /// Writes the table over `file`, or else to a temporary one. It works on rayon's threads.
    pub fn solve(self, file: Option<File>, progress: &dyn Fn(Stage)) -> io::Result<Chances> {
        let (solver, file) = (self.0, file.map_or_else(tempfile::tempfile, Ok)?);
        let mut table = TableFile::create(file, &solver.aim, solver.odds)?;
        let openings: Vec<_> = solver.openings(solver.aim.walls).map(|it| it.0).collect();
        solver.solve(&openings, &|_| Ok(Arc::default()), &mut table, progress)?;
        table.finish()?;
        Ok(Chances { solver, store: Mutex::new((table, VecDeque::new())) })
    }
}

type RecentLayers = VecDeque<(usize, Arc<Layer>)>;

/// A table, of which only the layers that are asked about are read.
pub struct Chances {
    solver: Solver<Formation>,
    store: Mutex<(TableFile, RecentLayers)>,
}

impl Chances {
    /// `None` for an empty file, and for a table that was never finished.
    pub fn open(file: File) -> io::Result<Option<Self>> {
        let Contents::Table(formation, odds, table) = TableFile::open(file)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            solver: Plan::new(formation, odds)?.0,
            store: Mutex::new((table, VecDeque::new())),
        }))
    }

    pub fn formation(&self) -> &Formation {
        &self.solver.aim
    }

    pub fn odds(&self) -> Odds {
        self.solver.odds
    }

    /// The chance after each move that the formation allows, from a board that it has
    /// [packed](Formation::pack). One that no game reaches is solved afresh.
    pub fn rate(&self, board: Bitboard) -> io::Result<[Option<f32>; 4]> {
        self.solver.rate(board, &|at| self.layer(at))
    }

    fn layer(&self, at: usize) -> io::Result<Arc<Layer>> {
        let (file, kept) = &mut *self.store.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, layer)) = kept.iter().find(|kept| kept.0 == at) {
            return Ok(layer.clone());
        }
        kept.truncate(LAYERS_KEPT - 1);
        kept.push_front((at, Arc::new(file.layer(at, &self.solver.numbering)?)));
        Ok(kept[0].1.clone())
    }
}
