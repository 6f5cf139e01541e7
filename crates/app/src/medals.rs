//! What counts as a day's result, and what it earns.

use alloc::string::String;

use tilewise_words::{Words, grouped, say};

/// About five minutes of play, and just enough tiles to make 1024.
pub(crate) const RESULT_MOVES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// About what a game has scored soon after 256, 512 and 1024.
    pub(crate) fn target(self) -> u64 {
        3000 * (self as u64 + 1)
    }

    pub(crate) fn name(self, words: Words) -> &'static str {
        say!(words, common.medal, at = self as usize)
    }

    pub(crate) fn earned_by(score: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| medal.target() <= score)
    }

    pub(crate) fn next_after(score: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target())
    }
}

/// The score of a daily game at [`RESULT_MOVES`], or at its end if that came first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub score: u64,
    pub assisted: bool,
}

impl DayResult {
    pub(crate) fn medal(self) -> Option<Medal> {
        Medal::earned_by(self.score).filter(|_| !self.assisted)
    }

    pub(crate) fn text(self, words: Words) -> String {
        let score = grouped(self.score);
        match self.medal() {
            Some(medal) => say!(words, common.result_with_medal, score, medal = medal.name(words)),
            None => say!(words, common.result, score),
        }
    }
}
