//! The commands that use the engine.

mod coach;
mod hint;
mod options;
mod progress;
mod review;
mod selfplay;
mod summary;
mod train;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Rate the four directions of a board
    Hint(hint::Hint),
    /// Let the engine play whole games, and report its strength
    Selfplay(selfplay::Selfplay),
    /// Grade every move of a 2048verse replay
    Review(review::Review),
    /// Tell a player what to change, from their games
    Coach(coach::Coach),
    /// Learn the engine's weights by self-play
    Train(train::Train),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Hint(hint) => hint.run(),
            Self::Selfplay(selfplay) => selfplay.run(),
            Self::Review(review) => review.run(),
            Self::Coach(coach) => coach.run(),
            Self::Train(train) => train.run(),
        }
    }
}
