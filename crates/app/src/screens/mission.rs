//! A mission: a few moves in which one habit is kept, with a word on each move that breaks it.

use alloc::{string::String, vec, vec::Vec};

use tilewise_course::{
    Attempt, Demonstration, Ending, Goal, Habit, Home, Mission, Outlook, Slip, Turn,
};
use tilewise_library::Preferences;
use tilewise_rules::{Direction, Size, Spawn, Step, face_value};
use tilewise_words::{Words, course, say};

use crate::context::Context;
use crate::course::Course;
use crate::draw::animation::{Animation, Change, frame, moving};
use crate::draw::board::{mark_cells, mark_direction};
use crate::draw::course::{mark_habit, mark_slip, stars};
use crate::element::{Action, Element};
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Shortcut};
use crate::sounds::Sound;
use crate::view::{Drawing, TextStyle};
use crate::widgets::{
    board_picture, button, caption, direction_buttons, even_row, meter, picture, text,
};

/// What a slip would have led to is shown for this long, and then slides back. Swipes wait
/// meanwhile, so that a quick player does not lose a second star before seeing the first go.
const SLIP_MS: f64 = 1100.0;

pub(super) struct MissionPage {
    course: Course,
    preferences: Preferences,
    level: usize,
    attempt: Attempt,
    animation: Option<Animation>,
    last: Last,
}

/// What the latest swipe came to.
enum Last {
    Nothing,
    /// It kept the habit where that took some thought.
    Kept,
    /// With the time at which the move is taken back.
    Slipped(Slip, f64),
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    Swipe(Direction),
    Restart,
    /// Another mission of this level, perhaps with the way shown.
    Begin {
        level: usize,
        is_guided: bool,
    },
}

impl Action for Act {}

impl MissionPage {
    pub(super) fn open(
        course: Course,
        preferences: Preferences,
        (habit, level): (Habit, usize),
        home: Home,
    ) -> Option<Self> {
        let attempt = Attempt::new(course.begin_mission(habit, level)?, home, false);
        // From here on the course keeps to one corner, until games or the player move it.
        course.choose_home(home);
        Some(Self { course, preferences, level, attempt, animation: None, last: Last::Nothing })
    }

    fn habit(&self) -> Habit {
        self.attempt.mission.habit
    }

    fn slipping(&self, cx: &Context) -> Option<(&Slip, f64)> {
        let Last::Slipped(slip, until) = &self.last else { return None };
        (cx.now() < *until).then_some((slip, *until))
    }

    fn swipe(&mut self, direction: Direction, cx: &mut Context) -> Option<()> {
        let (before, habit) = (self.attempt.board(), self.habit());
        let sound = match self.slipping(cx).is_none().then(|| self.attempt.play(direction))?? {
            Turn::Slipped(slip) => {
                let until = cx.now() + if cx.pace > 0.0 { SLIP_MS } else { 0.0 };
                self.animation = Animation::new(Change::Undone(wrong_step(&slip)), until, cx.pace);
                self.last = Last::Slipped(slip, until);
                Sound::Slip
            }
            Turn::Made(step) => {
                let verdict = Outlook::of(&before, self.attempt.home)?.verdict(habit, direction);
                // The first two habits are kept on nearly every move, which needs no praise.
                let is_notable =
                    habit > Habit::Directions || matches!(self.last, Last::Slipped(..));
                self.last =
                    if verdict.is_some() && is_notable { Last::Kept } else { Last::Nothing };
                self.animation = Animation::new(Change::Moved(before, step), cx.now(), cx.pace);
                let merges = before.trace(direction).into_iter().filter(|travel| travel.merges);
                merges.map(|it| it.exponent + 1).max().map_or(Sound::Slide, Sound::Merge)
            }
        };
        match self.attempt.ending() {
            Some(Ending::Won { stars }) => {
                self.course.award(habit, self.level, stars);
                Sound::Triumph
            }
            Some(_) => Sound::End,
            None => sound,
        }
        .play(&self.preferences, cx);
        Some(())
    }

    fn goal(&self, words: Words) -> String {
        match self.attempt.mission.goal {
            Goal::Make(tile) => say!(words, mission.make, tile = face_value(tile)),
            Goal::Last => say!(words, mission.last).into(),
            Goal::Return => {
                say!(
                    words,
                    mission.come_home,
                    tile = face_value(self.attempt.board().top_exponent())
                )
            }
        }
    }

    fn message(&self, words: Words) -> String {
        let (attempt, habit, home) = (&self.attempt, self.habit(), self.attempt.home);
        let rule = course::rule(habit, home, words);
        match (attempt.ending(), &self.last) {
            (Some(Ending::Won { stars }), _) => {
                let at = if attempt.is_guided() { 0 } else { stars.into() };
                let is_last = self.level + 1 == Mission::LEVELS;
                let how = is_last.then(|| say!(words, learn.use_it_how).into());
                words.run_on(say!(words, mission.won, at), how)
            }
            (Some(Ending::OutOfStars), Last::Slipped(slip, _)) => words
                .run_on(say!(words, mission.out_of_stars), Some(course::slip(slip, home, words))),
            (Some(Ending::Stuck), _) => say!(words, mission.stuck).into(),
            (Some(_), _) => say!(words, mission.out_of_moves).into(),
            (None, Last::Slipped(slip, _)) => course::slip(slip, home, words),
            (None, Last::Kept) => say!(words, habits.kept, at = habit as usize).into(),
            (None, _) if attempt.is_guided() && attempt.moves() == 0 => {
                say!(words, mission.guided).into()
            }
            (None, Last::Nothing) => rule,
        }
    }

