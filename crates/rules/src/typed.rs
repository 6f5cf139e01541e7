//! Text as people type it and as links carry it. Every query is read here.

use alloc::{string::String, vec::Vec};

use crate::Size;

/// Lower-case ASCII for what a Chinese keyboard types, without invisible marks.
pub fn fold_width(text: &str) -> String {
    let fold = |c: char| match c {
        '\0' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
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

/// A parameter of a query such as `seed=1&size=3x3`, decoded and folded. It survives the `&amp;`
/// of a web page, and the punctuation of a sentence that the link ended.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    let mut rest = query.split('&').find_map(|pair| value_of(pair, name))?.as_bytes();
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
    let mut value = fold_width(&String::from_utf8_lossy(&bytes));
    let word = value.bytes().take_while(u8::is_ascii_alphanumeric).count();
    // In a board of face values such as `2,.,.`, the punctuation is cells.
    let shortest = if name == "board" { Size::ALL[0].cells() } else { 1 };
    if word >= shortest && is_sentence_end(&value[word..]) {
        value.truncate(word);
    }
    Some(value)
}

fn value_of<'a>(mut pair: &'a str, name: &str) -> Option<&'a str> {
    while let Some(rest) = ["amp;", "amp%3B", "amp%3b"].iter().find_map(|it| pair.strip_prefix(it))
    {
        pair = rest;
    }
    pair.strip_prefix(name)?.strip_prefix('=')
}

/// Punctuation, after which Chinese may go on without a space.
fn is_sentence_end(tail: &str) -> bool {
    !tail.starts_with(is_chinese)
        && !tail.bytes().take_while(u8::is_ascii).any(|byte| byte.is_ascii_alphanumeric())
}

/// Far smaller than the tables of `char::is_alphabetic`.
pub(crate) fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}')
}
