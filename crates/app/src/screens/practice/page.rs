//! A position with its ratings and its goal, and under them the editor.

use alloc::vec::Vec;

use tilewise_course::Exercise;
use tilewise_jobs::{Answer, Job};
use tilewise_library::{Followed, Library, Origin, Summary};
use tilewise_rules::{Board, Odds, Size};
use tilewise_words::say;

use super::attempts::Attempts;
use super::layout::{self, Edit};
use super::setup::Setup;
use super::{chance::Prospect, positions};
use crate::advice;
use crate::context::Context;
use crate::draw::board::{mark_direction, still};
use crate::element::Binding;
use crate::handles::Shared;
use crate::route::{Go, Retry, Route, Setting, Source};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::sharing::share_board;
use crate::tables::Lookup;
use crate::transfers::Transfers;
use crate::widgets::{board_picture, button, warning};

const RATING_MS: u32 = 100;

pub(crate) struct Practice {
    setup: Setup,
    /// The cell whose tile is being picked. `None` while it is a position that is.
    cell: Option<usize>,
    is_editing: bool,
    prospect: Prospect,
    lookup: Option<Lookup>,
    library: Library,
    /// The practice games in History.
    attempts: Vec<Summary>,
    transfers: Shared<Transfers>,
}

impl Practice {
    pub(crate) fn new(
        library: Library,
        transfers: Shared<Transfers>,
        setting: Option<Setting>,
    ) -> Self {
        let first = Exercise::shipped().next().map_or(Board::empty(Size::STANDARD), |it| it.board);
        let mut setup = Setup::new(setting.map_or(first, |it| it.position.board), Odds::Classic);
        if let Some(Setting { position, odds, goal }) = setting {
            let is_in_reach =
                |&goal: &u8| goal < Board::MAX_EXPONENT && position.board.shortfall(goal).is_some();
            (setup.position, setup.odds, setup.goal) =
                (position, odds, goal.filter(is_in_reach).or(setup.goal));
        }
        let (cell, prospect, lookup, attempts) = Default::default();
        Self { setup, cell, is_editing: false, prospect, lookup, library, attempts, transfers }
    }

    fn rate(&mut self, cx: &mut Context) {
        let (board, odds) = (self.setup.position.board, self.setup.odds);
        (self.prospect, self.lookup) = Default::default();
        cx.stop_thinking();
        if !board.is_over() {
            cx.think(Job::Rate { board, odds, millis: RATING_MS });
        }
    }

    /// The engine does one job at a time, and the quick rating goes first.
    fn try_goal(&mut self, cx: &mut Context) {
        (self.prospect.tries, self.prospect.exact) = (None, None);
        if let Some(Exercise { board, goal }) =
            self.setup.exercise().filter(|_| self.prospect.rating.is_some())
        {
            self.lookup = Lookup::begin(&[board], goal, self.setup.odds, cx);
            cx.think(Job::Try { board, odds: self.setup.odds, goal });
        }
    }

    fn announce_chance(&self, cx: &mut Context) -> Option<Go> {
        cx.announce(&self.prospect.sentence(self.setup.exercise()?, cx.words)?);
        None
    }

    fn read_attempts(&mut self) {
        if let Ok(games) = self.library.games().list() {
            self.attempts =
                games.into_iter().filter(|game| game.meta.origin == Origin::Practice).collect();
        }
    }

    fn attempts(&self) -> Attempts {
        let count = |exercise| Attempts::count(&self.attempts, exercise, self.setup.odds);
        self.setup.exercise().map(count).unwrap_or_default()
    }

    /// Takes what a sheet has returned.
    fn take_pick(&mut self, picked: usize) -> Option<()> {
        if let Some(cell) = self.cell {
            let mut board = self.setup.position.board;
            board.set(cell, picked as u8);
            self.setup.set_board(board);
        } else {
            let (exercise, odds) = positions::picked(picked, &self.library.games())?;
            self.setup.set_board(exercise.board);
            (self.setup.goal, self.setup.odds) =
                (Some(exercise.goal), odds.unwrap_or(self.setup.odds));
        }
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
                self.setup.goal = self.setup.goals().get(index).copied();
                self.try_goal(cx);
                return None;
            }
            Edit::ToggleEditor => {
                self.is_editing = !self.is_editing;
                return None;
            }
            Edit::AnotherStart => {
                self.setup.reorient(self.setup.exercise()?.another_start(|| self.library.random()))
            }
            Edit::Follow => {
                self.library.set((), &Followed { board, odds: self.setup.odds, is_waiting: false });
                return Some(Go::Open(Route::Follow));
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
                self.prospect.rating = Some(rating);
                cx.announce(&advice::rating_sentence(&rating, cx.words));
                self.try_goal(cx);
            }
            Signal::Answer(Answer::Tried(tries)) => {
                self.prospect.tries = Some(tries);
                return tries.is_last.then(|| self.announce_chance(cx))?;
            }
            Signal::Answer(Answer::Solved(chances)) => {
                self.prospect.exact = Some(chances);
                return self.announce_chance(cx);
            }
            Signal::Fetched(reply) => {
                self.prospect.exact = Some(self.lookup?.chances(&reply)?.pop()??);
                cx.stop_thinking();
                return self.announce_chance(cx);
            }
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
        if let Some(best) = self.prospect.best() {
            mark_direction(&mut drawing, board.size(), best, cx.palette.advice());
        }
        let mut page = Layout::page(words, say!(words, common.practice));
        page.beside_title(button("library", say!(words, positions.title), Edit::Library));
        page.stage = Some(board_picture(words, board, drawing, Some(Binding::Pick(Edit::Cell))));
        page.body.extend(self.setup.error.as_ref().map(|error| warning(&words.board_error(error))));
        page.body.extend(layout::other_meanings(&self.setup, words));
        page.body.extend(layout::status(&self.setup, &self.prospect, cx));
        let attempts = self.attempts();
        page.body.push(layout::play_button(&self.setup, attempts, words));
        let label = say!(words, practice.editor, at = usize::from(self.is_editing));
        page.body.push(button("editor", label, Edit::ToggleEditor).quiet());
        page.body.extend(
            self.is_editing.then(|| layout::editor(&self.setup, words)).into_iter().flatten(),
        );
        page.body.extend(layout::goal_card(&self.setup, attempts, cx));
        page.body.push(layout::follow_card(
            &self.setup,
            self.library.get::<Followed>(()).is_some(),
            words,
        ));
        page
    }
}
