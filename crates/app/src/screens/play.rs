//! The game in progress.

mod act;
mod aside;
mod attempt;
mod autoplay;
mod coaching;
mod game_over;
mod layout;
mod motion;
mod speech;
mod standing;
mod state;
mod status;
mod timer;

pub(super) use state::Play;
