//! What the app says to a host that can rank the player among friends.
//!
//! Their data never reaches the app: the host draws the list itself, in a [`Shape::Image`].
//!
//! [`Shape::Image`]: crate::view::Shape::Image

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::view::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Consent {
    Unasked,
    Given,
    /// Only the system's settings can undo it.
    Refused,
    /// The question could not be put.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    tag = "type",
    content = "value",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum FriendsCall {
    /// Answered by [`crate::Event::Friends`], as is the next.
    Ask,
    OpenSettings,
    /// Each replaces the one that is stored only if it is of a later round, or higher.
    Offer(Vec<Score>),
    Show(Ranking),
    Turn(Turn),
    Hide,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub list: String,
    /// The day's seed in the daily list, and otherwise 0.
    pub round: u64,
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Ranking {
    pub list: String,
    pub round: u64,
    #[serde(serialize_with = "crate::forms::page_colors")]
    #[cfg_attr(feature = "typescript", ts(as = "crate::forms::PageColors"))]
    pub palette: &'static Palette,
    pub loading: &'static str,
    pub failed: &'static str,
    pub no_friends: &'static str,
    pub unranked: &'static str,
    /// With `{rank}` and `{total}` to be filled in.
    pub own_place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    Back,
    Top,
    Own,
    On,
}
