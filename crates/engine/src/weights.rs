//! The weights file: a tag, a checksum of the rest, the outlook, and the coded weights.

mod entries;
mod range_coder;

use std::fmt;

use entries::Coding;
pub use entries::FINEST;
use range_coder::{Decoder, Encoder};

use crate::network::Network;
use crate::outlook::Outlook;
use crate::rating::Clock;

const TAG: &[u8; 7] = b"TWNTUPL";
const VERSION: u8 = 1;
const ROWS_PER_CLOCK_READING: usize = 1024;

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
                write!(f, "the weights are in format {version}, and this engine reads {VERSION}")
            }
            Self::Damaged => write!(f, "the weights file is damaged or cut short"),
        }
    }
}

impl std::error::Error for WeightsError {}

/// Writes a weights file. `entry` gives each weight and its precision, up to [`FINEST`].
pub fn encode(outlook: &Outlook, entry: impl Fn(usize) -> (i16, u8)) -> Vec<u8> {
    let mut encoder = Encoder::new();
    Coding::new().advance(usize::MAX, &mut encoder, entry);
    seal(&[outlook.to_bytes(), encoder.finish()].concat())
}

/// A weights file on its way to being a network. That takes a good part of a second, so it can be
/// done in slices.
pub(crate) struct Unpacking {
    outlook: Outlook,
    decoder: Decoder,
    coding: Coding,
}

impl Unpacking {
    pub(crate) fn new(file: &[u8]) -> Result<Self, WeightsError> {
        let (version, rest) = match file.strip_prefix(TAG) {
            Some(rest) => rest.split_first().ok_or(WeightsError::Damaged)?,
            None => return Err(WeightsError::NotWeights),
        };
        if *version != VERSION {
            return Err(WeightsError::OtherVersion(*version));
        }
        let (sum, body) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
        if *sum != checksum(body) {
            return Err(WeightsError::Damaged);
        }
        let (outlook, coded) = body.split_first_chunk().ok_or(WeightsError::Damaged)?;
        let (outlook, decoder) = (Outlook::from_bytes(outlook), Decoder::new(coded));
        Ok(Self { outlook, decoder, coding: Coding::new() })
    }

    /// Works for up to `slice_ms`, and says whether there is more to do.
    pub(crate) fn work(&mut self, clock: Clock, slice_ms: f64) -> bool {
        let pause = clock() + slice_ms;
        while self.coding.advance(ROWS_PER_CLOCK_READING, &mut self.decoder, |_| (0, 0)) {
            if clock() >= pause {
                return true;
            }
        }
        false
    }

    /// Does whatever work is left.
    pub(crate) fn finish(mut self) -> Result<Network, WeightsError> {
        self.work(&|| 0.0, f64::INFINITY);
        if !self.decoder.is_at_end() {
            return Err(WeightsError::Damaged);
        }
        Ok(Network::new(self.coding.weights, self.outlook))
    }
}

fn seal(body: &[u8]) -> Vec<u8> {
    [TAG, &[VERSION][..], &checksum(body), body].concat()
}

/// FNV-1a, which notices any change to a single byte.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step).to_le_bytes()
}

#[cfg(test)]
mod tests;
