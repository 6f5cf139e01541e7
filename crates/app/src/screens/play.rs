//! The game in progress.

mod act;
mod aside;
mod attempt;
mod autoplay;
mod coaching;
mod layout;
mod motion;
mod race;
mod result;
mod screen;
mod speech;
mod standing;
mod status;
mod timer;

pub(super) use screen::Play;
