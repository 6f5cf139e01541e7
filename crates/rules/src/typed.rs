//! Text as people type it and as links carry it. Every query is read here.

use alloc::{string::String, vec::Vec};

/// Lower-case ASCII for what a Chinese keyboard types, without invisible marks.
pub fn fold_width(text: &str) -> String {
    let fold = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{3000}' | '\u{a0}' | '“' | '”' | '‘' | '’' => Some(' '),
        '、' => Some(','),
        '。' | '·' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '×' => Some('x'),
        _ => Some(c),
    };
    text.chars().filter_map(fold).map(|c| c.to_ascii_lowercase()).collect()
}

/// A parameter of a query such as `seed=1&size=3x3`, decoded and folded.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    let mut rest =
        query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?.as_bytes();
    let mut bytes = Vec::new();
    let hex = |digit: u8| char::from(digit).to_digit(16);
    while let [byte, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (byte, after)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *byte == b'+' { b' ' } else { *byte });
        }
    }
    Some(fold_width(&String::from_utf8_lossy(&bytes)))
}

/// A parameter of a link that stands anywhere in `text`, which is already folded.
pub(crate) fn parameter_in_link(text: &str, name: &str) -> Option<String> {
    let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
    let query = tails.find(|tail| tail.strip_prefix(name).is_some_and(|it| it.starts_with('=')))?;
    parameter(query.split(['/', '?', '#']).next()?, name)
}
