//! The engine's data and its memory of recent searches.

use tilewise_jobs::Rating;
use tilewise_rules::{Board, Odds, Rules, Size};

use crate::data_file::DataFile;
use crate::grid::Grid;
use crate::limit::{Clock, Limit};
use crate::loading::Data;
use crate::network::Network;
use crate::search::Search;
use crate::transpositions::Table;
use crate::{lines, small};

/// Clones share their data, so give each thread one.
#[derive(Clone)]
pub struct Engine {
    /// Without it, 4x4 is searched like any other grid.
    pub(crate) network: Option<Network>,
    pub(crate) grid: Grid,
    pub(crate) table: Table,
    pub(crate) small: Vec<small::Model>,
    pub(crate) slides: u64,
    #[cfg(feature = "built-in")]
    uses_built_in: bool,
}

impl Engine {
    /// An engine without data. Until it is given what it [needs](Self::needs) for some rules, it
    /// rates their boards by a heuristic.
    pub fn empty() -> Self {
        Self {
            network: None,
            grid: Grid { health: lines::health },
            table: Table::new(),
            small: Vec::new(),
            slides: 0,
            #[cfg(feature = "built-in")]
            uses_built_in: false,
        }
    }

    /// An engine that unpacks the built-in data for each size when it first meets that size.
    #[cfg(feature = "built-in")]
    pub fn built_in() -> Self {
        Self { uses_built_in: true, ..Self::empty() }
    }

    /// The same, with a file that `tilewise train` wrote in place of the built-in one.
    #[cfg(feature = "built-in")]
    pub fn from_weights(file: &[u8]) -> Result<Self, crate::WeightsError> {
        let mut engine = Self::built_in();
        engine.take(crate::Loading::of(file)?.finish()?);
        Ok(engine)
    }

    /// The file that is still to be [loaded](crate::Loading) for these rules. Loading one may drop
    /// another, so ask before every job.
    pub fn needs(&self, rules: Rules) -> Option<DataFile> {
        let has_it = match rules.size {
            Size::STANDARD => self.network.is_some(),
            _ => self.small.iter().any(|model| model.rules == rules),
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
            Data::Standard(network) => (self.network, self.table) = (Some(*network), Table::new()),
            Data::Small(model) => self.small.push(model),
        }
    }

    pub(crate) fn drop_data(&mut self) {
        (self.network, self.table) = (None, Table::new());
        self.small.clear();
    }

    /// A whole [`Search`] in one call.
    pub fn rate(&mut self, board: Board, odds: Odds, limit: Limit, clock: Clock) -> Rating {
        Search::new(board, odds, limit).finish(self, clock)
    }

    /// The same on every device, whatever was searched before.
    pub fn rate_to_depth(&mut self, board: Board, odds: Odds, depth: u8) -> Rating {
        self.rate(board, odds, Limit::depth(depth), &|| 0.0)
    }

    /// Replaces the heuristic for boards without data, to compare it with a baseline.
    #[doc(hidden)]
    pub fn with_heuristic(mut self, health: fn(&Board) -> f32) -> Self {
        (self.grid, self.table) = (Grid { health }, Table::new());
        self
    }

    /// How many slides, legal or not, this engine's searches have tried.
    pub fn slides(&self) -> u64 {
        self.slides
    }
}
