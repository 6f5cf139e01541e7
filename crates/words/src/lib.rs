//! Language, for the app and the program alike: the catalogues, and the sentences built from them.
//!
//! Each folder of `catalogues` is a language, and must match `en`: the same phrases with the same
//! placeholders. A phrase is a text, a list of texts, or `{ one = "…", other = "…" }` around a
//! `{count}`. Sections under `first` come with the first board, and those under `later` with the rest
//! of the app. [`say`] is how a phrase is used.
#![no_std]

extern crate alloc;

pub mod course;
mod figures;
mod lookup;
#[doc(hidden)]
pub mod phrases;
pub mod reasons;
mod replay_errors;
pub mod story;
mod terms;

pub use figures::{
    about, duration, grouped, listed, percent, roughly, size_text, split_time, tenths,
};
pub use lookup::{LANGUAGES, Language, Words};

/// `say!(words, section.name, placeholder = value, other_placeholder)`. A list takes `at`.
#[macro_export]
macro_rules! say {
    ($words:expr, $section:ident . $name:ident $(, $field:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrases::$section::$name {
            $($field: &$crate::say!(@value $field $($value)?)),*
        }
        .say($words)
    };
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
