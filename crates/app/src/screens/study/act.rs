//! What the page's controls do.

use crate::element::Action;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Act {
    /// To the position after this many moves.
    GoTo(usize),
    Scrub(usize),
    /// To the decisive move of this rank.
    Decisive(usize),
    /// To a stretch of the timeline, or of the chart of health.
    Timeline(usize),
    Health(usize),
    TogglePlayback,
    Speed(usize),
    ToggleComparison,
    Grade,
    StopGrading,
    /// Corrects an import's odds.
    Odds(usize),
    Share,
    SaveReplay,
    CopyReplay,
}

impl Action for Act {}
