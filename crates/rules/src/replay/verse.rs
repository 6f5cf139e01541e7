//! The 2048verse replay, which is also the one that Tilewise writes.

use alloc::{string::String, vec::Vec};

use super::error::ReplayError;
use super::recorder::{Details, Recorder, Replay, size_of, spawn_at};
use crate::text::is_invisible;
use crate::{Direction, Odds, Size, Spawn, Step, Transcript};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const TIME_BASE: [u32; 8] = [0, 256, 1024, 4096, 16384, 65536, 266_734, 1_053_166];
const TIME_STEP: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12288];
const UNKNOWN_TIME: u32 = 0x7ff;

/// The two starting records make no move, so readers skip their directions, and 2048verse leaves
/// them at up. Tilewise puts this mark in the first, and the odds in the second.
const ODDS_MARK: Direction = Direction::Right;

const fn odds_direction(odds: Odds) -> Direction {
    match odds {
        Odds::Classic => Direction::Down,
        Odds::Third => Direction::Left,
        Odds::Even => Direction::Right,
    }
}

pub(super) fn read(text: &str) -> Result<Replay, ReplayError> {
    let is_data = |c: &char| !c.is_whitespace() && !is_invisible(*c);
    let text: String = text.trim().trim_matches(['"', '`']).chars().filter(is_data).collect();
    let (size, body) = split_header(&text)?;
    let characters: Vec<char> = body.chars().collect();

    let mut recorder = Recorder::new(size);
    let mut opening = Vec::new();
    for (index, record) in characters.chunks(3).enumerate() {
        let value = record_value(record, index.saturating_sub(1))?;
        let direction = DIRECTIONS[(value & 3) as usize];
        let (row, column) = (value >> 7 & 7, value >> 4 & 7);
        let spawn = spawn_at(size, row.into(), column.into(), u64::from(value >> 2 & 3) + 1);
        if index < 2 {
            recorder.place(spawn)?;
            opening.push((direction, value >> 10));
        } else {
            recorder.play(direction, spawn)?;
            recorder.took(duration_ms(value >> 10));
        }
    }
    if opening.len() < 2 {
        return Err(ReplayError::Truncated(0));
    }
    let is_carried =
        |odds: &Odds| opening == [(ODDS_MARK, UNKNOWN_TIME), (odds_direction(*odds), UNKNOWN_TIME)];
    Ok(Replay { odds: Odds::ALL.into_iter().find(is_carried), ..recorder.finish()? })
}

/// The replay as text, with unknown times, and with the odds if they are known.
/// `None` unless the game starts with two new tiles.
pub fn write(transcript: &Transcript, odds: Option<Odds>) -> Option<String> {
    write_in_detail(transcript, odds, &Details::default())
}

/// As [`write`], with each move's time. A replay that was read is written with the same records.
pub fn write_in_detail(
    transcript: &Transcript,
    odds: Option<Odds>,
    details: &Details,
) -> Option<String> {
    let start = transcript.start;
    let tiles = start.cells().iter().enumerate().filter(|(_, tile)| **tile != 0);
    let mut opening: Vec<Step> = tiles
        .map(|(cell, &exponent)| Step {
            direction: Direction::Up,
            spawn: Spawn { cell: cell as u8, exponent },
        })
        .collect();
    if opening.len() != 2 || start.top_exponent() > 2 {
        return None;
    }
    if details.is_opening_reversed {
        opening.reverse();
    }
    if let Some(odds) = odds {
        (opening[0].direction, opening[1].direction) = (ODDS_MARK, odds_direction(odds));
    }
    let columns = start.size().columns() as u32;
    let mut text = start.size().name() + "-1_";
    let mut times = [None, None].iter().chain(&details.times);
    for Step { direction, spawn } in opening.iter().chain(&transcript.steps) {
        let time = times.next().copied().flatten().map_or(UNKNOWN_TIME, nearest_time);
        let cell = u32::from(spawn.cell);
        let value = DIRECTIONS.iter().position(|d| d == direction)? as u32
            | u32::from(spawn.exponent == 2) << 2
            | (cell % columns) << 4
            | (cell / columns) << 7
            | time << 10;
        text.extend([14, 7, 0].map(|shift| digit_character((value >> shift) as u8 & 127)));
    }
    Some(text)
}

/// [`write`], as a saved file.
pub fn write_file(transcript: &Transcript, odds: Option<Odds>) -> Option<Vec<u8>> {
    Some(file_bytes(&write(transcript, odds)?))
}

/// A written replay as a saved file, which is Latin-1.
pub fn file_bytes(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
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
    Ok((size_of(rows, columns)?, body))
}

fn record_value(record: &[char], number: usize) -> Result<u32, ReplayError> {
    let value = record.iter().try_fold(0, |value, &c| {
        Ok(value * 128 + digit_value(c).ok_or(ReplayError::Character(number, c))?)
    })?;
    if record.len() == 3 { Ok(value) } else { Err(ReplayError::Truncated(number)) }
}

fn duration_ms(time: u32) -> Option<u32> {
    let (range, count) = ((time & 7) as usize, time >> 3);
    (time != UNKNOWN_TIME).then(|| TIME_BASE[range] + TIME_STEP[range] * count)
}

fn nearest_time(ms: u32) -> u32 {
    let range = TIME_BASE.iter().rposition(|&base| base <= ms).unwrap_or(0);
    let count = (ms - TIME_BASE[range] + TIME_STEP[range] / 2) / TIME_STEP[range];
    // The last count of the last range is taken: it means unknown.
    count.min(if range == 7 { 254 } else { 255 }) << 3 | range as u32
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
