//! The player's tally at a position. It is counted from History, so it needs no record of its own.

use alloc::string::String;

use tilewise_course::Exercise;
use tilewise_library::{Origin, Summary};
use tilewise_rules::Odds;
use tilewise_words::{Words, say};

#[derive(Clone, Copy, Default)]
pub(super) struct Attempts {
    pub begun: usize,
    made: usize,
    /// Of those that made the goal, the ones with undo, a hint or autoplay.
    helped: usize,
}

impl Attempts {
    pub(super) fn count(games: &[Summary], exercise: Exercise, odds: Odds) -> Self {
        let mut attempts = Self::default();
        let is_attempt = |game: &&Summary| {
            game.meta.origin == Origin::Practice
                && game.odds == odds
                && exercise.begins_on(&game.start)
        };
        for game in games.iter().filter(is_attempt) {
            let is_made = game.position.board.has_made(exercise.goal, &game.start);
            attempts.begun += 1;
            attempts.made += usize::from(is_made);
            attempts.helped += usize::from(is_made && game.meta.assisted);
        }
        attempts
    }

    /// For a meter: its text, and how full it is. `None` before the first attempt.
    pub(super) fn tally(self, words: Words) -> Option<(String, f32)> {
        let Self { begun, made, helped } = self;
        let text = match helped {
            0 => say!(words, practice.tally, made, begun),
            _ => say!(words, practice.helped_tally, made, begun, helped),
        };
        (begun > 0).then(|| (text, made as f32 / begun as f32))
    }
}
