//! A name that a person has chosen, for themselves or a club.

use alloc::{borrow::Cow, string::String};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{Field, Line, Reader};

const MAX_CHARACTERS: usize = 24;

/// One short line that is not blank. As a word, and in a link, it is percent-encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label(String);

impl Label {
    /// Without what could reorder or hide the text around it.
    pub fn typed(text: &str) -> Option<Self> {
        let is_shown = |c: &char| {
            !c.is_control()
                && !matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        };
        let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let text: String =
            spaced.filter(is_shown).skip_while(|&c| c == ' ').take(MAX_CHARACTERS).collect();
        Some(Self(text.trim_end().into())).filter(|label| !label.0.is_empty())
    }

    pub fn decoded(word: &str) -> Option<Self> {
        Self::typed(&percent_decode_str(word).decode_utf8_lossy())
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Field for Label {
    fn write(&self, line: &mut Line) {
        line.word(&Cow::from(utf8_percent_encode(&self.0, NON_ALPHANUMERIC)));
    }

    fn read(words: &mut Reader) -> Option<Self> {
        Self::decoded(words.word())
    }
}
