//! Language. The phrases are in `words/*.toml`, beside `src`, and [`say`] is how they are used.

mod figures;
mod lookup;
pub(crate) mod phrases;
mod terms;

pub(crate) use figures::{
    about, duration, grouped, listed, percent, roughly, size_text, split_time, tenths,
};
pub(crate) use lookup::{LANGUAGES, Language, Words};

/// `say!(words, section.name, placeholder = value, other_placeholder)`. A list takes `at`.
macro_rules! say {
    ($words:expr, $section:ident . $name:ident $(, $field:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::phrases::$section::$name {
            $($field: &$crate::words::say!(@value $field $($value)?)),*
        }
        .say($words)
    };
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
pub(crate) use say;
