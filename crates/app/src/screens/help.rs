//! How to play, in two pages that act it out with the real rules.

use alloc::{format, string::String, vec};

use tilewise_library::Preferences;
use tilewise_rules::{Board, Direction, Rules, Spawn, Step, face_value};
use tilewise_words::{Words, say};

use crate::context::{Context, NEXT_FRAME};
use crate::draw::animation::{Change, frame};
use crate::draw::board::{mark_direction, still};
use crate::element::Action;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::view::{Drawing, TextStyle};
use crate::widgets::{body, button, caption, even_row, logo, picture, row, scenery_picture, text};

const PAGES: usize = 2;
const STEP_MS: f64 = 1300.0;
/// Each step shows its arrow for this long, and then moves.
const ARROW_MS: f64 = 550.0;
const SLOWDOWN: f64 = 2.2;
/// After this many showings the picture rests, so that an idle page costs nothing.
const SHOWINGS: f64 = 2.0;

/// A starting board, and its steps as a direction and the new tile's cell.
type Scene = ([u8; 9], [(Direction, u8); 3]);

const SCENES: [Scene; PAGES] = [
    (
        [0, 0, 0, 2, 0, 0, 0, 3, 0],
        [(Direction::Right, 0), (Direction::Up, 6), (Direction::Left, 8)],
    ),
    (
        [0, 0, 0, 0, 0, 2, 3, 1, 1],
        [(Direction::Right, 0), (Direction::Down, 1), (Direction::Right, 0)],
    ),
];

pub(super) struct Help {
    preferences: Preferences,
    rules: Rules,
    page: usize,
    since: f64,
}

/// Past the last page is the game.
#[derive(Clone)]
pub(super) struct TurnTo(usize);

impl Action for TurnTo {}

impl Help {
    pub(super) fn new(preferences: Preferences, rules: Rules) -> Self {
        Self { preferences, rules, page: 0, since: 0.0 }
    }

    /// Steps shown so far, while the scene is still running.
    fn clock(&self, cx: &Context) -> Option<f64> {
        let steps = (cx.now() - self.since) / STEP_MS;
        (cx.pace > 0.0 && steps < 4.0 * SHOWINGS).then_some(steps)
    }

    fn text(&self, words: Words) -> (&'static str, String) {
        let explanation = match self.page {
            0 => say!(words, help.sliding).into(),
            _ => say!(words, help.merging, tile = face_value(self.rules.size.goal())),
        };
        (say!(words, help.title, at = self.page), explanation)
    }

    fn drawing(&self, cx: &Context) -> Option<Drawing> {
        let (palette, (cells, steps)) = (cx.palette, &SCENES[self.page]);
        let clock = self.clock(cx).unwrap_or(0.0);
        let (index, time) = (clock as usize % 4, (clock - clock as usize as f64) * STEP_MS);
        let mut board = Board::from_cells(cells)?;
        for (number, &(direction, cell)) in steps.iter().enumerate() {
            let step = Step { direction, spawn: Spawn { cell, exponent: 1 } };
            let after = board.slide(direction)?.board.with_spawn(step.spawn)?;
            if number == index {
                let time = (time - ARROW_MS) / SLOWDOWN;
                let mut drawing = frame(&after, Change::Moved(board, step), time, palette);
                mark_direction(&mut drawing, board.size(), direction, palette.advice());
                return Some(drawing);
            }
            board = after;
        }
        Some(still(&board, palette))
    }
}

impl Screen for Help {
    type Action = TurnTo;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("help") };

    fn update(&mut self, turn: TurnTo, cx: &mut Context) -> Option<Go> {
        if turn.0 == PAGES {
            return Some(Go::Back);
        }
        (self.page, self.since) = (turn.0, cx.now());
        let (title, explanation) = self.text(cx.words);
        cx.announce(&cx.words.sentences(title, &explanation));
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => return self.update(TurnTo(0), cx),
            Signal::Covered => self.preferences.change(|settings| settings.help_seen = true),
            _ => {}
        }
        None
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<TurnTo> {
        use Direction::{Left, Right};
        match shortcut {
            Shortcut::Arrow(Right) | Shortcut::Swipe(Left) => Some(TurnTo(self.page + 1)),
            Shortcut::Arrow(Left) | Shortcut::Swipe(Right) => Some(TurnTo(0)),
            _ => None,
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        self.clock(cx).map(|_| NEXT_FRAME)
    }

    fn moving_picture(&self, cx: &Context) -> Option<Drawing> {
        self.drawing(cx)
    }

    fn view(&self, cx: &Context) -> Layout<TurnTo> {
        let (words, page) = (cx.words, self.page);
        let (title, explanation) = self.text(words);
        let skip = button("skip", say!(words, help.skip), Go::Back).quiet();
        let keys = if cx.abilities.keyboard { say!(words, help.keys, at = page) } else { "" };
        let next = if page + 1 < PAGES { say!(words, help.next) } else { say!(words, help.play) };
        let buttons = vec![
            button("help-previous", say!(words, help.previous), TurnTo(0)).enabled_if(page > 0),
            button("help-next", next, TurnTo(page + 1)).primary(),
        ];
        Layout {
            title: say!(words, titles.help).into(),
            header: vec![row(vec![logo(words).growing(), skip])],
            scenery: Some(scenery_picture(11, 11, cx.palette)),
            stage: self.drawing(cx).map(|drawing| picture("lesson", title, drawing)),
            body: vec![
                text(TextStyle::Title, title).centered(),
                body(&explanation).centered(),
                caption(&format!("{keys}{} / {PAGES}", page + 1)).centered(),
                even_row(buttons),
            ],
            is_entrance: !self.preferences.get().help_seen,
            ..Layout::default()
        }
    }
}
