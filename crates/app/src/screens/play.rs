//! The game in progress.

mod act;
mod attempt;
mod autoplay;
mod coaching;
mod layout;
mod motion;
mod speech;
mod standing;
mod state;
mod timer;

pub(super) use state::Play;
