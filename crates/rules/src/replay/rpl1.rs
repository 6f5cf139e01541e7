//! RPL1, the binary replay of jieChris/2048-next.

use alloc::{string::String, vec::Vec};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::error::ReplayError;
use super::recorder::{Recorder, Replay, size_of};
use crate::board_code::{exponent_of, from_exponents, playable};
use crate::text::is_invisible;
use crate::{Board, Direction, Spawn};

pub(super) const MAGIC: &[u8] = b"RPL1";
pub(super) const TEXT_PREFIX: &str = "REPLAY_v1RPL_B64_";
const HAS_START_TIME: u8 = 1;
const HAS_LONG_TILES: u8 = 8;
const RULES_EXTENSION: u64 = 2;
const EXACT_TILE_EXTENSION: u64 = 8;
const UNKNOWN_TIME: u64 = 0xffff_ffff;

/// Reads what follows the text prefix.
pub(super) fn read_base64(text: &str) -> Result<Replay, ReplayError> {
    let encoded: String =
        text.chars().filter(|&c| !c.is_whitespace() && !is_invisible(c)).collect();
    let bytes = STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
    read(&bytes.map_err(|_| ReplayError::Checksum)?)
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (body, sum) = bytes.split_last_chunk().ok_or(ReplayError::Truncated(0))?;
    if Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(body) != u32::from_le_bytes(*sum) {
        return Err(ReplayError::Checksum);
    }
    let body = body.strip_prefix(MAGIC).ok_or(ReplayError::Header)?;
    let &[size, flags, tiles, ref rest @ ..] = body else { return Err(ReplayError::Truncated(0)) };
    let recorder = Recorder::new(size_of((size >> 4).into(), (size & 15).into())?);
    let mut reader = Reader { rest, recorder, earlier: Vec::new(), exact_tile: None };
    reader.opening(flags, tiles)?;
    while !reader.rest.is_empty() {
        reader.record()?;
    }
    reader.recorder.finish()
}

struct Reader<'a> {
    rest: &'a [u8],
    recorder: Recorder,
    /// The board before each move, so that an undo replays nothing.
    earlier: Vec<Board>,
    /// The value of the next move's new tile, which then overrules the move's own bit.
    exact_tile: Option<u64>,
}

impl<'a> Reader<'a> {
    fn opening(&mut self, flags: u8, tiles: u8) -> Result<(), ReplayError> {
        if flags & HAS_START_TIME != 0 {
            self.number()?;
        }
        for _ in 0..tiles {
            let (cell, four) = if flags & HAS_LONG_TILES != 0 {
                self.number().map(|tile| (tile >> 1, tile as u8 & 1))?
            } else {
                self.byte().map(|tile| (u64::from(tile & 15), tile >> 4))?
            };
            self.recorder.place(spawn(cell, four))?;
        }
        Ok(())
    }

    fn record(&mut self) -> Result<(), ReplayError> {
        match self.byte()? {
            short @ ..0x80 => self.play(short & 3, spawn((short >> 2 & 15).into(), short >> 6)),
            0x80 => self.undo(1),
            0x81 => self.number().and_then(|count| self.undo(count)),
            0x82 => self.checkpoint(),
            0x83 => self.extension(),
            0x84 if self.rest.is_empty() => Ok(()),
            0x85 => {
                let (direction, cell, four) = (self.byte()?, self.number()?, self.byte()?);
                self.play(direction, spawn(cell, four))
            }
            _ => Err(self.unreadable()),
        }
    }

    fn extension(&mut self) -> Result<(), ReplayError> {
        let (kind, length) = (self.number()?, self.number()?);
        if kind == EXACT_TILE_EXTENSION {
            let left = self.rest.len() as u64;
            self.exact_tile = Some(self.number()?);
            return (left - self.rest.len() as u64 == length)
                .then_some(())
                .ok_or(self.unreadable());
        }
        let is_ours = self.take(length)? == b"pow2" || kind != RULES_EXTENSION;
        if is_ours { Ok(()) } else { Err(ReplayError::OtherRules) }
    }

    fn play(&mut self, direction: u8, mut spawn: Option<Spawn>) -> Result<(), ReplayError> {
        if let Some(value) = self.exact_tile.take() {
            spawn =
                spawn.zip(exponent_of(value)).map(|(spawn, exponent)| Spawn { exponent, ..spawn });
        }
        let direction = *Direction::ALL.get(usize::from(direction)).ok_or(self.unreadable())?;
        let ms = self.time()?;
        self.earlier.push(self.recorder.board());
        self.recorder.play(direction, spawn)?;
        self.recorder.took(ms);
        Ok(())
    }

    fn undo(&mut self, count: u64) -> Result<(), ReplayError> {
        let kept =
            (self.earlier.len() as u64).checked_sub(count).ok_or(self.unreadable())? as usize;
        if let Some(board) = self.earlier.drain(kept..).next() {
            self.recorder.go_back(kept, board);
        }
        let ms = self.time()?;
        self.recorder.spend(ms.unwrap_or(0).into());
        Ok(())
    }

    /// Before any move it sets the start. Later it must agree with the moves.
    fn checkpoint(&mut self) -> Result<(), ReplayError> {
        let cells = self.recorder.board().size().cells();
        let bytes = self.take((cells * 5).div_ceil(8) as u64)?;
        let bit = |at: usize| bytes[at / 8] >> (at % 8) & 1;
        let exponent = |cell| (0..5).map(|place| bit(cell * 5 + place) << place).sum();
        let board =
            from_exponents(&(0..cells).map(exponent).collect::<Vec<u8>>()).and_then(playable).ok();
        match (self.recorder.moves(), board.ok_or(self.unreadable())?) {
            (0, board) => self.recorder.go_back(0, board),
            (_, board) if board == self.recorder.board() => {}
            (moves, _) => return Err(ReplayError::Mismatch(moves)),
        }
        Ok(())
    }

    fn time(&mut self) -> Result<Option<u32>, ReplayError> {
        self.number().map(|ms| (ms < UNKNOWN_TIME).then_some(ms as u32))
    }

    /// An unsigned LEB128.
    fn number(&mut self) -> Result<u64, ReplayError> {
        let mut value = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(value);
            }
        }
        Err(self.unreadable())
    }

    fn byte(&mut self) -> Result<u8, ReplayError> {
        Ok(self.take(1)?[0])
    }

    fn take(&mut self, length: u64) -> Result<&'a [u8], ReplayError> {
        let taken = length.try_into().ok().and_then(|end: usize| self.rest.split_off(..end));
        taken.ok_or_else(|| ReplayError::Truncated(self.recorder.next_move()))
    }

    fn unreadable(&self) -> ReplayError {
        ReplayError::Record(self.recorder.next_move())
    }
}

fn spawn(cell: u64, four: u8) -> Option<Spawn> {
    Some(Spawn { cell: cell.try_into().ok()?, exponent: four.checked_add(1)? })
}
