//! What the page's controls do.

use crate::element::Action;

#[derive(Clone, Copy)]
pub(crate) enum Act {
    /// Shows or hides the answer to the lesson at this move.
    ToggleAnswer(u32),
    /// The player's own game, then another's.
    Owner(usize),
    GoOn,
}

impl Action for Act {}
