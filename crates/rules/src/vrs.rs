//! The 2048verse replay format (docs/formats.md).

mod encoding;
mod error;

use alloc::{string::String, vec::Vec};

pub use error::{MAX_BYTES, ReplayError};

use crate::{Board, Direction, Size, Spawn, Step, Transcript};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const TIME_BASE: [u32; 8] = [0, 256, 1024, 4096, 16384, 65536, 266_734, 1_053_166];
const TIME_STEP: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12288];
const UNKNOWN_TIME: u32 = 0x7ff;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub transcript: Transcript,
    /// The sum of the moves' times, where they are known.
    pub play_ms: u64,
}

/// Reads a replay in Latin-1, UTF-8 or UTF-16, and checks every move.
pub fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text = encoding::decode(bytes);
    let (size, body) = split_header(&text)?;
    let characters: Vec<char> = body.chars().collect();

    let mut replay = Replay {
        transcript: Transcript { start: Board::empty(size), steps: Vec::new() },
        play_ms: 0,
    };
    let mut board = Board::empty(size);
    for (index, record) in characters.chunks(3).enumerate() {
        let number = index.saturating_sub(1);
        let value = record_value(record, number)?;
        let direction = DIRECTIONS[(value & 3) as usize];
        if number > 0 {
            board =
                board.slide(direction).ok_or(ReplayError::IllegalMove(number, direction))?.board;
        }
        let spawn = spawn_in(value, size).ok_or(ReplayError::BadTile(number))?;
        board = board.with_spawn(spawn).ok_or(ReplayError::BadTile(number))?;
        if number == 0 {
            replay.transcript.start = board;
        } else {
            replay.transcript.steps.push(Step { direction, spawn });
            replay.play_ms += u64::from(duration_ms(value >> 10));
        }
    }
    if characters.len() < 6 {
        return Err(ReplayError::Truncated(0));
    }
    Ok(replay)
}

/// The replay as text, with unknown times. `None` unless the game starts with two new tiles.
pub fn write(transcript: &Transcript) -> Option<String> {
    let start = transcript.start;
    let tiles = start.cells().iter().enumerate().filter(|(_, tile)| **tile != 0);
    let opening: Vec<Step> = tiles
        .map(|(cell, &exponent)| Step {
            direction: Direction::Up,
            spawn: Spawn { cell: cell as u8, exponent },
        })
        .collect();
    if opening.len() != 2 || start.top_exponent() > 2 {
        return None;
    }
    let columns = start.size().columns() as u32;
    let mut text = start.size().name() + "-1_";
    for Step { direction, spawn } in opening.iter().chain(&transcript.steps) {
        let cell = u32::from(spawn.cell);
        let value = DIRECTIONS.iter().position(|d| d == direction)? as u32
            | u32::from(spawn.exponent == 2) << 2
            | (cell % columns) << 4
            | (cell / columns) << 7
            | UNKNOWN_TIME << 10;
        text.extend([14, 7, 0].map(|shift| digit_character((value >> shift) as u8 & 127)));
    }
    Some(text)
}

/// The replay as a saved file, which is Latin-1.
pub fn write_file(transcript: &Transcript) -> Option<Vec<u8>> {
    Some(write(transcript)?.chars().map(|c| c as u8).collect())
}

fn split_header(text: &str) -> Result<(Size, &str), ReplayError> {
    if text.is_empty() {
        return Err(ReplayError::Empty);
    }
    let (header, body) = text.split_once('_').ok_or(ReplayError::Header)?;
    let (size, _tag) = header.split_once('-').ok_or(ReplayError::Header)?;
    let (rows, columns) = size.split_once(['x', 'X']).ok_or(ReplayError::Header)?;
    let (Ok(rows), Ok(columns)) = (rows.parse(), columns.parse()) else {
        return Err(ReplayError::Header);
    };
    let size = Size::ALL.into_iter().find(|size| (size.rows(), size.columns()) == (rows, columns));
    Ok((size.ok_or(ReplayError::Size(rows, columns))?, body))
}

fn record_value(record: &[char], number: usize) -> Result<u32, ReplayError> {
    let value = record.iter().try_fold(0, |value, &c| {
        Ok(value * 128 + digit_value(c).ok_or(ReplayError::Character(number, c))?)
    })?;
    if record.len() == 3 { Ok(value) } else { Err(ReplayError::Truncated(number)) }
}

fn spawn_in(value: u32, size: Size) -> Option<Spawn> {
    let (column, row) = ((value >> 4 & 7) as usize, (value >> 7 & 7) as usize);
    (column < size.columns() && row < size.rows()).then(|| Spawn {
        cell: (row * size.columns() + column) as u8,
        exponent: (value >> 2 & 3) as u8 + 1,
    })
}

fn duration_ms(time: u32) -> u32 {
    let (range, count) = ((time & 7) as usize, time >> 3);
    if time == UNKNOWN_TIME { 0 } else { TIME_BASE[range] + TIME_STEP[range] * count }
}

fn digit_character(digit: u8) -> char {
    char::from(match digit {
        0..=9 => b'0' + digit,
        10..=35 => b'a' + (digit - 10),
        36..=61 => b'A' + (digit - 36),
        62..=125 => 0xc0 + (digit - 62),
        126 => 0xa4,
        _ => 0xbe,
    })
}

fn digit_value(c: char) -> Option<u32> {
    let code = u32::from(c);
    match c {
        '0'..='9' | 'a'..='z' => c.to_digit(36),
        'A'..='Z' => Some(code - u32::from('A') + 36),
        '\u{c0}'..='\u{ff}' => Some(code - 0xc0 + 62),
        '\u{a4}' => Some(126),
        '\u{be}' => Some(127),
        _ => None,
    }
}
