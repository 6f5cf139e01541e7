//! Help with a game that is played somewhere else: the player says where each new tile fell.

use alloc::{string::String, vec, vec::Vec};

use tilewise_jobs::{Answer, Job, Rating};
use tilewise_library::{Followed, Library};
use tilewise_rules::{Board, Direction, Spawn, Step, face_value};
use tilewise_words::say;

use crate::advice;
use crate::context::Context;
use crate::draw::animation::{Animation, Change, moving};
use crate::draw::board::{cell_rect, mark_cells, mark_direction};
use crate::element::{Action, Binding};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::view::TextStyle;
use crate::widgets::{board_picture, button, direction_buttons, even_row, text};

const RATING_MS: u32 = 60;

pub(super) struct Follow {
    library: Library,
    game: Followed,
    /// The board before each slide of this visit.
    earlier: Vec<Board>,
    /// The cell of the latest new tile, which can be put right until the next slide.
    placed: Option<usize>,
    rating: Option<Rating>,
    animation: Option<Animation>,
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    Slide(Direction),
    Tap(usize),
    Undo,
}

impl Action for Act {}

impl Follow {
    pub(super) fn open(library: Library) -> Option<Self> {
        let (game, (earlier, placed, rating, animation)) = (library.get(())?, Default::default());
        Some(Self { library, game, earlier, placed, rating, animation })
    }

    fn slide(&mut self, direction: Direction, cx: &mut Context) -> Option<()> {
        let (before, words) = (self.game.board, cx.words);
        let Some(slide) = before.slide(direction).filter(|_| !self.game.is_waiting) else {
            let blocked = say!(words, speech.blocked, direction = words.direction(direction));
            cx.tell(
                if self.game.is_waiting { say!(words, follow.tile_first) } else { &blocked },
                None,
            );
            return None;
        };
        self.earlier.push(before);
        (self.game.board, self.game.is_waiting, self.placed) = (slide.board, true, None);
        let step = Step { direction, spawn: Spawn { cell: 0, exponent: 0 } };
        self.animation = Animation::new(Change::Moved(before, step), cx.now(), cx.pace);
        cx.announce(say!(words, follow.place));
        Some(())
    }

    /// A second tap makes the 2 a 4, and a tap elsewhere moves it.
    fn tap(&mut self, cell: usize, cx: &mut Context) -> Option<()> {
        let board = &mut self.game.board;
        let tile = match (*board.cells().get(cell)?, self.placed) {
            (tile, Some(placed)) if placed == cell => 3 - tile,
            (0, placed) if placed.is_some() || self.game.is_waiting => 1,
            _ => return None,
        };
        self.placed.replace(cell).into_iter().for_each(|old| board.set(old, 0));
        board.set(cell, tile);
        (self.game.is_waiting, self.animation) = (false, None);
        let (words, tile) = (cx.words, alloc::format!("{}", face_value(tile)));
        cx.announce(&say!(
            words,
            common.cell_with_tile,
            cell = words.cell(board.size(), cell),
            tile
        ));
        Some(())
    }

    fn undo(&mut self, cx: &mut Context) -> Option<()> {
        self.game = Followed { board: self.earlier.pop()?, is_waiting: false, ..self.game };
        (self.placed, self.animation) = (None, None);
        cx.announce(say!(cx.words, speech.undone));
        Some(())
    }

    fn rate(&mut self, cx: &mut Context) {
        let Followed { board, odds, is_waiting } = self.game;
        self.rating = None;
        // While it waits, the engine loads its data, so that the hint comes at once.
        cx.think(Job::Rate { board, odds, millis: if is_waiting { 0 } else { RATING_MS } });
    }

    fn message(&self, cx: &Context) -> String {
        let words = cx.words;
        let Some(rating) = &self.rating else {
            return if self.game.is_waiting {
                say!(words, follow.place)
            } else {
                say!(words, practice.thinking)
            }
            .into();
        };
        let how = say!(words, follow.how, at = self.placed.is_some().into());
        words.run_on(&advice::rating_sentence(rating, words), rating.best.map(|_| how.into()))
    }
}

impl Screen for Follow {
    type Action = Act;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("follow") };

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        match act {
            Act::Slide(direction) => self.slide(direction, cx),
            Act::Tap(cell) => self.tap(cell, cx),
            Act::Undo => self.undo(cx),
        }?;
        cx.notices.clear_passing();
        self.library.set((), &self.game);
        self.rate(cx);
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => self.rate(cx),
            Signal::Answer(Answer::Rated(rating)) if !self.game.is_waiting => {
                self.rating = Some(rating);
                cx.announce(&advice::rating_sentence(&rating, cx.words));
            }
            _ => {}
        }
        None
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Act> {
        match shortcut {
            Shortcut::Arrow(direction) | Shortcut::Swipe(direction) => Some(Act::Slide(direction)),
            Shortcut::Undo => Some(Act::Undo),
            _ => None,
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.frames_until(self.animation.map(|animation| animation.ends_at()))
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, board, best) = (cx.words, &self.game.board, self.rating.and_then(|it| it.best));
        let mut drawing = moving(board, self.animation, cx.now(), cx.palette);
        if self.game.is_waiting && self.wake_at(cx).is_none() {
            for cell in board.empty_cells().map(|at| cell_rect(board.size().columns(), at)) {
                drawing.label("+", cell, cell.width * 0.4, cx.palette.accent);
            }
        }
        mark_cells(&mut drawing, board.size(), self.placed.map_or(0, |at| 1 << at), cx.palette);
        best.into_iter()
            .for_each(|best| mark_direction(&mut drawing, board.size(), best, cx.palette.advice()));

        let mut layout = Layout::page(words, say!(words, follow.title));
        layout.stage = Some(board_picture(words, board, drawing, Some(Binding::Pick(Act::Tap))));
        let meters = match &self.rating {
            Some(rating) => advice::rating_meters(rating, board, words),
            None => cx
                .engine_progress()
                .unwrap_or_else(|| advice::meters(None, &|_| Some(("–".into(), 0.0)), words)),
        };
        let undo =
            button("undo", say!(words, play.undo), Act::Undo).enabled_if(!self.earlier.is_empty());
        let advised = button(
            "advised",
            say!(words, follow.advised),
            Act::Slide(best.unwrap_or(Direction::Up)),
        );
        layout.body = vec![
            meters,
            text(TextStyle::Passage, &self.message(cx)).centered(),
            even_row(vec![undo, advised.primary().enabled_if(best.is_some())]),
        ];
        layout.body.extend(direction_buttons(words, Act::Slide));
        layout
    }
}