    fn drawing(&self, cx: &Context) -> Drawing {
        let (board, palette) = (self.attempt.board(), cx.palette);
        if let Some((slip, until)) = self.slipping(cx) {
            let (step, time) = (wrong_step(slip), (cx.now() - until + SLIP_MS) / 1.5);
            let after = Demonstration::after(&board, step);
            let mut drawing = frame(&after, Change::Moved(board, step), time, palette);
            let cells = slip.spawn().map_or(0, |spawn| 1 << spawn.cell);
            mark_cells(&mut drawing, Size::STANDARD, cells, palette);
            mark_direction(&mut drawing, Size::STANDARD, slip.played, palette.fault());
            return drawing;
        }
        let mut drawing = moving(&board, self.animation, cx.now(), palette);
        let is_still = self.wake_at(cx).is_none();
        if is_still || self.habit() != Habit::Chain {
            mark_habit(&mut drawing, &board, self.habit(), self.attempt.home, palette);
        }
        let is_guiding = self.attempt.is_guided() && self.attempt.ending().is_none();
        match (&self.last, self.attempt.guide().filter(|_| is_guiding)) {
            (Last::Slipped(slip, _), _) => mark_slip(&mut drawing, slip, palette),
            (_, Some(way)) => mark_direction(&mut drawing, Size::STANDARD, way, palette.advice()),
            _ => {}
        }
        drawing
    }

    /// The second is the way on, and there always is one.
    fn buttons(&self, words: Words) -> Vec<Element<Act>> {
        let (level, is_guided) = (self.level, self.attempt.is_guided());
        let begin = |level, is_guided| Act::Begin { level, is_guided };
        let again = button("again", say!(words, mission.again), begin(level, false));
        let onwards = match self.attempt.ending() {
            None => {
                let restart = button("restart", say!(words, mission.restart), Act::Restart);
                return vec![restart.quiet().enabled_if(self.attempt.moves() > 0)];
            }
            Some(Ending::Won { .. }) if level + 1 == Mission::LEVELS => {
                button("onwards", say!(words, learn.use_it), Go::Practise)
            }
            Some(Ending::Won { .. }) if is_guided => {
                return vec![
                    button("onwards", say!(words, mission.alone), begin(level, false)).primary(),
                ];
            }
            Some(Ending::Won { .. }) => {
                button("onwards", say!(words, mission.next), begin(level + 1, false))
            }
            Some(_) => {
                let label = say!(words, mission.easier, at = level.min(1));
                button("onwards", label, begin(level.saturating_sub(1), level == 0))
            }
        };
        vec![again, onwards.primary()]
    }
}

/// With the new tile that would punish it, if there is one.
fn wrong_step(slip: &Slip) -> Step {
    Step { direction: slip.played, spawn: slip.spawn().unwrap_or(Spawn { cell: 0, exponent: 0 }) }
}

impl Screen for MissionPage {
    type Action = Act;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("mission") };

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let (mission, is_guided) = match act {
            Act::Swipe(direction) => {
                self.swipe(direction, cx)?;
                if self.attempt.ending().is_some() || !matches!(self.last, Last::Nothing) {
                    cx.announce(&self.message(cx.words));
                }
                return None;
            }
            Act::Restart => (self.attempt.mission, self.attempt.is_guided()),
            Act::Begin { level, is_guided } => {
                self.level = level;
                (self.course.begin_mission(self.habit(), level)?, is_guided)
            }
        };
        self.attempt = Attempt::new(mission, self.attempt.home, is_guided);
        (self.animation, self.last) =
            (Animation::new(Change::Dealt, cx.now(), cx.pace), Last::Nothing);
        cx.announce(&cx.words.sentences(&self.goal(cx.words), &self.message(cx.words)));
        None
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Act> {
        match shortcut {
            Shortcut::Arrow(direction) | Shortcut::Swipe(direction) => Some(Act::Swipe(direction)),
            _ => None,
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.frames_until(self.animation.map(|animation| animation.ends_at()))
    }

    fn moving_picture(&self, cx: &Context) -> Option<Drawing> {
        Some(self.drawing(cx))
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Mission(self.habit() as usize, self.level))
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, attempt) = (cx.words, &self.attempt);
        let mut layout = Layout::page(words, course::name(self.habit(), words));
        layout.beside_title(caption(say!(words, step.mission, at = self.level)));
        let (moves, limit) = (attempt.moves(), attempt.mission.moves);
        let left = say!(words, mission.left, count = limit - moves);
        let is_won = matches!(attempt.ending(), Some(Ending::Won { .. }));
        let is_lost = attempt.ending().is_some() && !is_won;
        let lit = if is_lost { 0 } else { attempt.stars() };
        let label = say!(words, learn.stars, stars = lit, count = Attempt::STARS.into());
        let fraction = if is_won { 1.0 } else { moves as f32 / limit as f32 };
        layout.header.push(meter(&self.goal(words), left, fraction));
        layout.stage = Some(board_picture(words, &attempt.board(), self.drawing(cx), None));
        layout.body = vec![
            picture("stars", &label, stars(lit, cx.palette)),
            text(TextStyle::Passage, &self.message(words)).centered(),
            even_row(self.buttons(words)),
        ];
        let swipes = direction_buttons(words, Act::Swipe);
        layout.body.extend(swipes.into_iter().filter(|_| attempt.ending().is_none()));
        layout
    }
}
