//! What the app asks a host to do.

use alloc::{string::String, vec::Vec};

use tilewise_jobs::Job;
use tilewise_rules::Rules;

use crate::view::Drawing;

#[derive(Clone, Debug, PartialEq)]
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
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// As a PNG file.
    SavePicture(Drawing),
    /// Fetches the app's later part. Answered by [`crate::Event::Loaded`] or `LoadFailed`.
    Load,
    /// The engine's data for these rules may be wanted soon, and is worth fetching while idle.
    Prefetch(Rules),
    /// Starts the newer version.
    Reload,
    /// Work for the engine. It replaces any that is under way.
    Think {
        id: u32,
        job: Job,
    },
    StopThinking,
}

/// A note that is struck and dies away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub hertz: usize,
    pub delay_ms: usize,
    pub length_ms: usize,
    /// In percent of full scale.
    pub volume: usize,
}
