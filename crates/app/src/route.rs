//! Where a screen can send the player.

use serde::{Deserialize, Serialize};
use tilewise_jobs::coaching::Habit;
use tilewise_rules::{Board, Odds, Position};

use crate::calendar::Day;
use crate::saves::GameId;
use crate::session::{Deletion, Digression, Start};
use crate::view::Action;

/// A screen, and what it is opened on. `screens.rs` says which screen each is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Route {
    Play,
    Retry(Retry),
    /// Returns if the player accepts that the game will count as assisted.
    Assist,
    Help,
    Menu,
    NewGame,
    CopyByHand,
    Shared {
        is_copied: bool,
    },
    Settings,
    Daily,
    History,
    Statistics,
    Replay(GameId),
    /// The replay, with the engine's grades.
    Grades(GameId),
    Review(GameId),
    Puzzles(Puzzles),
    Coach,
    Friends,
    /// It opens as it was left, if it has been open before.
    Practice(Option<(Board, Odds)>),
    /// Returns the exponent for this cell of this board.
    PickTile(Board, usize),
    /// Returns the place of a position in Practice's library.
    Positions,
    Transfer,
    BackupParts,
    KeepSafe,
    Delete(Deletion),
}

/// Playing on from a position, with a way back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Retry {
    pub from: Position,
    pub odds: Odds,
    /// The final score of the game that the position is from.
    pub original: Option<u64>,
    pub source: Source,
    /// The exponent of the tile to make.
    pub goal: Option<u8>,
    /// Set in a bookmark, which goes on with the game instead of starting another.
    pub under_way: Option<Digression>,
}

impl Retry {
    pub(crate) fn new(from: Position, odds: Odds, source: Source) -> Self {
        Self { from, odds, original: None, source, goal: None, under_way: None }
    }
}

/// The page that a retry was started from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    Replay,
    /// Such a game stays out of History unless it goes well.
    Puzzle,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Puzzles {
    /// Those of a game's review, from this one on.
    Lessons {
        id: GameId,
        first: usize,
    },
    Notebook,
    Drill(Habit),
    /// From the player's own games.
    Examples(Habit),
    Daily(Day),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Go {
    Open(Route),
    Back,
    /// Goes back, with a value for the screen beneath.
    Return(usize),
    /// Closes everything.
    Home,
    /// Closes everything, and plays this game.
    Play(Start),
    /// Into a newer version.
    Reload,
}

impl Action for Go {}
