//! What a search is asked, and what it answers.

use tilewise_rules::Direction;

use crate::trust::Worth;

/// Tells the time in milliseconds, from any origin.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// When a search stops: at whichever limit comes first. An exact rating takes no notice of either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    /// Moves to look ahead, the rated one included. Unlikely lines get fewer.
    pub depth: Option<u8>,
    /// Time from the start of the first slice of work. Depth 1 is finished regardless.
    pub ms: Option<f64>,
}

impl Limit {
    pub const MAX_DEPTH: u8 = 32;
    /// The depth of a search that is given neither limit.
    pub const DEFAULT_DEPTH: u8 = 3;

    pub const fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ms: None }
    }

    pub const fn ms(ms: f64) -> Self {
        Self { depth: None, ms: Some(ms) }
    }

    pub(crate) fn last_depth(self) -> u8 {
        let unset = if self.ms.is_some() { Self::MAX_DEPTH } else { Self::DEFAULT_DEPTH };
        self.depth.unwrap_or(unset).clamp(1, Self::MAX_DEPTH)
    }
}

/// How the directions compare. The arrays are indexed by `direction as usize`, and hold `None`
/// for an illegal move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    /// `None` on a dead board.
    pub best: Option<Direction>,
    /// Expected further points.
    pub values: [Option<f32>; 4],
    /// The chance, from 0 to 1, of surviving the next few hundred moves.
    pub health: [Option<f32>; 4],
    /// The depth that was finished.
    pub depth: u8,
    /// What `values` may be taken for.
    pub worth: Worth,
}

impl Rating {
    /// The first of the directions with the most points.
    pub fn best_of(values: [Option<f32>; 4]) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, values[way as usize]?)));
        legal.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|best| best.0)
    }
}
