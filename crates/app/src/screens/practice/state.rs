//! The page itself.

use tilewise_jobs::{Answer, Job, Rating};
use tilewise_rules::{Board, Odds, Size};

use super::layout::{self, Edit};
use super::setup::Setup;
use crate::advice;
use crate::context::Context;
use crate::draw::board::{mark_direction, still};
use crate::route::{Go, Retry, Route, Source};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::Session;
use crate::sharing::share_board;
use crate::view::Binding;
use crate::widgets::board_picture;
use crate::words::say;

const RATING_MS: u32 = 100;

pub(crate) struct Practice {
    setup: Setup,
    /// The cell whose tile is being picked.
    cell: usize,
    rating: Option<Rating>,
}

impl Practice {
    pub(crate) fn new(start: Option<(Board, Odds)>) -> Self {
        let (board, odds) = start.unwrap_or((Board::empty(Size::STANDARD), Odds::Classic));
        Self { setup: Setup::new(board, odds), cell: 0, rating: None }
    }

    fn rate(&mut self, cx: &mut Context) {
        let (board, odds) = (self.setup.position.board, self.setup.odds);
        self.rating = None;
        cx.stop_thinking();
        if !board.is_over() {
            cx.think(Job::Rate { board, odds, millis: RATING_MS });
        }
    }

    fn load(&mut self, cx: &mut Context) {
        match (self.setup.load_text(), &self.setup.error) {
            (false, Some(error)) => cx.announce(&cx.words.board_error(error)),
            _ => self.rate(cx),
        }
    }

    /// Loads whatever has been typed. False if the player should look at the result first.
    fn is_settled(&mut self, cx: &mut Context) -> bool {
        let has_text = !self.setup.text.is_empty();
        if has_text {
            self.load(cx);
        }
        let is_in_doubt = has_text && (self.setup.error.is_some() || !self.setup.others.is_empty());
        !is_in_doubt && !self.setup.position.board.is_over()
    }
}

impl Screen for Practice {
    type Action = Edit;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("practice") };

    fn update(&mut self, edit: Edit, _: &mut Session, cx: &mut Context) -> Option<Go> {
        let board = self.setup.position.board;
        match edit {
            Edit::Cell(cell) => {
                self.cell = cell;
                return Some(Go::Open(Route::PickTile(board, cell)));
            }
            Edit::Size(index) => self.setup.set_size(index),
            Edit::Odds(index) => self.setup.odds = Odds::ALL[index],
            Edit::Clear => self.setup.set_board(Board::empty(board.size())),
            Edit::Other(index) => self.setup.take_other(index),
            Edit::Type(text) if text.len() <= Board::MAX_TEXT => {
                (self.setup.text, self.setup.error) = (text, None);
                return None;
            }
            // It may be a replay or a backup. What is meant for this page comes back as a signal.
            Edit::Type(text) => return cx.hand_in(text),
            Edit::Load => return cx.hand_in(core::mem::take(&mut self.setup.text)),
            Edit::Play => {
                self.is_settled(cx).then_some(())?;
                let retry = Retry::new(self.setup.position, self.setup.odds, Source::Practice);
                return Some(Go::Open(Route::Retry(retry)));
            }
            Edit::Share => {
                self.is_settled(cx)
                    .then(|| share_board(self.setup.position.board, self.setup.odds, cx));
                return None;
            }
        }
        self.rate(cx);
        None
    }

    fn hear(&mut self, signal: Signal, _: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => self.rate(cx),
            Signal::Returned(exponent) => {
                let mut board = self.setup.position.board;
                board.set(self.cell, exponent as u8);
                self.setup.set_board(board);
                self.rate(cx);
            }
            Signal::Board(text) => {
                self.setup.text = text;
                self.load(cx);
            }
            Signal::Answer(Answer::Rated(rating)) => {
                self.rating = Some(rating);
                cx.announce(&advice::rating_sentence(&rating, cx.words));
            }
            _ => {}
        }
        None
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Practice(Some((self.setup.position.board, self.setup.odds))))
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let (words, board) = (cx.words, &self.setup.position.board);
        let mut drawing = still(board, cx.palette);
        if let Some(best) = self.rating.and_then(|rating| rating.best) {
            mark_direction(&mut drawing, board.size(), best, cx.palette.advice());
        }
        let mut page = Layout::page(words, say!(words, common.practice));
        page.stage = Some(board_picture(words, board, drawing, Some(Binding::pick(Edit::Cell))));
        page.body.extend(layout::other_meanings(&self.setup, words));
        page.body.extend(layout::status(&self.setup, self.rating.as_ref(), cx));
        page.body.extend(layout::controls(&self.setup, words));
        page
    }
}
