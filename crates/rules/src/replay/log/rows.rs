//! Cutting a log into rows, and a row into words.

use alloc::{boxed::Box, vec::Vec};

use crate::text::is_invisible;

/// Room for two boards of 6x6 with a name for each cell, and more.
const MOST_WORDS: usize = 250;

#[derive(Clone, Copy)]
pub(super) enum Rows {
    Lines,
    /// Whatever stands in brackets inside so many others.
    Nested(usize),
}

impl Rows {
    pub(super) const WAYS: [Self; 6] = [
        Self::Lines,
        Self::Nested(0),
        Self::Nested(1),
        Self::Nested(2),
        Self::Nested(3),
        Self::Nested(4),
    ];

    /// Each with its number, from 1.
    pub(super) fn of(self, text: &str) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
        let Self::Nested(wanted) = self else {
            let lines = (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }));
            return Box::new(lines.filter(|(_, line)| !line.trim().is_empty()));
        };
        let (mut depth, mut start) = (0_usize, 0);
        let groups = text.bytes().enumerate().filter_map(move |(at, byte)| match byte {
            b'[' | b'{' | b'(' => {
                (start, depth) = (if depth == wanted { at } else { start }, depth + 1);
                None
            }
            b']' | b'}' | b')' => {
                depth = depth.checked_sub(1)?;
                (depth == wanted).then(|| &text[start..=at])
            }
            _ => None,
        });
        Box::new((1..).zip(groups))
    }
}

/// Names and numbers alike. A field that is blank is an empty word.
pub(super) fn words(row: &str) -> Vec<&str> {
    let is_gap = |c: char| {
        !(c.is_alphanumeric() || matches!(c, '.' | '-' | '_' | '←'..='↓')) || is_invisible(c)
    };
    let fields = row.split([',', ';', '\t', '，']).flat_map(|field| {
        let blank = field.chars().all(|c| is_gap(c) && !"[]{}()".contains(c)).then_some("");
        blank.into_iter().chain(field.split(is_gap).filter(|word| !word.is_empty()))
    });
    fields.take(MOST_WORDS).collect()
}
