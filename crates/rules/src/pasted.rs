//! What a pasted or dropped thing is.

use alloc::string::String;

use crate::reading::query_in;
use crate::replay::{self, MAX_BYTES, Replay, ReplayError};
use crate::{Board, BoardError, Reading, decode_text, fold_width};

/// An error means that the thing is of that kind, but faulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    Replay(Result<Replay, ReplayError>),
    /// The query of one of our `?seed` or `?board` links.
    Link(String),
    /// A typed board, a link to a 2048verse position, or the original game's saved state.
    Board(Result<Reading, BoardError>),
    Unknown,
}

pub fn identify(bytes: &[u8]) -> Pasted {
    match replay::read(bytes) {
        Err(ReplayError::Empty | ReplayError::Header) => {}
        // Only its start can say whether so large a thing is a replay.
        Err(ReplayError::TooLarge) if !starts_like_replay(&bytes[..MAX_BYTES >> 8]) => {}
        replay => return Pasted::Replay(replay),
    }
    // No board or link is longer, even in UTF-16.
    if bytes.len() > 2 * Board::MAX_TEXT + 2 {
        return Pasted::Unknown;
    }
    let text = decode_text(bytes);
    let folded = fold_width(&text);
    if let Some(query) = query_in(&folded) {
        return Pasted::Link(query.into());
    }
    let reading = Reading::of(&text);
    let count = |is_kind: fn(&char) -> bool| folded.chars().filter(is_kind).count();
    let digits = count(char::is_ascii_digit);
    let other_letters = count(|c| c.is_alphabetic() && !c.is_ascii_hexdigit());
    // Most words of eight letters are codes too, of tiles that no game has.
    let is_board = match reading {
        Ok(_) => digits > 0 || other_letters == 0,
        Err(_) => {
            digits > other_letters.max(3)
                || ["/p/", "\"cells\""].iter().any(|it| folded.contains(it))
        }
    };
    if is_board { Pasted::Board(reading) } else { Pasted::Unknown }
}

fn starts_like_replay(start: &[u8]) -> bool {
    !matches!(replay::read(start), Err(ReplayError::Empty | ReplayError::Header))
}
