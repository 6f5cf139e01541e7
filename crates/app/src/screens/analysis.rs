//! Going through a stored game: the coach's findings, or its replay with the engine's grades.

mod act;
mod chart;
mod findings;
mod game_card;
mod grades;
mod page;
mod reel;
mod replay;

pub(super) use page::Analysis;
