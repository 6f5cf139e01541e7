//! Where a screen can send the player.

use tilewise_jobs::coaching::Habit;
use tilewise_rules::{Board, Odds, Position};

use crate::saves::GameId;
use crate::session::{Deletion, Start};
use crate::view::Action;

/// A screen, and what it is opened on. `screens.rs` says which screen each is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route {
    Play,
    Retry(Retry),
    /// Returns if the player accepts that the game will count as assisted.
    Assist,
    Help,
    Menu,
    NewGame,
    CopyByHand,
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
    Progress,
    Practice,
    /// Returns the exponent for this cell of this board.
    PickTile(Board, usize),
    Transfer,
    Delete(Deletion),
}

/// Playing on from a position, with a way back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Retry {
    pub from: Position,
    pub odds: Odds,
    /// The final score of the game that the position is from.
    pub original: Option<u64>,
    /// It is part of a puzzle, and stays out of History unless it goes well.
    pub is_attempt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Go {
    Open(Route),
    Back,
    /// Goes back, with a value for the screen beneath.
    Return(usize),
    /// Closes everything, and plays this game.
    Play(Start),
}

impl Action for Go {}
