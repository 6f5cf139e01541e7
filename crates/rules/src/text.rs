//! From the bytes that people save or paste to text.

use alloc::{borrow::Cow, string::String, vec::Vec};

/// Reads UTF-8, UTF-16 of either byte order, or the Latin-1 of a replay file. Drops a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // Every format starts in ASCII, so a zero byte gives away unmarked UTF-16.
    match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [_, 0, ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] | rest @ [0, ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        _ if is_utf8(bytes) => String::from_utf8_lossy(bytes),
        _ => bytes.iter().copied().map(char::from).collect(),
    }
}

/// Marks that editors and chat programs add, and that nobody sees.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units)
}

/// Latin-1 can pass for UTF-8 (`Ã¤` reads as `ä`), and UTF-8 can be cut short, so validity does
/// not decide. Continuation bytes do: a Latin-1 replay has none but 0xA4 and 0xBE.
fn is_utf8(bytes: &[u8]) -> bool {
    let continuations = || bytes.iter().filter(|byte| (0x80..0xc0).contains(*byte));
    let foreign = continuations().filter(|byte| !matches!(byte, 0xa4 | 0xbe)).count();
    let other_leads = bytes.iter().filter(|byte| **byte > 0xc3).count();
    match core::str::from_utf8(bytes) {
        Ok(text) => foreign > 0 || text.chars().all(|c| c <= '\u{ff}'),
        Err(_) => foreign > other_leads,
    }
}
