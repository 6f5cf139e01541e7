//! 2048verse's older replay, of one character a move.

use super::error::ReplayError;
use super::recorder::{Recorder, Replay, size_of, spawn_at};
use crate::text::is_invisible;
use crate::{Direction, Size};

pub(super) const PREFIX: &str = "replay";
const ABOVE_ASCII: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// Reads what follows the prefix.
pub(super) fn read(text: &str) -> Result<Replay, ReplayError> {
    if text.starts_with("_fib_") {
        return Err(ReplayError::Fibonacci);
    }
    let text = text.strip_prefix(['_', ':']).unwrap_or(text);
    let (size, records) = match text.as_bytes() {
        [rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] => {
            (size_of((rows - b'0').into(), (columns - b'0').into())?, &text[3..])
        }
        _ => (Size::STANDARD, text),
    };
    let is_data = |&(_, c): &(usize, char)| !matches!(c, '\n' | '\r' | '\t') && !is_invisible(c);
    let trailing_spaces = records.trim_end().len();
    let mut recorder = Recorder::new(size);
    let mut count = 0_usize;
    for (at, c) in records.char_indices().filter(is_data) {
        let value = value_of(c).ok_or(ReplayError::Character(count.saturating_sub(1), c))?;
        let spawn = spawn_at(size, value & 3, value >> 2 & 3, (value >> 4 & 1) + 1);
        if count < 2 {
            recorder.place(spawn)?;
        } else if let Err(error) = recorder.play(Direction::ALL[value as usize >> 5], spawn) {
            // A space at the end is a move if it can be one, and otherwise an editor's.
            return if at < trailing_spaces { Err(error) } else { recorder.finish() };
        }
        count += 1;
    }
    if count < 2 { Err(ReplayError::Truncated(0)) } else { recorder.finish() }
}

fn value_of(c: char) -> Option<u64> {
    match c {
        ' '..='~' => Some(c as u64 - 0x20),
        // Web pages and mail turn spaces into these.
        '\u{a0}' => Some(0),
        // Where Windows keeps this letter in a file that is otherwise Latin-1.
        '\u{83}' => value_of('ƒ'),
        _ => ABOVE_ASCII.chars().position(|it| it == c).map(|place| place as u64 + 95),
    }
}
