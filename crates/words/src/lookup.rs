//! Finds a phrase in a language's tables. `build/generate.rs` writes them.

use alloc::string::String;
use core::fmt::{Display, Write};

pub struct Language {
    /// As in the settings and in `?lang`.
    pub code: &'static str,
    pub name: &'static str,
    pub tag: &'static str,
    first: &'static [u8],
    later: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Twice a text's place in its table, plus one for the later table.
#[derive(Clone, Copy)]
pub(crate) struct Place(usize);

impl Place {
    pub(crate) const fn first(index: usize) -> Self {
        Self(2 * index)
    }

    pub(crate) const fn later(index: usize) -> Self {
        Self(2 * index + 1)
    }

    pub(crate) const fn plus(self, places: usize) -> Self {
        Self(self.0 + 2 * places)
    }
}

#[derive(Clone, Copy)]
pub struct Words {
    pub language: &'static Language,
    /// The publisher's name for the game.
    pub name: Option<&'static str>,
    /// Lets tests catch a later phrase that is said too early, and would be blank on the web.
    #[cfg(debug_assertions)]
    has_later: bool,
}

impl Language {
    /// From a code, or a tag such as `zh-CN` or `en_GB`. `None` if it is not offered.
    pub fn named(tag: &str) -> Option<&'static Self> {
        let starts =
            |code: &str| tag.get(..code.len()).is_some_and(|it| it.eq_ignore_ascii_case(code));
        LANGUAGES.iter().find(|language| starts(language.code))
    }
}

impl Words {
    /// For the program, which has no other language.
    pub fn english() -> Self {
        Self::new(&[], true)
    }

    /// In the first of these languages that is offered, or else in English.
    pub fn new(wanted: &[&str], #[allow(unused_variables)] has_later: bool) -> Self {
        Self {
            language: wanted.iter().find_map(|tag| Language::named(tag)).unwrap_or(&LANGUAGES[0]),
            name: None,
            #[cfg(debug_assertions)]
            has_later,
        }
    }

    pub(crate) fn text(self, Place(place): Place) -> &'static str {
        #[cfg(debug_assertions)]
        assert!(self.has_later || place % 2 == 0, "a later phrase was said before it was loaded");
        let table = match place % 2 {
            0 => self.language.first,
            _ => &self.language.later[LATER_MARK_LENGTH..],
        };
        let offset = |at: usize| usize::from(u16::from_le_bytes([table[at], table[at + 1]]));
        str::from_utf8(&table[offset(place & !1)..offset((place & !1) + 2)]).unwrap_or_default()
    }

    pub(crate) fn fill(self, place: Place, values: &[&dyn Display]) -> String {
        let mut text = String::new();
        for c in self.text(place).chars() {
            match values.get((c as usize).wrapping_sub(1)) {
                Some(value) => _ = write!(text, "{value}"),
                None => text.push(c),
            }
        }
        text
    }
}
