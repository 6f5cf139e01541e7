//! When a search stops.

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
