//! A game in its player's terms: its story, its lessons, and the habit to work on.

mod act;
mod chart;
mod lesson_card;
mod state;

pub(super) use state::ReviewPage;
