//! Where a screen can send the player.

use tilewise_rules::{Board, Odds, Position};

use crate::saves::GameId;
use crate::session::{Deletion, Start};
use crate::view::Action;

/// A screen, and what it is opened on. `screens.rs` says which screen each is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route {
    Play,
    /// Plays on from a position of a game that ended at `original` points.
    Retry {
        from: Position,
        odds: Odds,
        original: u64,
    },
    Help,
    Menu,
    NewGame,
    CopyByHand,
    Settings,
    Daily,
    History,
    Statistics,
    /// A replay, perhaps with the engine's grades.
    Study {
        id: GameId,
        review: bool,
    },
    Practice,
    /// Returns the exponent for this cell of this board.
    PickTile(Board, usize),
    Transfer,
    Delete(Deletion),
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
