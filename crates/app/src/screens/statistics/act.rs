//! What the page's controls do.

use crate::element::Action;

#[derive(Clone)]
pub(crate) enum Act {
    ToggleFilters,
    Size(usize),
    Odds(usize),
    Assisted(usize),
    /// Charts the habit at this place.
    Habit(usize),
}

impl Action for Act {}
