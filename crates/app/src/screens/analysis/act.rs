//! What the page's controls do.

use crate::element::Action;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    /// The coach's findings, or the replay.
    Tab(usize),
    /// Shows the finding at this place.
    Finding(usize),
    /// Plays the future of the played move (0), or of the better one (1).
    Watch(usize),
    /// To the replay, after this many moves.
    GoTo(usize),
    Scrub(usize),
    /// To what matters most under this column of the chart.
    Column(usize),
    /// To the decisive move of this rank.
    Decisive(usize),
    TogglePlayback,
    Speed(usize),
    ToggleComparison,
    ToggleGrades,
    /// Asks again for what was cut short.
    GoOn,
    /// Corrects an import's odds.
    Odds(usize),
    /// The player's own game, then another's.
    Owner(usize),
    Share,
    SaveReplay,
    CopyReplay,
}

impl Action for Act {}
