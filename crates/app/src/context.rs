//! What every screen is told about its surroundings, and its outbox. It does not know the game.

mod notices;
mod surroundings;
mod thinking;

pub(crate) use notices::Offer;
pub(crate) use surroundings::{Context, Medium, NEXT_FRAME, earliest};
