//! The game in progress.

mod act;
mod autoplay;
mod coaching;
mod layout;
mod motion;
mod speech;
mod standing;
mod state;

pub(super) use state::Play;
