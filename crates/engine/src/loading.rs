//! Handing the engine a data file of either kind, in slices.

use std::fmt;

use tilewise_rules::Rules;

use crate::data_file::DataFile;
use crate::engine::Engine;
use crate::limit::Clock;
use crate::network::Network;
use crate::{small, weights};

/// Why a weights file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    NotWeights,
    OtherVersion(u8),
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotWeights => write!(f, "this is not a Tilewise weights file"),
            Self::OtherVersion(version) => {
                write!(
                    f,
                    "the weights are in format {version}, and this engine reads up to {}",
                    weights::VERSION
                )
            }
            Self::Damaged => write!(f, "the weights file is damaged or cut short"),
        }
    }
}

impl std::error::Error for WeightsError {}

#[derive(Clone)]
pub(crate) enum Data {
    Standard(Box<Network>),
    Small(small::Model),
}

/// Expands one kind of file.
pub(crate) trait Decoder {
    /// Works for well under a millisecond, and says whether there is more to do.
    fn step(&mut self) -> bool;
    /// Once there is not.
    fn data(self: Box<Self>) -> Option<Data>;
}

/// A data file that is being unpacked.
pub struct Loading {
    file: DataFile,
    /// `None` once the engine has the data.
    decoder: Option<Box<dyn Decoder>>,
}

impl Loading {
    /// Refuses bytes that are damaged, or are not `file`. It keeps no reference to them.
    pub fn new(file: DataFile, bytes: &[u8]) -> Result<Self, WeightsError> {
        Some(Self::of(bytes)?).filter(|found| found.file == file).ok_or(WeightsError::NotWeights)
    }

    pub(crate) fn of(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (rules, decoder): (_, Box<dyn Decoder>) = match bytes.strip_prefix(small::TAG) {
            Some(rest) => {
                let inflater = small::Inflater::new(rest).ok_or(WeightsError::Damaged)?;
                (inflater.rules, Box::new(inflater))
            }
            None => (Rules::default(), Box::new(weights::Expander::new(bytes)?)),
        };
        Ok(Self { file: DataFile(rules), decoder: Some(decoder) })
    }

    /// Works for up to `slice_ms`, and says whether the engine now has the data. To keep its memory
    /// small, the engine then has no other.
    pub fn work(
        &mut self,
        engine: &mut Engine,
        clock: Clock,
        slice_ms: f64,
    ) -> Result<bool, WeightsError> {
        let pause = clock() + slice_ms;
        while self.decoder.as_mut().is_some_and(|decoder| decoder.step()) {
            if clock() >= pause {
                return Ok(false);
            }
        }
        if self.decoder.is_some() {
            let data = self.finish()?;
            engine.drop_data();
            engine.take(data);
        }
        Ok(true)
    }

    /// Does whatever work is left.
    pub(crate) fn finish(&mut self) -> Result<Data, WeightsError> {
        let mut decoder = self.decoder.take().ok_or(WeightsError::Damaged)?;
        while decoder.step() {}
        decoder.data().ok_or(WeightsError::Damaged)
    }
}
