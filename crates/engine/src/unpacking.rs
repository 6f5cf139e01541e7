//! Reading a data file of either kind.

use tilewise_rules::Rules;
use tilewise_small::{FileError, Model};

use crate::data_file::DataFile;
use crate::network::Network;
use crate::rating::Clock;
use crate::weights::{self, WeightsError};

#[derive(Clone)]
pub(crate) enum Data {
    Standard(Box<Network>),
    Small(Model),
}

pub(crate) enum Unpacking {
    Standard(Box<weights::Unpacking>),
    Small(tilewise_small::Unpacking),
}

impl Unpacking {
    pub(crate) fn new(bytes: &[u8]) -> Result<Self, WeightsError> {
        match tilewise_small::Unpacking::new(bytes) {
            Ok(small) => Ok(Self::Small(small)),
            Err(FileError::Damaged) => Err(WeightsError::Damaged),
            Err(FileError::Foreign) => Ok(Self::Standard(weights::Unpacking::new(bytes)?.into())),
        }
    }

    pub(crate) fn file(&self) -> DataFile {
        match self {
            Self::Standard(_) => DataFile(Rules::default()),
            Self::Small(small) => DataFile(small.rules()),
        }
    }

    /// Works for up to `slice_ms`, and says whether there is more to do.
    pub(crate) fn work(&mut self, clock: Clock, slice_ms: f64) -> bool {
        match self {
            Self::Standard(standard) => standard.work(clock, slice_ms),
            Self::Small(small) => {
                let pause = clock() + slice_ms;
                small.work(&|| clock() >= pause)
            }
        }
    }

    /// Does whatever work is left.
    pub(crate) fn finish(self) -> Result<Data, WeightsError> {
        match self {
            Self::Standard(standard) => Ok(Data::Standard(standard.finish()?.into())),
            Self::Small(small) => small.finish().map(Data::Small).or(Err(WeightsError::Damaged)),
        }
    }
}
