//! How the player is doing: bests, scores, tiles and times, with the coach's view of their play.

mod act;
mod coach_cards;
mod coaching;
mod scores;
mod state;
mod tiles;
mod trends;

pub(super) use state::Statistics;
