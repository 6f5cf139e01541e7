//! How to play, in two pages that act it out with the real rules.

use alloc::{format, string::String, vec};

use tilewise_rules::{Board, Direction, Size, Spawn, Step, face_value};

use crate::App;
use crate::action::Action;
use crate::app::NEXT_FRAME;
use crate::draw::animation::{Change, frame};
use crate::draw::board::{mark_direction, still};
use crate::view::{ButtonStyle, Drawing, TextStyle, View};
use crate::widgets::{body, button, caption, even_row, picture, row, text};

const PAGES: usize = 2;
const STEP_MS: f64 = 1300.0;
/// Each step shows its arrow for this long, and then moves.
const ARROW_MS: f64 = 550.0;
const SLOWDOWN: f64 = 2.2;
/// After this many showings the picture rests, so that an idle page costs nothing.
const SHOWINGS: f64 = 2.0;

/// A starting board, and its steps as a direction and the new tile's cell.
type Lesson = ([u8; 9], [(Direction, u8); 3]);

const LESSONS: [Lesson; PAGES] = [
    (
        [0, 0, 0, 2, 0, 0, 0, 3, 0],
        [(Direction::Right, 0), (Direction::Up, 6), (Direction::Left, 8)],
    ),
    (
        [0, 0, 0, 0, 0, 2, 3, 1, 1],
        [(Direction::Right, 0), (Direction::Down, 1), (Direction::Right, 0)],
    ),
];

#[derive(Default)]
pub(crate) struct Help {
    page: usize,
    since: f64,
}

impl Help {
    pub(crate) fn next(&self) -> Action {
        if self.page + 1 < PAGES { Action::HelpPage(self.page + 1) } else { Action::Back }
    }
}

impl App {
    pub(crate) fn turn_help_to(&mut self, page: usize) {
        self.pages.help = Help { page, since: self.moment.now };
        let (title, explanation) = self.lesson_text();
        self.announce(self.words().sentences(title, &explanation));
    }

    /// Steps shown so far, while the lesson is still running.
    fn help_clock(&self) -> Option<f64> {
        let steps = (self.moment.now - self.pages.help.since) / STEP_MS;
        (self.pace() > 0.0 && steps < 4.0 * SHOWINGS).then_some(steps)
    }

    pub(super) fn help_wake_at(&self) -> Option<f64> {
        self.help_clock().map(|_| NEXT_FRAME)
    }

    fn lesson_text(&self) -> (&'static str, String) {
        let words = self.words();
        if self.pages.help.page == 0 {
            let explanation = words.say(
                "Swipe, and every tile slides as far as it can. Then a new tile appears.",
                "滑动屏幕，所有方块都会滑到尽头，然后出现一个新方块。",
            );
            return (words.say("Tiles slide", "滑动方块"), explanation.into());
        }
        let explanation = words.fill(
            "Two equal tiles that meet become one. Reach {0} before you run out of moves.",
            "两个相同的方块相遇会合成一个。在无路可走之前合成 {0} 吧。",
            &[&face_value(self.play.rules().size.goal())],
        );
        (words.say("Equal tiles merge", "合并方块"), explanation)
    }

    fn lesson_picture(&self) -> Option<Drawing> {
        let (palette, (cells, steps)) = (self.palette(), &LESSONS[self.pages.help.page]);
        let clock = self.help_clock().unwrap_or(0.0);
        let (index, time) = (clock as usize % 4, (clock - clock as usize as f64) * STEP_MS);
        let mut board = Board::from_cells(cells)?;
        for (number, &(direction, cell)) in steps.iter().enumerate() {
            let step = Step { direction, spawn: Spawn { cell, exponent: 1 } };
            let after = board.slide(direction)?.board.with_spawn(step.spawn)?;
            if number == index {
                let mut drawing = frame(
                    &after,
                    Change::Moved(board, step),
                    (time - ARROW_MS) / SLOWDOWN,
                    palette,
                );
                mark_direction(&mut drawing, board.size(), direction, palette.advice());
                return Some(drawing);
            }
            board = after;
        }
        Some(still(&board, palette))
    }

    pub(super) fn help_view(&self, view: &mut View) {
        let (words, help) = (self.words(), &self.pages.help);
        let (title, explanation) = self.lesson_text();
        let skip =
            button("skip", words.say("Skip", "跳过"), Action::Back).styled(ButtonStyle::Quiet);
        view.header = vec![row(vec![text(TextStyle::Logo, "Tilewise").growing(), skip])];
        let drawing = self
            .lesson_picture()
            .unwrap_or_else(|| still(&Board::empty(Size::STANDARD), self.palette()));
        view.stage = Some(picture("lesson", title, drawing));
        let keys = match (self.abilities.keyboard, help.page) {
            (false, _) => "",
            (true, 0) => words.say("Arrow keys and WASD work too · ", "也可以用方向键或 WASD · "),
            (true, _) => words.say("Backspace undoes, ? hints · ", "退格键撤销，? 键提示 · "),
        };
        let next = if help.page + 1 < PAGES {
            words.say("Next", "下一页")
        } else {
            words.say("Play", "开始游戏")
        };
        view.body = vec![
            text(TextStyle::Title, title).centered(),
            body(&explanation).centered(),
            caption(&format!("{keys}{} / {PAGES}", help.page + 1)).centered(),
            even_row(vec![
                button("help-previous", words.say("Previous", "上一页"), Action::HelpPage(0))
                    .enabled_if(help.page > 0),
                button("help-next", next, help.next()).primary(),
            ]),
        ];
    }
}
