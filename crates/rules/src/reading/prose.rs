//! Taking a board out of the message around it.

use alloc::{string::String, vec::Vec};

use super::tile::is_cell;
use crate::typed::is_chinese;

/// The lines of the board: those in its code fence, without quote marks or captions.
pub(super) fn body(text: &str) -> String {
    let fenced = ["```", "~~~"].iter().find_map(|fence| {
        let inside = text.split(fence).nth(1).filter(|_| text.matches(fence).count() == 2)?;
        inside.contains(|c: char| c.is_ascii_digit()).then_some(inside)
    });
    let mut lines: Vec<&str> = fenced
        .unwrap_or(text)
        .split(['\n', '\r'])
        .map(|line| line.trim_start_matches('>').trim_matches(['`', ' ']))
        .filter(|line| !line.is_empty())
        .collect();
    let is_row = |line: &&str| !is_caption(line);
    if let (Some(first), Some(last)) =
        (lines.iter().position(is_row), lines.iter().rposition(is_row))
    {
        lines = lines[first..=last].into();
    }
    if let Some(first) = lines.first_mut()
        && let Some((label, rest)) = first.rsplit_once([':', '='])
        && label.split(' ').any(is_prose)
        && !label.contains(['[', '{', '(', '|'])
    {
        *first = rest;
    }
    lines.join("\n")
}

/// A row with a typing error must not pass for a caption, or the rest would be a smaller board.
fn is_caption(line: &str) -> bool {
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '/']).filter(|it| !it.is_empty()).collect();
    let mut prose = words.iter().filter(|word| is_prose(word));
    let Some(first) = prose.next() else { return false };
    let cells = words.iter().filter(|word| is_cell(word)).count();
    let is_varied = words.len() <= 2 || line.contains(':') || prose.any(|word| word != first);
    is_varied
        && 2 * cells <= words.len()
        && !line.contains(['[', ']', '{', '}', '|', '│', '║', '┃'])
}

/// The rows of a code use the letters up to h.
fn is_prose(word: &str) -> bool {
    let is_word = word.bytes().filter(u8::is_ascii_lowercase).count() > 1
        && word.contains(|c| matches!(c, 'i'..='z'));
    (is_word || word.contains(is_chinese)) && !is_cell(word)
}
