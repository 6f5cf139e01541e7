//! The weights file: a tag, a format, a checksum of the rest, the outlook, and the coded weights.

mod ans;
mod entries;
mod first_format;
mod second_format;

use std::fmt;

use entries::Coding;
pub use entries::FINEST;
use second_format::CONTEXTS;

use crate::network::{Network, Weights};
use crate::outlook::Outlook;
use crate::rating::Clock;

const TAG: &[u8; 7] = b"TWNTUPL";
const VERSION: u8 = 2;
const ROWS_PER_CLOCK_READING: usize = 2048;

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
                    "the weights are in format {version}, and this engine reads up to {VERSION}"
                )
            }
            Self::Damaged => write!(f, "the weights file is damaged or cut short"),
        }
    }
}

impl std::error::Error for WeightsError {}

/// Writes a weights file. `entry` gives each weight and its precision, up to [`FINEST`].
pub fn encode(outlook: &Outlook, entry: impl Fn(usize) -> (i16, u8)) -> Vec<u8> {
    let mut writer = ans::Writer::new(CONTEXTS);
    Coding::new().advance(usize::MAX, &mut writer, entry, |_, _| {});
    seal(&[outlook.to_bytes(), writer.finish()].concat())
}

enum Reader {
    First(Box<first_format::Reader>),
    Second(ans::Reader),
}

/// A weights file on its way to being a network, in slices.
pub(crate) struct Unpacking {
    outlook: Outlook,
    reader: Reader,
    coding: Coding,
}

impl Unpacking {
    pub(crate) fn new(file: &[u8]) -> Result<Self, WeightsError> {
        let (&version, rest) = match file.strip_prefix(TAG) {
            Some(rest) => rest.split_first().ok_or(WeightsError::Damaged)?,
            None => return Err(WeightsError::NotWeights),
        };
        if !(1..=VERSION).contains(&version) {
            return Err(WeightsError::OtherVersion(version));
        }
        let (sum, body) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
        if *sum != checksum(body) {
            return Err(WeightsError::Damaged);
        }
        let (outlook, coded) = body.split_first_chunk().ok_or(WeightsError::Damaged)?;
        let reader = match version {
            1 => Reader::First(first_format::Reader::new(coded).into()),
            _ => Reader::Second(ans::Reader::new(coded, CONTEXTS).ok_or(WeightsError::Damaged)?),
        };
        Ok(Self { outlook: Outlook::from_bytes(outlook), reader, coding: Coding::new() })
    }

    /// Works for up to `slice_ms`, and says whether there is more to do.
    pub(crate) fn work(&mut self, clock: Clock, slice_ms: f64) -> bool {
        let pause = clock() + slice_ms;
        while self.advance(ROWS_PER_CLOCK_READING, |_, _| {}) {
            if clock() >= pause {
                return true;
            }
        }
        false
    }

    /// Does whatever work is left.
    pub(crate) fn finish(mut self) -> Result<Network, WeightsError> {
        self.work(&|| 0.0, f64::INFINITY);
        self.check_end()?;
        Ok(Network::new(Weights::new(self.coding.weights), self.outlook))
    }

    // A browser swaps in faster code only between calls.
    #[inline(never)]
    fn advance(&mut self, rows: usize, coded: impl FnMut(usize, u8)) -> bool {
        match &mut self.reader {
            Reader::First(reader) => self.coding.advance(rows, &mut **reader, |_| (0, 0), coded),
            Reader::Second(reader) => self.coding.advance(rows, reader, |_| (0, 0), coded),
        }
    }

    fn check_end(&self) -> Result<(), WeightsError> {
        let is_at_end = match &self.reader {
            Reader::First(reader) => reader.is_at_end(),
            Reader::Second(reader) => reader.is_at_end(),
        };
        if is_at_end { Ok(()) } else { Err(WeightsError::Damaged) }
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
