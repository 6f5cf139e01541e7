//! From the bytes that people save or paste to a replay's characters.

use alloc::{string::String, vec::Vec};

/// The text without the white space and invisible marks that editors and chat programs add.
pub(super) fn decode(bytes: &[u8]) -> String {
    // Every replay starts with an ASCII digit, so a zero byte gives away unmarked UTF-16.
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    };
    let is_noise =
        |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}');
    text.trim().trim_matches(['"', '`']).chars().filter(|&c| !is_noise(c)).collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units)
}

/// Latin-1 can pass for UTF-8 (`Ã¤` reads as `ä`), and UTF-8 can be cut short, so validity does
/// not decide. Continuation bytes do: a Latin-1 replay has none but 0xA4 and 0xBE.
fn utf8_or_latin1(bytes: &[u8]) -> String {
    let continuations = || bytes.iter().filter(|byte| (0x80..0xc0).contains(*byte));
    let foreign = continuations().filter(|byte| !matches!(byte, 0xa4 | 0xbe)).count();
    let other_leads = bytes.iter().filter(|byte| **byte > 0xc3).count();
    let is_utf8 = match core::str::from_utf8(bytes) {
        Ok(text) => foreign > 0 || text.chars().all(|c| c <= '\u{ff}'),
        Err(_) => foreign > other_leads,
    };
    if is_utf8 {
        String::from_utf8_lossy(bytes).into_owned()
    } else {
        bytes.iter().copied().map(char::from).collect()
    }
}
