//! A formation's table on disk.
//!
//! All numbers are little-endian. A header of 48 bytes has the tag, the walls and the goal's cells as
//! bitboards, the goal, the board's cells and the odds, and then the span of the directory. That is
//! written last, and is 0 in a table that was cut off. The directory has two spans for each layer:
//! its bits, and its chances as `f32`. A span is an offset (64 bits), a length and a CRC-32.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use tilewise_rules::{Bitboard, Formation, Odds, Places, Size};

use crate::solver::{Layer, Numbering, Shelf};

const TAG: [u8; 8] = *b"TWTABLE1";
const SPAN_AT: usize = 32;

type Span = [u8; 16];

pub(super) struct TableFile {
    file: File,
    /// By layer.
    directory: Vec<[Span; 2]>,
}

pub(super) enum Contents {
    /// It is empty, or a table that was cut off, and may be written over.
    Nothing,
    Table(Formation, Odds, TableFile),
}

impl TableFile {
    pub(super) fn create(mut file: File, formation: &Formation, odds: Odds) -> io::Result<Self> {
        let rules = [formation.goal, formation.size().cells() as u8, odds as u8, 0, 0, 0, 0, 0];
        let header = [
            TAG,
            formation.walls.0.to_le_bytes(),
            formation.at.0.to_le_bytes(),
            rules,
            [0; 8],
            [0; 8],
        ];
        file.set_len(0)?;
        file.rewind()?;
        file.write_all(header.as_flattened())?;
        Ok(Self { file, directory: Vec::new() })
    }

    pub(super) fn open(file: File) -> io::Result<Contents> {
        let mut header = Vec::new();
        (&file).take(SPAN_AT as u64 + 16).read_to_end(&mut header)?;
        let &[TAG, walls, at, [goal, cells, odds, ..], offset, rest] = header.as_chunks().0 else {
            let is_table = header.starts_with(&TAG);
            let cause = io::Error::new(ErrorKind::InvalidData, "it is not a Tilewise table");
            return if header.is_empty() || is_table { Ok(Contents::Nothing) } else { Err(cause) };
        };
        if offset == [0; 8] {
            return Ok(Contents::Nothing);
        }
        let mut table = Self { file, directory: Vec::new() };
        let mut bytes = table.read([offset, rest].concat().try_into().map_err(|_| damaged())?)?;
        // The directory's checksum covers a copy of the header.
        let copy = bytes.split_off(bytes.len().saturating_sub(SPAN_AT));
        table.directory = bytes.as_chunks().0.as_chunks().0.to_vec();
        let read = || {
            let size = Size::with_cells(cells.into())
                .filter(|it| it.cells() <= 16 && copy == header[..SPAN_AT])?;
            let formation = Formation::new(&Bitboard(u64::from_le_bytes(walls)).board(size), goal)?;
            let at = Places(u64::from_le_bytes(at));
            Some(Contents::Table(
                Formation { at, ..formation },
                *Odds::ALL.get(usize::from(odds))?,
                table,
            ))
        };
        read().ok_or_else(damaged)
    }

    pub(super) fn finish(&mut self) -> io::Result<()> {
        let mut header = [0; SPAN_AT];
        self.file.rewind()?;
        self.file.read_exact(&mut header)?;
        let span =
            self.append(&[self.directory.as_flattened().as_flattened(), &header].concat())?;
        self.file.seek(SeekFrom::Start(SPAN_AT as u64))?;
        self.file.write_all(&span)
    }

    pub(super) fn layer(&mut self, at: usize, numbering: &Numbering) -> io::Result<Layer> {
        let Some(&[words, values]) = self.directory.get(at) else { return Ok(Layer::default()) };
        let words = decoded(&self.read(words)?, u64::from_le_bytes);
        let values = decoded(&self.read(values)?, f32::from_le_bytes);
        let layer = Layer::new(numbering, at, words, values);
        [0, layer.len()].contains(&layer.values.len()).then_some(layer).ok_or_else(damaged)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<Span> {
        let offset = self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(bytes)?;
        let length = u32::try_from(bytes.len()).map_err(io::Error::other)?;
        let span = u128::from(crc32fast::hash(bytes)) << 96
            | u128::from(length) << 64
            | u128::from(offset);
        Ok(span.to_le_bytes())
    }

    fn read(&mut self, span: Span) -> io::Result<Vec<u8>> {
        let span = u128::from_le_bytes(span);
        let (offset, length, checksum) = (span as u64, (span >> 64) as u32, (span >> 96) as u32);
        if offset.saturating_add(length.into()) > self.file.metadata()?.len() {
            return Err(damaged());
        }
        let mut bytes = vec![0; length as usize];
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.read_exact(&mut bytes)?;
        (crc32fast::hash(&bytes) == checksum).then_some(bytes).ok_or_else(damaged)
    }
}

impl Shelf for TableFile {
    fn put(&mut self, at: usize, layer: Arc<Layer>) -> io::Result<()> {
        if at < self.directory.len() {
            self.directory[at][1] =
                self.append(encoded(&layer.values, f32::to_le_bytes).as_flattened())?;
        } else {
            self.directory.resize(at + 1, Default::default());
            self.directory[at][0] =
                self.append(encoded(&layer.words, u64::to_le_bytes).as_flattened())?;
        }
        Ok(())
    }

    fn take(&mut self, at: usize, numbering: &Numbering) -> io::Result<Layer> {
        self.layer(at, numbering)
    }
}

fn encoded<T: Copy, const N: usize>(all: &[T], bytes: fn(T) -> [u8; N]) -> Vec<[u8; N]> {
    all.iter().map(|&it| bytes(it)).collect()
}

fn decoded<T, const N: usize>(bytes: &[u8], value: fn([u8; N]) -> T) -> Vec<T> {
    bytes.as_chunks().0.iter().map(|&it| value(it)).collect()
}

fn damaged() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "the table is damaged or cut short")
}
