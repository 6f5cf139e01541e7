//! Handing the engine a data file.

use crate::data_file::DataFile;
use crate::engine::Engine;
use crate::rating::Clock;
use crate::unpacking::Unpacking;
use crate::weights::WeightsError;

/// A data file that is being unpacked, in slices.
pub struct Loading(Option<Unpacking>);

impl Loading {
    /// Refuses bytes that are damaged, or are not `file`. It keeps no reference to them.
    pub fn new(file: DataFile, bytes: &[u8]) -> Result<Self, WeightsError> {
        let unpacking = Some(Unpacking::new(bytes)?).filter(|found| found.file() == file);
        Ok(Self(Some(unpacking.ok_or(WeightsError::NotWeights)?)))
    }

    /// Works for up to `slice_ms`, and says whether the engine now has the data. To keep its memory
    /// small, the engine then has no other.
    pub fn work(
        &mut self,
        engine: &mut Engine,
        clock: Clock,
        slice_ms: f64,
    ) -> Result<bool, WeightsError> {
        if self.0.as_mut().is_some_and(|unpacking| unpacking.work(clock, slice_ms)) {
            return Ok(false);
        }
        if let Some(unpacking) = self.0.take() {
            let data = unpacking.finish()?;
            engine.drop_data();
            engine.take(data);
        }
        Ok(true)
    }
}
