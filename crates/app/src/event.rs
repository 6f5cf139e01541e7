//! What a host tells the app.

use alloc::{string::String, vec::Vec};

use serde::Deserialize;
use tilewise_jobs::Answer;

use crate::{ArchiveReply, Brand, Consent, forms};

pub const MAX_FILE_BYTES: usize = tilewise_library::backup::MAX_BACKUP_BYTES;

/// What the app needs to start.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Launch {
    /// Random bits, from which all seeds and ids are drawn.
    #[serde(with = "forms::halves")]
    #[cfg_attr(feature = "typescript", ts(as = "(u32, u32)"))]
    pub entropy: u64,
    pub abilities: Abilities,
    pub system: System,
    #[cfg_attr(feature = "typescript", ts(type = "Partial<Brand>"))]
    pub brand: Brand,
    /// The address that a shared query is appended to. Empty where sharing needs none.
    pub address: String,
    /// The query that the game was opened with, without its `?`.
    pub query: String,
    /// After a reload: the last [`crate::App::bookmark`].
    pub bookmark: String,
    /// The keys and touches that came while a web page showed its [`crate::Opening`].
    pub early_input: Vec<Event>,
}

/// What differs between hosts.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Abilities {
    pub pick_files: bool,
    pub save_files: bool,
    pub vibration: bool,
    pub keyboard: bool,
    pub knows_theme: bool,
    /// The browser deletes the saves of a site that is not used for a week, or of a frame when it quits.
    pub forgets_saves: bool,
    /// It can put the game on a home screen, where they are spared.
    pub has_home_screen: bool,
    /// The game lies in a frame on another site.
    pub is_in_foreign_frame: bool,
    /// A picture is shared by itself, and not only with a link.
    pub posters: bool,
    /// The game lies in another page, which wants each [`crate::Effect::Report`].
    pub is_embedded: bool,
    /// The host turns the authorization `WeChat` into the player's identity, so they must agree first.
    pub signs_in: bool,
    /// The app came without its later part: see [`crate::Effect::Load`].
    pub is_split: bool,
}

/// The player's system preferences.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct System {
    /// A tag such as `zh-CN` or `en_GB`.
    pub language: String,
    pub dark: bool,
    pub reduced_motion: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "AppEvent"))]
#[serde(
    tag = "type",
    content = "value",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Event {
    /// Time has passed, as [`crate::App::wake_at`] asked.
    Tick,
    Key(Key),
    Pointer(Pointer),
    /// A button or item was pressed, or a field confirmed. Widgets are named by id.
    Press(String),
    /// An option of a choice, a place on a slider, or a cell of a pressable table.
    Set(String, usize),
    /// The whole new text of a field.
    Type(String, String),
    /// The system's back button.
    Back,
    /// A query that arrived while the game was running. It may repeat an old one.
    Link(String),
    /// The system's own share menu wants an [`crate::Effect::Share`].
    ShareWanted,
    Hidden,
    Shown,
    /// Another tab wrote to the store.
    StoreChanged,
    System(System),
    /// Whether there is room for [`crate::view::View::aside`].
    Wide(bool),
    /// Only a host that can rank friends sends it.
    Friends(Consent),
    /// The reply to the [`crate::Effect::Archive`] that is outstanding.
    Archive(ArchiveReply),
    Fetched(Fetched),
    /// The best score at the usual rules that the system has kept for the player.
    KeptBest(u32),
    File(FilePiece),
    Paste(String),
    Outcome(Outcome),
    /// The app's later part is in place, whether or not it was asked for.
    Loaded,
    LoadFailed,
    /// A newer version has replaced this one. If so, whatever was loading has `failed`.
    Outdated {
        failed: bool,
    },
    /// The engine's download, in percent.
    EngineLoading(u8),
    EngineFailed,
    /// An answer to the [`crate::Effect::Think`] with this id.
    Answer(
        u32,
        #[serde(with = "forms::packed")]
        #[cfg_attr(feature = "typescript", ts(as = "String"))]
        Answer,
    ),
}

/// The reply to the [`crate::Effect::Fetch`] with this id.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fetched {
    pub id: u32,
    /// HTTP's, or 0 if the server was not reached.
    pub status: u32,
    pub body: String,
}

/// Files that are picked or dropped come one after another, each in pieces until it is whole.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FilePiece {
    pub name: String,
    /// Of the whole file. One that is over [`MAX_FILE_BYTES`] is not read, and has one empty piece.
    pub size: usize,
    #[serde(with = "forms::bytes")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub bytes: Vec<u8>,
    /// It cannot be read, and no more of it comes.
    pub has_failed: bool,
    /// Among the `count` files that were chosen together, from 0.
    pub place: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Key {
    /// The physical key, as in `KeyW`.
    pub code: String,
    /// What the key means in the player's layout.
    pub key: String,
    pub shift: bool,
    /// Ctrl, Alt or Meta is held.
    pub command: bool,
}

/// A finger or a pressed mouse, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    pub phase: Phase,
    pub id: i32,
    pub x: f32,
    pub y: f32,
    /// It is on something that a tap would press.
    pub is_on_control: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// How an effect ended, where the player should hear of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Copied,
    CopyFailed,
    PasteFailed,
    FileFailed,
}
