//! Values as words between spaces, which is how payloads and bookmarks are written.

use alloc::{string::String, vec::Vec};
use core::fmt::{Display, Write};

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde::{Serialize, de::DeserializeOwned};
use tilewise_rules::{Board, Odds, Position, Rules, Size};

use crate::calendar::Day;

pub trait Field: Sized {
    fn write(&self, line: &mut Line);
    fn read(words: &mut Reader) -> Option<Self>;

    fn to_text(&self) -> String {
        let mut line = Line(String::new());
        self.write(&mut line);
        line.0
    }

    /// `None` unless the whole text is one such value.
    fn from_text(text: &str) -> Option<Self> {
        let mut words = Reader(text);
        Self::read(&mut words).filter(|_| words.0.is_empty())
    }
}

/// The text so far.
pub struct Line(String);

impl Line {
    pub fn word(&mut self, word: &dyn Display) {
        let space = if self.0.is_empty() { "" } else { " " };
        let _ = write!(self.0, "{space}{word}");
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.word(&Base64::encode_string(bytes));
    }

    /// As its postcard bytes, so that the order of its fields and variants is part of the format.
    pub(crate) fn packed(&mut self, value: &impl Serialize) {
        self.bytes(&postcard::to_allocvec(value).unwrap_or_default());
    }
}

/// The text that is still to be read.
pub struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    pub(crate) fn of(text: &'a str) -> Self {
        Self(text)
    }

    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    pub fn read<T: Field>(&mut self) -> Option<T> {
        T::read(self)
    }

    pub(crate) fn bytes(&mut self) -> Option<Vec<u8>> {
        Base64::decode_vec(self.word()).ok()
    }

    pub(crate) fn packed<T: DeserializeOwned>(&mut self) -> Option<T> {
        postcard::from_bytes(&self.bytes()?).ok()
    }
}

/// Implements [`Field`] for a struct, as its fields in the order given, or for an enum, as a word
/// for the variant and then its fields.
///
/// ```
/// use tilewise_library::{Field, fields};
///
/// #[derive(Debug, PartialEq)]
/// enum Page { Menu, Replay(u64, Option<usize>) }
/// fields!(enum Page { "menu" => Menu, "replay" => Replay(game, place) });
///
/// assert_eq!(Page::Replay(7, None).to_text(), "replay 7 -");
/// assert_eq!(Page::from_text("menu"), Some(Page::Menu));
/// ```
#[macro_export]
macro_rules! fields {
    (struct $type:ty { $($field:tt),* $(,)? }) => {
        impl $crate::Field for $type {
            fn write(&self, line: &mut $crate::Line) {
                $($crate::Field::write(&self.$field, line);)*
            }

            fn read(words: &mut $crate::Reader) -> Option<Self> {
                Some(Self { $($field: words.read()?),* })
            }
        }
    };
    (enum $type:ty { $($name:literal => $variant:ident $(($($field:ident),*))?),* $(,)? }) => {
        impl $crate::Field for $type {
            fn write(&self, line: &mut $crate::Line) {
                match self {
                    $(Self::$variant $(($($field),*))? => {
                        line.word(&$name);
                        $($($crate::Field::write($field, line);)*)?
                    })*
                }
            }

            fn read(words: &mut $crate::Reader) -> Option<Self> {
                Some(match words.word() {
                    $($name => Self::$variant $(($({ let $field = words.read()?; $field }),*))?,)*
                    _ => return None,
                })
            }
        }
    };
}

/// Implements [`Field`] for a value of one word.
macro_rules! word {
    ($type:ty, |$value:ident| $text:expr, |$word:ident| $parsed:expr) => {
        impl Field for $type {
            fn write(&self, line: &mut Line) {
                let $value = self;
                line.word(&$text);
            }

            fn read(words: &mut Reader) -> Option<Self> {
                let $word = words.word();
                $parsed
            }
        }
    };
}

word!(u64, |number| number, |word| word.parse().ok());
word!(u32, |number| u64::from(*number), |word| word.parse::<u64>().ok()?.try_into().ok());
word!(u8, |number| u64::from(*number), |word| word.parse::<u64>().ok()?.try_into().ok());
// Small enough to add to without overflow on any target.
word!(usize, |count| *count as u64, |word| {
    word.parse::<u64>().ok().filter(|&count| count < 1 << 30).map(|count| count as usize)
});
word!(bool, |flag| u64::from(*flag), |word| Some(word.parse::<u64>().ok()? != 0));
word!(String, |text| text, |word| (!word.is_empty()).then(|| word.into()));
word!(Board, |board| board.code(), |word| Board::from_code(word).ok());
word!(Size, |size| size.name(), |word| Size::from_name(word));
word!(Odds, |odds| odds.name(), |word| Odds::from_name(word));
fields!(struct Rules { size, odds });
fields!(struct Position { board, score, moves });
fields!(struct Day { 0 });

impl<T: Field> Field for Option<T> {
    fn write(&self, line: &mut Line) {
        match self {
            Some(value) => value.write(line),
            None => line.word(&"-"),
        }
    }

    fn read(words: &mut Reader) -> Option<Self> {
        if Reader(words.0).word() == "-" {
            words.word();
            return Some(None);
        }
        words.read().map(Some)
    }
}

/// It takes the rest of the text, so it must come last.
impl<T: Field> Field for Vec<T> {
    fn write(&self, line: &mut Line) {
        self.iter().for_each(|item| item.write(line));
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let mut items = Self::new();
        while !words.0.is_empty() {
            items.push(words.read()?);
        }
        Some(items)
    }
}

impl<T: Field, const N: usize> Field for [T; N] {
    fn write(&self, line: &mut Line) {
        self.iter().for_each(|item| item.write(line));
    }

    fn read(words: &mut Reader) -> Option<Self> {
        (0..N).map(|_| words.read()).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    fn write(&self, line: &mut Line) {
        self.0.write(line);
        self.1.write(line);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        Some((words.read()?, words.read()?))
    }
}
