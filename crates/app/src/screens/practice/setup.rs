//! The position being set up, and the text that may replace it.

use alloc::{string::String, vec::Vec};

use tilewise_course::Exercise;
use tilewise_rules::{Board, BoardError, Meaning, Odds, Position, Reading, Size};

use super::goal;

pub(super) struct Setup {
    pub position: Position,
    pub odds: Odds,
    /// The exponent of the tile to make.
    pub goal: Option<u8>,
    /// So that a look at another size loses nothing.
    last_of_size: [Board; Size::ALL.len()],
    /// Typed, and not yet loaded. The field is empty otherwise, so that a paste is all that it holds.
    pub text: String,
    pub error: Option<BoardError>,
    /// What else the last text may have meant.
    pub others: Vec<(Meaning, Board)>,
}

impl Setup {
    pub(super) fn new(board: Board, odds: Odds) -> Self {
        let (text, error, others) = Default::default();
        let last_of_size = Size::ALL.map(Board::empty);
        let mut setup = Self {
            position: Position::start(board),
            odds,
            goal: None,
            last_of_size,
            text,
            error,
            others,
        };
        setup.set_board(board);
        setup
    }

    pub(super) fn set_board(&mut self, board: Board) {
        (self.position, self.last_of_size[board.size().index()]) = (Position::start(board), board);
        (self.error, self.others) = (None, Vec::new());
        self.goal = goal::natural(&board);
    }

    /// The same position another way round, with its score and its goal.
    pub(super) fn reorient(&mut self, board: Board) {
        let (score, goal) = (self.position.score, self.goal);
        self.set_board(board);
        (self.position.score, self.goal) = (score, goal);
    }

    pub(super) fn exercise(&self) -> Option<Exercise> {
        Some(Exercise { board: self.position.board, goal: self.goal? })
    }

    /// The goals to choose from, among them the one that is set.
    pub(super) fn goals(&self) -> Vec<u8> {
        let mut goals = goal::offered(&self.position.board);
        let own = self.goal.and_then(|goal| Some((goals.binary_search(&goal).err()?, goal)));
        own.into_iter().for_each(|(place, goal)| goals.insert(place, goal));
        goals
    }

    pub(super) fn can_be_played(&self) -> bool {
        !self.position.board.is_over()
    }

    pub(super) fn set_size(&mut self, index: usize) {
        self.set_board(self.last_of_size[index]);
    }

    /// False, with the text kept and the cause noted, if it is no board.
    pub(super) fn load_text(&mut self) -> bool {
        match Reading::of(&self.text) {
            Ok(Reading { board, score, odds, others }) => {
                self.set_board(board);
                (self.position.score, self.odds) = (score, odds.unwrap_or(self.odds));
                (self.others, self.text) = (others, String::new());
            }
            Err(error) => {
                let exponents = Reading::meaning(&self.text, Meaning::Exponents).ok();
                self.others =
                    exponents.map(|it| (Meaning::Exponents, it.board)).into_iter().collect();
                self.text.truncate(if error == BoardError::TooLong { 0 } else { self.text.len() });
                self.error = Some(error);
            }
        }
        self.error.is_none()
    }

    pub(super) fn take_other(&mut self, index: usize) {
        if let Some(&(_, board)) = self.others.get(index) {
            self.set_board(board);
            self.text.clear();
        }
    }
}
