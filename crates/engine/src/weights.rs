//! The weights file: a tag, a format, a checksum of the rest, the outlook, and the coded weights.

mod ans;
mod entries;
mod first_format;
mod second_format;

use entries::Coding;
pub use entries::FINEST;
use second_format::CONTEXTS;

use crate::loading::{Data, Decoder, WeightsError};
use crate::network::{Network, Weights};
use crate::outlook::Outlook;

const TAG: &[u8; 7] = b"TWNTUPL";
pub(crate) const VERSION: u8 = 2;
const ROWS_PER_STEP: usize = 2048;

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

/// A weights file on its way to being a network.
pub(crate) struct Expander {
    outlook: Outlook,
    reader: Reader,
    coding: Coding,
}

impl Expander {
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

    // A browser swaps in faster code only between calls.
    #[inline(never)]
    fn advance(&mut self, rows: usize, coded: impl FnMut(usize, u8)) -> bool {
        match &mut self.reader {
            Reader::First(reader) => self.coding.advance(rows, &mut **reader, |_| (0, 0), coded),
            Reader::Second(reader) => self.coding.advance(rows, reader, |_| (0, 0), coded),
        }
    }

    fn is_at_end(&self) -> bool {
        match &self.reader {
            Reader::First(reader) => reader.is_at_end(),
            Reader::Second(reader) => reader.is_at_end(),
        }
    }
}

impl Decoder for Expander {
    fn step(&mut self) -> bool {
        self.advance(ROWS_PER_STEP, |_, _| {})
    }

    fn data(self: Box<Self>) -> Option<Data> {
        let is_whole = self.is_at_end();
        let network = || Network::new(Weights::new(self.coding.weights), self.outlook);
        is_whole.then(|| Data::Standard(network().into()))
    }
}

fn seal(body: &[u8]) -> Vec<u8> {
    [TAG, &[VERSION][..], &checksum(body), body].concat()
}

/// FNV-1a, which notices any change to a single byte.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    const_fnv1a_hash::fnv1a_hash_32(bytes, None).to_le_bytes()
}

#[cfg(test)]
mod tests;
