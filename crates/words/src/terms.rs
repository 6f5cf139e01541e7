//! The game's nouns in words.

use alloc::{format, string::String};

use tilewise_rules::{BoardError, Direction, Odds, Rules, Size};

use crate::{Words, grouped, say, size_text};

impl Words {
    pub fn game_title(self) -> &'static str {
        self.name.unwrap_or(say!(self, common.name))
    }

    /// A title and what follows it, to be spoken.
    pub fn sentences(self, first: &str, rest: &str) -> String {
        say!(self, common.sentences, first, rest)
    }

    /// A whole sentence, and perhaps another.
    pub fn run_on(self, first: &str, rest: Option<String>) -> String {
        rest.map_or(first.into(), |rest| say!(self, terms.run_on, first, rest))
    }

    pub fn direction(self, direction: Direction) -> &'static str {
        say!(self, common.direction, at = direction as usize)
    }

    /// A direction in the middle of a sentence.
    pub fn towards(self, direction: Direction) -> &'static str {
        say!(self, common.towards, at = direction as usize)
    }

    pub fn cell(self, size: Size, index: usize) -> String {
        let (row, column) = (index / size.columns() + 1, index % size.columns() + 1);
        say!(self, common.cell, row, column)
    }

    pub fn odds(self, odds: Odds) -> &'static str {
        say!(self, common.odds, at = odds as usize)
    }

    pub fn rules(self, rules: Rules) -> String {
        format!("{} · {}", size_text(rules.size), self.odds(rules.odds))
    }

    pub fn rules_of_game(self, rules: Rules, are_odds_guessed: bool) -> String {
        let rules = self.rules(rules);
        if are_odds_guessed { say!(self, terms.guessed, rules) } else { rules }
    }

    pub fn score(self, score: u64) -> String {
        say!(self, common.score, score = grouped(score))
    }

    pub fn points(self, points: u64) -> String {
        say!(self, terms.points, points = grouped(points))
    }

    pub fn moves(self, count: usize) -> String {
        say!(self, common.moves, count)
    }

    pub fn games(self, count: usize) -> String {
        say!(self, terms.games, count)
    }

    pub fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::Empty => say!(self, board_error.empty).into(),
            BoardError::TooLong => say!(self, board_error.too_long).into(),
            BoardError::CellCount(cells) => say!(self, board_error.cell_count, cells),
            BoardError::Character(character) => say!(self, board_error.character, character),
            BoardError::Tile(tile) => say!(self, board_error.tile, tile),
            BoardError::Shape => say!(self, board_error.shape).into(),
            BoardError::Ambiguous => say!(self, board_error.ambiguous).into(),
            BoardError::TooLarge => say!(self, board_error.too_large).into(),
        }
    }
}
