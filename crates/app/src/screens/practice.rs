//! Setting up a position, seeing it rated, and playing on from it.

use alloc::{string::String, vec, vec::Vec};

use tilewise_jobs::{Answer, Job, Rating};
use tilewise_rules::{Board, BoardError, Odds, Position, Size};

use crate::advice;
use crate::context::Context;
use crate::draw::board::{mark_direction, still};
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::{Session, Start};
use crate::sharing::share_board;
use crate::view::{Action, Binding, Widget};
use crate::widgets::{
    board_picture, button, caption, even_row, field, odds_choice, size_choice, warning,
};
use crate::words::say;

const RATING_MS: u32 = 100;

pub(super) struct Practice {
    board: Board,
    /// So that a look at another size loses nothing.
    last_of_size: [Board; Size::ALL.len()],
    odds: Odds,
    /// The cell whose tile is being picked.
    cell: usize,
    code: String,
    error: Option<BoardError>,
    rating: Option<Rating>,
}

#[derive(Clone)]
pub(super) enum Edit {
    Cell(usize),
    Size(usize),
    Odds(usize),
    Clear,
    Type(String),
    LoadCode,
    Share,
}

impl Action for Edit {}

impl Default for Practice {
    fn default() -> Self {
        Self {
            board: Board::empty(Size::STANDARD),
            last_of_size: Size::ALL.map(Board::empty),
            odds: Odds::Classic,
            cell: 0,
            code: String::new(),
            error: None,
            rating: None,
        }
    }
}

impl Screen for Practice {
    type Action = Edit;
    const MANNER: Manner = Manner { takes_text: true, is_kept: true, ..Manner::page("practice") };

    fn update(&mut self, edit: Edit, _: &mut Session, cx: &mut Context) -> Option<Go> {
        match edit {
            Edit::Cell(cell) => {
                self.cell = cell;
                return Some(Go::Open(Route::PickTile(self.board, cell)));
            }
            Edit::Size(index) => self.set_board(self.last_of_size[index], cx),
            Edit::Odds(index) => {
                self.odds = Odds::ALL[index];
                self.set_board(self.board, cx);
            }
            Edit::Clear => self.set_board(Board::empty(self.board.size()), cx),
            Edit::Type(code) => self.set_code(code),
            Edit::LoadCode => self.load_code(cx),
            Edit::Share => share_board(self.board, self.odds, cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, _: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => self.rate(cx),
            Signal::Returned(exponent) => {
                self.board.set(self.cell, exponent as u8);
                self.set_board(self.board, cx);
            }
            Signal::Pasted(code) => {
                self.set_code(code);
                self.load_code(cx);
            }
            Signal::Answer(Answer::Rated(rating)) => {
                self.rating = Some(rating);
                cx.announce(&advice::rating_sentence(&rating, cx.words));
            }
            _ => {}
        }
        None
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let (words, board) = (cx.words, &self.board);
        let mut drawing = still(board, cx.palette);
        if let Some(best) = self.rating.and_then(|rating| rating.best) {
            mark_direction(&mut drawing, board.size(), best, cx.palette.advice());
        }
        let stage = Some(board_picture(words, board, drawing, Some(Binding::pick(Edit::Cell))));
        let mut body = self.status(cx);
        body.extend(self.controls(cx));
        Layout { stage, body, ..Layout::page(words, say!(words, common.practice)) }
    }
}

impl Practice {
    fn set_code(&mut self, code: String) {
        self.error = (code.len() > Board::MAX_TEXT).then_some(BoardError::TooLong);
        self.code = if self.error.is_none() { code } else { String::new() };
    }

    fn load_code(&mut self, cx: &mut Context) {
        match self.error.take().map_or_else(|| self.code.parse(), Err) {
            Ok(board) => {
                self.odds = Odds::in_link(&self.code).unwrap_or(self.odds);
                self.set_board(board, cx);
            }
            Err(error) => {
                cx.announce(&cx.words.board_error(&error));
                self.error = Some(error);
            }
        }
    }

    fn set_board(&mut self, board: Board, cx: &mut Context) {
        (self.board, self.last_of_size[board.size().index()]) = (board, board);
        self.set_code(if board.top_exponent() == 0 { String::new() } else { board.code() });
        self.rate(cx);
    }

    fn rate(&mut self, cx: &mut Context) {
        self.rating = None;
        cx.stop_thinking();
        if !self.board.is_over() {
            cx.think(Job::Rate { board: self.board, odds: self.odds, millis: RATING_MS });
        }
    }

    fn status(&self, cx: &Context) -> Vec<Widget> {
        let (words, can_move) = (cx.words, !self.board.is_over());
        let status = match (&self.rating, self.board.top_exponent() > 0) {
            (Some(rating), _) => advice::rating_sentence(rating, words),
            (_, true) if !can_move => say!(words, advice.stuck).into(),
            (_, true) if cx.is_thinking() => say!(words, practice.thinking).into(),
            _ => say!(words, practice.how).into(),
        };
        let mut widgets = vec![caption(&status).centered()];
        widgets.extend(can_move.then(|| match &self.rating {
            Some(rating) => advice::rating_meters(rating, words),
            None => even_row(cx.engine_progress().into_iter().collect()),
        }));
        widgets
    }

    fn controls(&self, cx: &Context) -> Vec<Widget> {
        let (words, board, can_move) = (cx.words, self.board, !self.board.is_over());
        let play = Go::Play(Start::Practice(Position::start(board), self.odds));
        let (label, example) = (say!(words, practice.code), say!(words, practice.example));
        let mut widgets = vec![
            even_row(vec![
                button("clear", say!(words, practice.clear), Edit::Clear)
                    .enabled_if(board.top_exponent() > 0),
                button("practise", say!(words, practice.play), play).primary().enabled_if(can_move),
            ]),
            field("code", label, &self.code, example, Binding::edit(Edit::Type, Edit::LoadCode)),
        ];
        widgets.extend(self.error.as_ref().map(|error| warning(&words.board_error(error))));
        widgets.extend([
            even_row(vec![
                button("load-code", say!(words, practice.load), Edit::LoadCode)
                    .enabled_if(!self.code.is_empty()),
                button("share-board", say!(words, practice.share), Edit::Share)
                    .enabled_if(can_move),
            ]),
            size_choice(words, board.size(), Edit::Size),
            odds_choice(words, self.odds, Edit::Odds),
        ]);
        widgets
    }
}
