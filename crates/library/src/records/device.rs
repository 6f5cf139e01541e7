//! Small records that only this device has a use for. Losing one loses no game.

use tilewise_rules::{Board, Odds, Rules};

use crate::{GameId, Record, Scope, fields};

/// The game that is being played. A backup names it too, so that play goes on where it left off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Current(pub GameId);

fields!(struct Current { 0 });

impl Record for Current {
    const KEY: &str = "current";
    const SCOPE: Scope = Scope::Device;
    type Name = ();
}

/// A game that is remembered for the reason that its name gives, and so stays at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remembered(pub GameId);

fields!(struct Remembered { 0 });

impl Record for Remembered {
    const KEY: &str = "last/";
    const SCOPE: Scope = Scope::Device;
    type Name = &'static str;
}

impl Remembered {
    /// The player's own unfinished game, while they play another.
    pub(crate) const OWN: &str = "left";
    /// The one whose place a new game has taken.
    pub(crate) const REPLACED: &str = "replaced";
    /// The one to go back to after a detour.
    pub(crate) const PAUSED: &str = "paused";
    /// The last that a link opened a tab on.
    pub(crate) const OPENED: &str = "opened";
    /// The last to beat a best score.
    pub(crate) const RECORD: &str = "record";
    pub(crate) const ALL: [&str; 5] =
        [Self::OWN, Self::REPLACED, Self::PAUSED, Self::OPENED, Self::RECORD];
}

/// What becomes of a game's copy in the archive when the game is next filed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replacing {
    /// The copy whose moves have this checksum was resumed, and gives way to what became of it.
    Resumed(u32),
    Deleted,
}

fields!(enum Replacing { "resumed" => Resumed(moves), "deleted" => Deleted });

impl Record for Replacing {
    const KEY: &str = "replacing/";
    const SCOPE: Scope = Scope::Device;
    type Name = GameId;
}

/// What was last chosen outside the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub rules: Rules,
    pub autoplay_speed: usize,
}

fields!(struct Choices { rules, autoplay_speed });

impl Record for Choices {
    const KEY: &str = "last/choices";
    const SCOPE: Scope = Scope::Device;
    type Name = ();
}

/// So that the player's own link is known if it comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentChallenge {
    pub seed: u64,
    pub score: u64,
}

fields!(struct SentChallenge { seed, score });

impl Record for SentChallenge {
    const KEY: &str = "last/shared";
    const SCOPE: Scope = Scope::Device;
    type Name = ();
}

/// Says that something has happened here. Its number differs each time, for other tabs to notice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flag(pub(crate) u64);

fields!(struct Flag { 0 });

impl Record for Flag {
    const KEY: &str = "flag/";
    const SCOPE: Scope = Scope::Device;
    type Name = &'static str;
}

impl Flag {
    /// The archive has been written to.
    pub(crate) const FILED: &str = "filed";
    /// A restore has begun and not ended.
    pub(crate) const RESTORING: &str = "restoring";
    /// The best score that the system has kept has been taken up.
    pub const TOOK_KEPT_BEST: &str = "kept-best";
    /// The player has heard that this browser deletes saves.
    pub const TOLD_OF_FORGETTING: &str = "forgetting";
}

/// The board of a game that is being played somewhere else. It is no game of the player's here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Followed {
    pub board: Board,
    pub odds: Odds,
    /// It has been slid, and its new tile is still to be placed.
    pub is_waiting: bool,
}

fields!(struct Followed { board, odds, is_waiting });

impl Record for Followed {
    const KEY: &str = "last/followed";
    const SCOPE: Scope = Scope::Device;
    type Name = ();
}
