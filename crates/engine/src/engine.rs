//! The engine's data and its memory of recent searches.

use tilewise_rules::{Board, Odds, Rules, Size};
use tilewise_small::Model;

use crate::data_file::DataFile;
use crate::grid::Grid;
use crate::lines;
use crate::search::{Models, Table};
use crate::unpacking::Data;

/// Clones share their data, so give each thread one.
#[derive(Clone)]
pub struct Engine {
    pub(crate) models: Models,
    pub(crate) small: Vec<Model>,
    #[cfg(feature = "built-in")]
    uses_built_in: bool,
}

impl Engine {
    /// An engine without data. Until it is given what it [needs](Self::needs) for some rules, it
    /// rates their boards by a heuristic.
    pub fn empty() -> Self {
        let grid = Grid { health: lines::health };
        Self {
            models: Models { network: None, grid, table: Table::new(), slides: 0 },
            small: Vec::new(),
            #[cfg(feature = "built-in")]
            uses_built_in: false,
        }
    }

    /// An engine that unpacks the built-in data for each size when it first meets that size.
    #[cfg(feature = "built-in")]
    pub fn new() -> Result<Self, crate::weights::WeightsError> {
        Ok(Self { uses_built_in: true, ..Self::empty() })
    }

    /// Like [`Self::new`], with a file that `tilewise train` wrote in place of the built-in one.
    #[cfg(feature = "built-in")]
    pub fn from_weights(file: &[u8]) -> Result<Self, crate::weights::WeightsError> {
        let mut engine = Self::new()?;
        engine.take(crate::unpacking::Unpacking::new(file)?.finish()?);
        Ok(engine)
    }

    /// The file that is still to be [loaded](crate::Loading) for these rules. Loading one may drop
    /// another, so ask before every job.
    pub fn needs(&self, rules: Rules) -> Option<DataFile> {
        let has_it = match rules.size {
            Size::STANDARD => self.models.network.is_some(),
            _ => self.small.iter().any(|model| model.rules() == rules),
        };
        DataFile::of(rules).filter(|_| !has_it)
    }

    /// Unpacks the built-in data for these rules now, so that no timed search has to.
    #[cfg_attr(not(feature = "built-in"), expect(unused_variables))]
    pub fn prepare(&mut self, rules: Rules) {
        #[cfg(feature = "built-in")]
        if let Some(file) = self.needs(rules).filter(|_| self.uses_built_in) {
            self.take(crate::built_in::data(file));
        }
    }

    pub(crate) fn take(&mut self, data: Data) {
        match data {
            Data::Standard(network) => {
                (self.models.network, self.models.table) = (Some(*network), Table::new());
            }
            Data::Small(model) => self.small.push(model),
        }
    }

    pub(crate) fn drop_data(&mut self) {
        (self.models.network, self.models.table) = (None, Table::new());
        self.small.clear();
    }

    pub(crate) fn small_model(&mut self, board: &Board, odds: Odds) -> Option<&mut Model> {
        self.small.iter_mut().find(|model| model.rules().odds == odds && model.covers(board))
    }

    /// Replaces the heuristic for boards without data, to compare it with a baseline.
    #[doc(hidden)]
    pub fn with_heuristic(mut self, health: fn(&Board) -> f32) -> Self {
        (self.models.grid, self.models.table) = (Grid { health }, Table::new());
        self
    }

    /// How many slides, legal or not, this engine's searches have tried.
    pub fn slides(&self) -> u64 {
        self.models.slides
    }
}
