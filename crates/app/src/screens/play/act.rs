//! What the play screen's controls and keys do.

use tilewise_rules::Direction;

use crate::element::Action;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    Move(Direction),
    Undo,
    Redo,
    /// Undoes the move that coach mode spoke of.
    TakeBack,
    Hint,
    Autoplay,
    Speed(usize),
    Stop,
    /// Ends whatever help is on its way or on show, and else goes back.
    Escape,
    Share,
    /// Puts away the card of a game that is won.
    PlayOn,
}

impl Action for Act {}
