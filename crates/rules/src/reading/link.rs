//! Links, wherever they stand in a text that is already folded.

use alloc::string::String;

use crate::{Odds, fold_width, parameter};

impl Odds {
    /// The odds that a link to a board names, if it does.
    pub fn in_link(text: &str) -> Option<Self> {
        let value = parameter_in(&fold_width(text), "odds=")?;
        Self::from_name(value.split(|c: char| !c.is_ascii_alphabetic()).next()?)
    }
}

/// What follows `board=` in one of our links, or `/p/` in 2048verse's. It may run on into a sentence.
pub(super) fn board_in(text: &str) -> Option<String> {
    parameter_in(text, "board=")
        .or_else(|| text.split_once("/p/")?.1.split(['/', '?', '&', '#']).next().map(String::from))
}

/// The query of the first link that names a seed or a board.
pub(crate) fn query_in(text: &str) -> Option<&str> {
    let is_end = |c: char| c.is_whitespace() || !c.is_ascii() || "#<>\"()`".contains(c);
    let queries = text.split('?').skip(1).filter_map(|tail| tail.split(is_end).next());
    queries
        .into_iter()
        .find(|it| parameter(it, "seed").or_else(|| parameter(it, "board")).is_some())
}

fn parameter_in(text: &str, key: &str) -> Option<String> {
    let query = text[text.find(key)?..].split(['/', '?', '#']).next()?;
    parameter(query, key.trim_end_matches('='))
}
