//! A data file: a tag, a CRC-32 of the rest, the size and odds, the length of the contents, and the
//! contents, deflated.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress_with_limit};
use tilewise_rules::{Odds, Rules, Size};

use super::{Model, is_small};
use crate::loading::{Data, Decoder};

pub const TAG: &[u8; 8] = b"TWSMALL1";
/// Above the contents of any real file.
const MAX_CONTENTS: usize = 32 << 20;
const BYTES_PER_STEP: usize = 64 << 10;

/// A data file on its way to being a model.
pub(crate) struct Inflater {
    pub(crate) rules: Rules,
    deflated: Vec<u8>,
    read: usize,
    state: DecompressorOxide,
    contents: Vec<u8>,
    written: usize,
    status: TINFLStatus,
}

impl Inflater {
    /// Takes what follows the tag. `None` if that is damaged.
    pub(crate) fn new(rest: &[u8]) -> Option<Self> {
        let (sum, body) = rest.split_first_chunk()?;
        let (&[cells, odds, length @ ..], deflated) = body.split_first_chunk::<6>()?;
        let size = Size::with_cells(cells.into()).filter(|&size| is_small(size))?;
        let rules = Rules { size, odds: *Odds::ALL.get(usize::from(odds))? };
        let length = u32::from_le_bytes(length) as usize;
        let is_sound = *sum == crc32fast::hash(body).to_le_bytes() && length <= MAX_CONTENTS;
        is_sound.then(|| Self {
            rules,
            deflated: deflated.to_vec(),
            read: 0,
            state: DecompressorOxide::new(),
            contents: vec![0; length],
            written: 0,
            status: TINFLStatus::HasMoreOutput,
        })
    }
}

impl Decoder for Inflater {
    fn step(&mut self) -> bool {
        if self.status == TINFLStatus::HasMoreOutput {
            let (status, read, written) = decompress_with_limit(
                &mut self.state,
                &self.deflated[self.read..],
                &mut self.contents,
                self.written,
                BYTES_PER_STEP,
                TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
            );
            (self.read, self.written) = (self.read + read, self.written + written);
            let overflows = status == TINFLStatus::HasMoreOutput && written == 0;
            self.status = if overflows { TINFLStatus::Failed } else { status };
        }
        self.status == TINFLStatus::HasMoreOutput
    }

    fn data(self: Box<Self>) -> Option<Data> {
        let is_whole = self.status == TINFLStatus::Done && self.written == self.contents.len();
        Model::from_bytes(self.rules, self.contents).filter(|_| is_whole).map(Data::Small)
    }
}
