//! A data file: a tag, a CRC-32 of the rest, the size and odds, the length of the contents, and the
//! contents, deflated.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress_with_limit};
use tilewise_rules::{Odds, Rules, Size};

use crate::model::{Model, is_small};

const TAG: &[u8; 8] = b"TWSMALL1";
/// Above the contents of any real file.
const MAX_CONTENTS: usize = 32 << 20;
const BYTES_PER_CLOCK_READING: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is not a data file for a small board.
    Foreign,
    Damaged,
}

#[cfg(feature = "offline")]
pub(crate) fn pack(rules: Rules, network: &[u8], book: &[u8]) -> Vec<u8> {
    use miniz_oxide::deflate::core::{
        CompressionStrategy::{Default, RLE},
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    };

    let mut body = vec![rules.size.cells() as u8, rules.odds as u8];
    body.extend(((network.len() + book.len()) as u32).to_le_bytes());
    // Among weights, repeats other than runs of zeros are chance and cost more than they save.
    let parts = [(network, RLE, TDEFLFlush::Sync), (book, Default, TDEFLFlush::Finish)];
    for (part, strategy, flush) in parts {
        let flags = create_comp_flags_from_zip_params(6, -15, strategy as i32);
        compress_to_output(&mut CompressorOxide::new(flags), part, flush, |bytes| {
            body.extend(bytes);
            true
        });
    }
    [TAG, &crc32fast::hash(&body).to_le_bytes()[..], &body].concat()
}

/// A data file on its way to being a model, in slices.
pub struct Unpacking {
    rules: Rules,
    deflated: Vec<u8>,
    read: usize,
    inflater: Box<DecompressorOxide>,
    contents: Vec<u8>,
    written: usize,
    status: TINFLStatus,
}

impl Unpacking {
    pub fn new(file: &[u8]) -> Result<Self, FileError> {
        let rest = file.strip_prefix(TAG).ok_or(FileError::Foreign)?;
        let read = || {
            let (sum, body) = rest.split_first_chunk()?;
            let (&[cells, odds, length @ ..], deflated) = body.split_first_chunk::<6>()?;
            let size = Size::with_cells(cells.into()).filter(|&size| is_small(size))?;
            let rules = Rules { size, odds: *Odds::ALL.get(usize::from(odds))? };
            let length = u32::from_le_bytes(length) as usize;
            let sound = *sum == crc32fast::hash(body).to_le_bytes() && length <= MAX_CONTENTS;
            sound.then(|| Self {
                rules,
                deflated: deflated.to_vec(),
                read: 0,
                inflater: Box::default(),
                contents: vec![0; length],
                written: 0,
                status: TINFLStatus::HasMoreOutput,
            })
        };
        read().ok_or(FileError::Damaged)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Works until it is late, and says whether there is more to do. Each call makes some progress.
    pub fn work(&mut self, is_late: &dyn Fn() -> bool) -> bool {
        while self.status == TINFLStatus::HasMoreOutput {
            let (status, read, written) = decompress_with_limit(
                &mut self.inflater,
                &self.deflated[self.read..],
                &mut self.contents,
                self.written,
                BYTES_PER_CLOCK_READING,
                TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
            );
            (self.read, self.written) = (self.read + read, self.written + written);
            let overflows = status == TINFLStatus::HasMoreOutput && written == 0;
            self.status = if overflows { TINFLStatus::Failed } else { status };
            if is_late() {
                break;
            }
        }
        self.status == TINFLStatus::HasMoreOutput
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Result<Model, FileError> {
        self.work(&|| false);
        let is_whole = self.status == TINFLStatus::Done && self.written == self.contents.len();
        Model::from_bytes(self.rules, self.contents).filter(|_| is_whole).ok_or(FileError::Damaged)
    }
}
