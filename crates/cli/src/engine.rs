//! The commands that use the engine.

mod arena;
mod coach;
mod hint;
mod options;
mod player;
mod progress;
mod rating;
mod review;
mod selfplay;
mod series;
mod solve;
mod summary;
mod train;
mod train_small;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Rate the four directions of a board
    Hint(hint::Hint),
    /// Let the engine play whole games, and report its strength
    Selfplay(selfplay::Selfplay),
    /// Let bots play the same games, and compare them
    Arena(arena::Arena),
    /// Grade every move of one or more replays
    Review(review::Review),
    /// Tell a player what to change, from their games
    Coach(coach::Coach),
    /// Solve a formation, 2x4 or 3x3 exactly, and rate its boards
    Solve(solve::Solve),
    /// Learn the engine's weights by self-play
    Train(train::Train),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Hint(hint) => hint.run(),
            Self::Selfplay(selfplay) => selfplay.run(),
            Self::Arena(arena) => arena.run(),
            Self::Review(review) => review.run(),
            Self::Coach(coach) => coach.run(),
            Self::Solve(solve) => solve.run(),
            Self::Train(train) => train.run(),
        }
    }
}
