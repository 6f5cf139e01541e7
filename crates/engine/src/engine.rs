//! The engine's data and its memory of recent searches.

use tilewise_rules::Rules;

use crate::data_file::DataFile;
use crate::grid::Grid;
use crate::lines;
use crate::network::Network;
use crate::search::{Models, Table};

/// Clones share their data, so give each thread one.
#[derive(Clone)]
pub struct Engine {
    pub(crate) models: Models,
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
        engine.take_network(crate::weights::Unpacking::new(file)?.finish()?);
        Ok(engine)
    }

    /// The file that is still to be [loaded](crate::Loading) for these rules. Loading one may drop
    /// another, so ask before every job.
    pub fn needs(&self, rules: Rules) -> Option<DataFile> {
        DataFile::of(rules).filter(|_| self.models.network.is_none())
    }

    /// Unpacks the built-in data for these rules now, so that no timed search has to.
    #[cfg_attr(not(feature = "built-in"), expect(unused_variables))]
    pub fn prepare(&mut self, rules: Rules) {
        #[cfg(feature = "built-in")]
        if let Some(file) = self.needs(rules).filter(|_| self.uses_built_in) {
            self.take_network(crate::built_in::network(file));
        }
    }

    pub(crate) fn take_network(&mut self, network: Network) {
        self.models.network = Some(network);
        self.models.table = Table::new();
    }

    /// Replaces the heuristic for boards without data, to compare it with a baseline.
    #[doc(hidden)]
    pub fn with_heuristic(mut self, health: fn(&tilewise_rules::Board) -> f32) -> Self {
        (self.models.grid, self.models.table) = (Grid { health }, Table::new());
        self
    }

    /// How many slides, legal or not, this engine's searches have tried.
    pub fn slides(&self) -> u64 {
        self.models.slides
    }
}
