//! Taking the roomy network from a weights file instead of learning it.

use std::io::{self, ErrorKind};

use tilewise_engine::internals::{FIRST_CROWDED, WEIGHT_SCALE, decode};

use crate::learner::EARLY_USE;
use crate::run::Run;
use crate::schedule::ROOMY_MOVES;

/// A file has no starting positions, so the roomy network still plays this long to find them.
const MOVES_TO_FIND_STARTS: u64 = 40_000_000;
/// The summed errors of a weight of precision 0. Each level above stands for four times as much.
const LEAST_ERRORS: f32 = 100.0;

impl Run {
    /// A run that has nearly finished its first phase, with the roomy network of this file.
    pub fn from_weights(file: &[u8]) -> io::Result<Self> {
        let known = decode(file).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))?;
        let mut run = Self::new()?;
        for (index, entry) in run.table[..FIRST_CROWDED].iter().enumerate() {
            let errors = LEAST_ERRORS * 4f32.powi(known.precisions[index].into());
            entry.weight.set(f32::from(known.weights[index]) / WEIGHT_SCALE as f32);
            entry.absolute_errors.set(errors);
            entry.usage.set(EARLY_USE * (errors - LEAST_ERRORS));
        }
        run.moves = (ROOMY_MOVES - MOVES_TO_FIND_STARTS).into();
        Ok(run)
    }
}
