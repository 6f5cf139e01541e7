//! The forms in which hosts see those values that have none of their own, for `#[serde(with)]`.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::Later;
use crate::view::{Color, Palette};

/// Bytes as text, one character each.
pub mod bytes {
    use super::*;

    pub fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&bytes.iter().copied().map(char::from).collect::<String>())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<u8>, D::Error> {
        Ok(String::deserialize(from)?.chars().map(|unit| unit as u8).collect())
    }
}

/// A job or an answer, as the bytes that a host passes on unread. There is neither before the later
/// part has loaded.
pub(crate) mod packed {
    use tilewise_jobs::{Answer, Job, pack, unpack};

    use super::*;

    pub(crate) fn serialize<S: Serializer>(job: &Job, to: S) -> Result<S::Ok, S::Error> {
        bytes::serialize(&Later::loaded().run(|| pack(job)), to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Answer, D::Error> {
        let bytes = bytes::deserialize(from)?;
        Later::loaded().run(|| unpack(&bytes)).ok_or_else(|| Error::custom("not an answer"))
    }
}

/// 64 bits as two halves, since a JavaScript number holds only 53.
pub(crate) mod halves {
    use super::*;

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<u64, D::Error> {
        <(u32, u32)>::deserialize(from).map(|(high, low)| u64::from(high) << 32 | u64::from(low))
    }
}

/// An exponent as the number on its tile.
pub(crate) mod face_value {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(exponent: &u8, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(tilewise_rules::face_value(*exponent))
    }
}

/// Such as `4x4` and `classic`.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RuleNames {
    size: String,
    odds: String,
}

pub(crate) mod rules {
    use tilewise_rules::{Odds, Rules, Size};

    use super::*;

    pub(crate) fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        RuleNames { size: rules.size.name(), odds: rules.odds.name().into() }.serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Rules, D::Error> {
        let RuleNames { size, odds } = RuleNames::deserialize(from)?;
        let known = Size::from_name(&size).zip(Odds::from_name(&odds));
        known.map(|(size, odds)| Rules { size, odds }).ok_or_else(|| Error::custom("unknown rules"))
    }
}

macro_rules! page_colors {
    ($($name:ident),*) => {
        /// What a host needs of a palette. Tiles and scenery reach it as shapes.
        #[derive(Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct PageColors {
            dark: bool,
            $($name: Color),*
        }

        pub(crate) fn page_colors<S: Serializer>(all: &Palette, to: S) -> Result<S::Ok, S::Error> {
            PageColors { dark: all.dark, $($name: all.$name),* }.serialize(to)
        }
    };
}

page_colors! {
    ground, surface, well, well_pressed, ink, muted, button, button_hover, button_pressed, on_button,
    accent, danger, scrim, board
}
