//! A position with its ratings and its goal, and under them the editor.

use alloc::vec::Vec;

use tilewise_jobs::{Answer, Job, Rating, Tries};
use tilewise_library::{Games, Origin, Summary};
use tilewise_rules::{Board, Odds, Size};
use tilewise_words::say;

use super::attempts::Attempts;
use super::layout::{self, Edit};
use super::setup::Setup;
use super::{goal, library};
use crate::advice;
use crate::context::Context;
use crate::draw::board::{mark_direction, still};
use crate::element::Binding;
use crate::handles::Shared;
use crate::route::{Go, Retry, Route, Setting, Source};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::sharing::share_board;
use crate::transfers::Transfers;
use crate::widgets::{board_picture, button, warning};

const RATING_MS: u32 = 100;

pub(crate) struct Practice {
    setup: Setup,
    /// The cell whose tile is being picked. `None` while it is a position that is.
    cell: Option<usize>,
    is_editing: bool,
    rating: Option<Rating>,
    tries: Option<Tries>,
    games: Games,
    /// The practice games among them.
    attempts: Vec<Summary>,
    transfers: Shared<Transfers>,
}

impl Practice {
    pub(crate) fn new(
        games: Games,
        transfers: Shared<Transfers>,
        setting: Option<Setting>,
    ) -> Self {
        let first = library::all().next().map_or(Board::empty(Size::STANDARD), |it| it.0);
        let mut setup = Setup::new(setting.map_or(first, |it| it.position.board), Odds::Classic);
        if let Some(Setting { position, odds, goal }) = setting {
            let is_offered = |goal: &u8| goal::offered(&position.board).contains(goal);
            (setup.position, setup.odds, setup.goal) =
                (position, odds, goal.filter(is_offered).or(setup.goal));
        }
        let (cell, rating, tries, attempts) = Default::default();
        Self { setup, cell, is_editing: false, rating, tries, games, attempts, transfers }
    }

    fn rate(&mut self, cx: &mut Context) {
        let (board, odds) = (self.setup.position.board, self.setup.odds);
        (self.rating, self.tries) = (None, None);
        cx.stop_thinking();
        if !board.is_over() {
            cx.think(Job::Rate { board, odds, millis: RATING_MS });
        }
    }

    /// The engine does one job at a time, and the quick rating goes first.
    fn try_goal(&mut self, cx: &mut Context) {
        self.tries = None;
        if let Some(goal) = self.setup.goal.filter(|_| self.rating.is_some()) {
            cx.think(Job::Try { board: self.setup.position.board, odds: self.setup.odds, goal });
        }
    }

    fn read_attempts(&mut self) {
        if let Ok(games) = self.games.list() {
            self.attempts =
                games.into_iter().filter(|game| game.meta.origin == Origin::Practice).collect();
        }
    }

    fn attempts(&self) -> Attempts {
        let Setup { position, odds, goal, .. } = &self.setup;
        let count = |goal| Attempts::count(&self.attempts, &position.board, *odds, goal);
        goal.map(count).unwrap_or_default()
    }

    /// Takes what a sheet has returned.
    fn take_pick(&mut self, picked: usize) -> Option<()> {
        let mut board = self.setup.position.board;
        match self.cell {
            Some(cell) => board.set(cell, picked as u8),
            None => board = library::all().nth(picked)?.0,
        }
        self.setup.set_board(board);
        Some(())
    }

    fn load(&mut self, cx: &mut Context) {
        match (self.setup.load_text(), &self.setup.error) {
            (false, Some(error)) => cx.announce(&cx.words.board_error(error)),
            _ => self.rate(cx),
        }
    }
}

impl Screen for Practice {
    type Action = Edit;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("practice") };

    fn update(&mut self, edit: Edit, cx: &mut Context) -> Option<Go> {
        let board = self.setup.position.board;
        match edit {
            Edit::Cell(cell) => {
                self.cell = Some(cell);
                return Some(Go::Open(Route::PickTile(board, cell)));
            }
            Edit::Library => {
                self.cell = None;
                return Some(Go::Open(Route::Positions));
            }
            Edit::Goal(index) => {
                self.setup.goal = goal::offered(&board).get(index).copied();
                self.try_goal(cx);
                return None;
            }
            Edit::ToggleEditor => {
                self.is_editing = !self.is_editing;
                return None;
            }
            Edit::Turn => self.setup.reorient(board.turned()),
            Edit::Mirror => self.setup.reorient(board.mirrored()),
            Edit::Size(index) => self.setup.set_size(index),
            Edit::Odds(index) => self.setup.odds = Odds::ALL[index],
            Edit::Clear => self.setup.set_board(Board::empty(board.size())),
            Edit::Other(index) => self.setup.take_other(index),
            Edit::Type(text) if text.len() <= Board::MAX_TEXT => {
                (self.setup.text, self.setup.error) = (text, None);
                return None;
            }
            // It may be a replay or a backup. What is meant for this page comes back as a signal.
            Edit::Type(text) => {
                self.transfers.borrow_mut().receive_text(text);
                return None;
            }
            Edit::Load => {
                self.transfers.borrow_mut().receive_text(core::mem::take(&mut self.setup.text));
                return None;
            }
            Edit::Play => {
                let retry = Retry::new(self.setup.position, self.setup.odds, Source::Practice);
                return Some(Go::Open(Route::Retry(Retry { goal: self.setup.goal, ..retry })));
            }
            Edit::Share => {
                share_board(board, self.setup.odds, cx);
                return None;
            }
        }
        self.rate(cx);
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                self.read_attempts();
                self.rate(cx);
            }
            Signal::Refresh => self.read_attempts(),
            Signal::Returned(picked) => {
                self.take_pick(picked)?;
                self.rate(cx);
            }
            Signal::Board(text) => {
                (self.setup.text, self.is_editing) = (text, true);
                self.load(cx);
            }
            Signal::Answer(Answer::Rated(rating)) => {
                self.rating = Some(rating);
                cx.announce(&advice::rating_sentence(&rating, cx.words));
                self.try_goal(cx);
            }
            Signal::Answer(Answer::Tried(tries)) => self.tries = Some(tries),
            _ => {}
        }
        None
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Practice({
            let Setup { position, odds, goal, .. } = self.setup;
            Some(Setting { position, odds, goal })
        }))
    }

    fn view(&self, cx: &Context) -> Layout<Edit> {
        let (words, board) = (cx.words, &self.setup.position.board);
        let mut drawing = still(board, cx.palette);
        if let Some(best) = self.rating.and_then(|rating| rating.best) {
            mark_direction(&mut drawing, board.size(), best, cx.palette.advice());
        }
        let mut page = Layout::page(words, say!(words, common.practice));
        page.beside_title(button("library", say!(words, positions.title), Edit::Library));
        page.stage = Some(board_picture(words, board, drawing, Some(Binding::Pick(Edit::Cell))));
        page.body.extend(self.setup.error.as_ref().map(|error| warning(&words.board_error(error))));
        page.body.extend(layout::other_meanings(&self.setup, words));
        page.body.extend(layout::status(&self.setup, self.rating.as_ref(), cx));
        let attempts = self.attempts();
        page.body.push(layout::play_button(&self.setup, attempts, words));
        let label = say!(words, practice.editor, at = usize::from(self.is_editing));
        page.body.push(button("editor", label, Edit::ToggleEditor).quiet());
        page.body.extend(
            self.is_editing.then(|| layout::editor(&self.setup, words)).into_iter().flatten(),
        );
        page.body.extend(layout::goal_card(&self.setup, self.tries, attempts, cx));
        page
    }
}
