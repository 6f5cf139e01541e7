//! The game in progress.

mod act;
mod aside;
mod autoplay;
mod coaching;
mod game_over;
mod layout;
mod motion;
mod speech;
mod standing;
mod state;
mod status;

pub(super) use state::Play;
