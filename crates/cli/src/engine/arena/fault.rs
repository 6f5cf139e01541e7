//! Why a bot lost a game that was not over.

use std::fmt;

/// Enough to know a line by, in characters.
const QUOTED: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Crash,
    Timeout,
    Flood,
    Illegal,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Crash, Self::Timeout, Self::Flood, Self::Illegal];

    pub(super) fn name(self) -> &'static str {
        ["crash", "timeout", "flood", "illegal"][self as usize]
    }

    pub(super) fn because(self, cause: impl Into<String>) -> Fault {
        Fault { kind: self, cause: cause.into() }
    }
}

pub(super) struct Fault {
    pub(super) kind: Kind,
    pub(super) cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind.name(), self.cause)
    }
}

/// A bot's text, cut short and with its control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
