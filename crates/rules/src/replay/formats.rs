//! Telling the formats apart by their first bytes.

use super::error::{MAX_BYTES, MAX_JSON_BYTES, ReplayError};
use super::recorder::Replay;
use super::{andstatus, log, message, old_verse, rpl1, verse};
use crate::text::{decode_text, is_invisible};

const QUOTES: [char; 2] = ['"', '`'];

/// Reads a replay in any format and encoding, and checks every move.
pub fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    if bytes.len() > MAX_BYTES {
        let is_json = trim_start(&decode_text(&bytes[..64])).starts_with(['{', '[']);
        if !is_json || bytes.len() > MAX_JSON_BYTES {
            return Err(ReplayError::TooLarge);
        }
    }
    if bytes.starts_with(rpl1::MAGIC) {
        return rpl1::read(bytes).map_err(|error| cause(error, bytes));
    }
    let text = decode_text(bytes);
    let replay = read_decoded(&text).or_else(|error| {
        // In a 2048verse file each digit is one byte. Only once it is pasted or saved again is it text.
        let as_digits = read_decoded(&encoding_rs::mem::decode_latin1(bytes).replace('\0', ""));
        let gets_further =
            |other: ReplayError| error == ReplayError::Header || other.place() > error.place();
        as_digits.map_err(|other| if gets_further(other) { other } else { error })
    });
    // A column may be named like the mark of another format.
    replay.or_else(|error| log::read(&text).unwrap_or(Err(error)))
}

fn read_decoded(text: &str) -> Result<Replay, ReplayError> {
    let text = unquoted(trim_start(text));
    let error = match read_text(text) {
        Ok(replay) => return Ok(replay),
        Err(error) => cause(error, text.as_bytes()),
    };
    let start = (0..text.len()).find(|&at| starts_replay(&text.as_bytes()[at..]));
    let Some(start) = start.filter(|_| error != ReplayError::Joined) else { return Err(error) };
    let mut readings = message::readings(text, start).into_iter().map(|it| read_text(&it));
    match readings.next() {
        _ if cause(ReplayError::Empty, text.as_bytes()) == ReplayError::Joined => {
            Err(ReplayError::Joined)
        }
        Some(Ok(replay)) => Ok(replay),
        Some(Err(inner)) => readings.find(Result::is_ok).unwrap_or(Err(match error {
            ReplayError::Header => inner,
            other => other,
        })),
        None => Err(error),
    }
}

fn read_text(text: &str) -> Result<Replay, ReplayError> {
    if let Some(encoded) = text.strip_prefix(rpl1::TEXT_PREFIX) {
        rpl1::read_base64(encoded)
    } else if let Some(records) = text.strip_prefix(old_verse::PREFIX) {
        old_verse::read(records)
    } else if text.starts_with('{') && text.contains(andstatus::TYPE) {
        andstatus::read(text)
    } else {
        verse::read(text)
    }
}

fn trim_start(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// Takes off only the quotes or fence that were opened, since they are data in the old format.
fn unquoted(text: &str) -> &str {
    let inside = text.trim_start_matches(QUOTES);
    match &text[..text.len() - inside.len()] {
        "" => text,
        quotes => trim_start(inside.trim_end().strip_suffix(quotes).unwrap_or(inside)),
    }
}

fn starts_replay(bytes: &[u8]) -> bool {
    let marks = [old_verse::PREFIX, rpl1::TEXT_PREFIX, andstatus::TYPE].map(str::as_bytes);
    match bytes {
        [b'0'..=b'9', b'x' | b'X', b'0'..=b'9', b'-', _, b'_', ..] => true,
        // The old format's mark is also a word.
        [b'r', _, _, _, _, _, next, ..] if *next != b'_' => false,
        _ => marks.iter().chain([&rpl1::MAGIC]).any(|mark| bytes.starts_with(mark)),
    }
}

/// A second replay shows as some fault in the first, so it is looked for only after one.
fn cause(error: ReplayError, bytes: &[u8]) -> ReplayError {
    let second = (0..bytes.len()).filter(|&at| starts_replay(&bytes[at..])).nth(1);
    if error != ReplayError::Header && second.is_some() { ReplayError::Joined } else { error }
}
