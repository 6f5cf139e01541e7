//! Setting up a position, seeing it rated, and playing on from it.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Board, BoardError, Odds, Position, Size, face_value};

use crate::action::Action;
use crate::dialogs::Dialog;
use crate::draw::board::{mark_direction, still};
use crate::thinking::Purpose;
use crate::view::{View, Widget};
use crate::widgets::{
    board_picture, button, caption, dialog, even_row, field, odds_choice, size_choice, warning,
};
use crate::{App, Job, Rating};

const RATING_MS: u32 = 100;
/// Empty, then 2 to 131072.
const TILES_OFFERED: u8 = 18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PracticeAction {
    ChooseCell,
    Put { cell: usize, exponent: u8 },
    Size,
    Odds,
    Clear,
    LoadCode,
    Play,
}

pub(crate) struct Practice {
    board: Board,
    /// So that a look at another size loses nothing.
    last_of_size: [Board; Size::ALL.len()],
    odds: Odds,
    code: String,
    error: Option<BoardError>,
    rating: Option<Rating>,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            board: Board::empty(Size::STANDARD),
            last_of_size: Size::ALL.map(Board::empty),
            odds: Odds::Classic,
            code: String::new(),
            error: None,
            rating: None,
        }
    }
}

impl Practice {
    pub(crate) fn set_code(&mut self, code: String) {
        self.error = (code.len() > Board::MAX_TEXT).then_some(BoardError::TooLong);
        self.code = if self.error.is_none() { code } else { String::new() };
    }
}

impl App {
    pub(crate) fn practice_act(&mut self, action: PracticeAction, value: usize) {
        let Practice { mut board, odds, .. } = self.pages.practice;
        match action {
            PracticeAction::ChooseCell => return self.dialog = Some(Dialog::Tile(value)),
            PracticeAction::LoadCode => return self.load_practice_code(),
            PracticeAction::Play => return self.practise(Position::start(board), odds),
            PracticeAction::Put { cell, exponent } => board.set(cell, exponent),
            PracticeAction::Size => board = self.pages.practice.last_of_size[value],
            PracticeAction::Odds => self.pages.practice.odds = Odds::ALL[value],
            PracticeAction::Clear => board = Board::empty(board.size()),
        }
        self.set_practice_board(board);
    }

    pub(crate) fn load_practice_code(&mut self) {
        let practice = &mut self.pages.practice;
        match practice.error.take().map_or_else(|| practice.code.parse(), Err) {
            Ok(board) => {
                practice.odds = Odds::in_link(&practice.code).unwrap_or(practice.odds);
                self.set_practice_board(board);
            }
            Err(error) => {
                self.announce(self.words().board_error(&error));
                self.pages.practice.error = Some(error);
            }
        }
    }

    fn set_practice_board(&mut self, board: Board) {
        self.dialog = None;
        self.pages.practice.board = board;
        for last in
            self.pages.practice.last_of_size.iter_mut().filter(|it| it.size() == board.size())
        {
            *last = board;
        }
        self.pages.practice.set_code(if board.top_exponent() == 0 {
            String::new()
        } else {
            board.code()
        });
        self.rate_practice_board();
    }

    pub(super) fn rate_practice_board(&mut self) {
        let Practice { board, odds, .. } = self.pages.practice;
        self.pages.practice.rating = None;
        self.stop_thinking();
        if !board.is_over() {
            self.think(Purpose::Practice, Job::Rate { board, odds, millis: RATING_MS });
        }
    }

    pub(crate) fn practice_rated(&mut self, rating: Rating) {
        self.pages.practice.rating = Some(rating);
        self.announce(rating.sentence(self.words()));
    }

    pub(super) fn practice_view(&self, view: &mut View) {
        let (words, palette, practice) = (self.words(), self.palette(), &self.pages.practice);
        let (board, act) = (&practice.board, Action::Practice);
        let mut drawing = still(board, palette);
        if let Some(best) = practice.rating.and_then(|rating| rating.best) {
            mark_direction(&mut drawing, board.size(), best, palette.advice());
        }
        view.stage =
            Some(board_picture(words, board, drawing, Some(act(PracticeAction::ChooseCell))));

        let (is_empty, can_move) = (board.top_exponent() == 0, !board.is_over());
        let status = match (is_empty, can_move, self.thinking.purpose) {
            (false, false, _) => words.say("No direction moves.", "任何方向都无法移动。"),
            (false, true, Some(_)) => words.say("Thinking…", "思考中…"),
            _ => words.say(
                "Tap a cell to place a tile, or paste a code.",
                "点按格子放置方块，或粘贴棋盘代码。",
            ),
        };
        let explanation =
            practice.rating.map_or_else(|| status.into(), |rating| rating.sentence(words));
        let meters = practice.rating.map(|rating| rating.meters(words));
        view.body = vec![caption(&explanation).centered()];
        if can_move {
            view.body.push(
                meters.unwrap_or_else(|| even_row(self.engine_progress().into_iter().collect())),
            );
        }
        view.body.extend([
            even_row(vec![
                button("clear", words.say("Clear", "清空"), act(PracticeAction::Clear))
                    .enabled_if(!is_empty),
                button(
                    "practise",
                    words.say("Play from here", "从这里开始"),
                    act(PracticeAction::Play),
                )
                .primary()
                .enabled_if(can_move),
            ]),
            field(
                "code",
                words.say("Board code, link or tile numbers", "棋盘代码、链接或方块数字"),
                &practice.code,
                words.say("For example, 0000010002103456", "例如 0000010002103456"),
                act(PracticeAction::LoadCode),
            ),
        ]);
        view.body.extend(practice.error.as_ref().map(|error| warning(&words.board_error(error))));
        view.body.extend([
            even_row(vec![
                button(
                    "load-code",
                    words.say("Load code", "载入代码"),
                    act(PracticeAction::LoadCode),
                )
                .enabled_if(!practice.code.is_empty()),
                button(
                    "share-board",
                    words.say("Share board", "分享局面"),
                    Action::ShareBoard(*board, practice.odds),
                )
                .enabled_if(can_move),
            ]),
            size_choice(words, board.size(), act(PracticeAction::Size)),
            odds_choice(words, practice.odds, act(PracticeAction::Odds)),
        ]);
    }

    pub(crate) fn tile_sheet(&self, cell: usize) -> Widget {
        let (words, board) = (self.words(), &self.pages.practice.board);
        let tile = |exponent: u8| {
            let label = if exponent == 0 {
                words.say("Empty", "空").into()
            } else {
                format!("{}", face_value(exponent))
            };
            let tile = button(
                &format!("tile-{exponent}"),
                &label,
                Action::Practice(PracticeAction::Put { cell, exponent }),
            );
            if board.cells()[cell] == exponent { tile.primary() } else { tile }
        };
        let rows: Vec<Widget> = (0..TILES_OFFERED)
            .step_by(3)
            .map(|first| even_row((first..first + 3).map(tile).collect()))
            .collect();
        dialog(words, "tile-sheet", &words.cell(board.size(), cell), rows)
    }
}
