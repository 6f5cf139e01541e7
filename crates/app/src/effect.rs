//! What the app asks a host to do.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tilewise_jobs::Job;
use tilewise_rules::Rules;

use crate::view::Drawing;
use crate::{ArchiveRequest, FriendsCall, forms};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    tag = "type",
    content = "value",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Effect {
    /// The key was the game's, so the host should not act on it as well.
    KeyUsed,
    /// Words for a screen reader.
    Announce(String),
    Vibrate {
        strong: bool,
    },
    Sound(Vec<Tone>),
    /// The launch query no longer describes the game, so a reload should not repeat it.
    ForgetLink,
    /// The card is 5:4.
    Share {
        text: String,
        query: String,
        card: Drawing,
    },
    Copy(String),
    /// Answered by [`crate::Event::Paste`].
    ReadClipboard,
    /// Answered by [`crate::Event::File`].
    PickFile,
    /// More of the file that the next [`Self::SaveFile`] ends.
    FilePart(
        #[serde(with = "forms::bytes")]
        #[cfg_attr(feature = "typescript", ts(as = "String"))]
        Vec<u8>,
    ),
    SaveFile {
        name: String,
        #[serde(with = "forms::bytes")]
        #[cfg_attr(feature = "typescript", ts(as = "String"))]
        bytes: Vec<u8>,
    },
    /// As a PNG file, or as a poster where there are such.
    SavePicture(Drawing),
    /// Answered by [`crate::Event::Archive`].
    Archive(ArchiveRequest),
    /// A POST to the game's server. Answered by [`crate::Event::Fetched`].
    Fetch {
        id: u32,
        url: String,
        /// The value of that header.
        authorization: String,
        body: String,
    },
    Report(Report),
    Friends(FriendsCall),
    /// Fetches the app's later part. Answered by [`crate::Event::Loaded`] or `LoadFailed`.
    Load,
    /// The engine's data for these rules may be wanted soon, and is worth fetching while idle.
    Prefetch(
        #[serde(with = "forms::rules")]
        #[cfg_attr(feature = "typescript", ts(as = "forms::RuleNames"))]
        Rules,
    ),
    /// Starts the newer version.
    Reload,
    /// Work for the engine. It replaces any that is under way.
    Think {
        id: u32,
        #[serde(with = "forms::packed")]
        #[cfg_attr(feature = "typescript", ts(as = "String"))]
        job: Job,
    },
    StopThinking,
}

/// A note that is struck and dies away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tone {
    pub hertz: usize,
    pub delay_ms: usize,
    pub length_ms: usize,
    /// In percent of full scale.
    pub volume: usize,
}

/// How the live game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(with = "forms::rules")]
    #[cfg_attr(feature = "typescript", ts(as = "forms::RuleNames"))]
    pub rules: Rules,
    pub score: u64,
    pub moves: usize,
    /// The largest. It is an exponent in the app, and the number on the tile in a host.
    #[serde(with = "forms::face_value")]
    #[cfg_attr(feature = "typescript", ts(as = "u64"))]
    pub tile: u8,
    /// Practice counts as assisted, since it may start from any board.
    pub is_assisted: bool,
    pub is_over: bool,
}
