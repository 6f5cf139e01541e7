//! The game in progress.

mod act;
mod autoplay;
mod layout;
mod motion;
mod speech;
mod standing;
mod state;

pub(super) use state::Play;
