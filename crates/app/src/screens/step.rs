//! One step of the course: its rule acted out, its missions, and how it is kept in real games.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_course::{Demonstration, Habit, Home, Mission, Slip};
use tilewise_rules::{Board, Direction, Size, Step};
use tilewise_words::{Words, course, say};

use crate::context::{Context, NEXT_FRAME};
use crate::course::{Course, Placing, next_level, rate_in_games};
use crate::draw::animation::{Change, frame};
use crate::draw::board::{mark_direction, still};
use crate::draw::course::{mark_habit, mark_slip};
use crate::element::{Action, Element};
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::view::{Drawing, TextStyle};
use crate::widgets::{board_picture, body, button, card, choice, heading, item, list, text};

const MOVE_MS: f64 = 1000.0;
/// Each move shows its arrow for this long, and then slides.
const ARROW_MS: f64 = 500.0;
const SLOWDOWN: f64 = 2.0;
/// The opening board is shown for this long, and the wrong way's outcome for twice as long.
const PAUSE_MS: f64 = 900.0;

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Wrong,
    Right,
    /// A move of the player's own that broke the habit.
    Own,
}

pub(super) struct StepPage {
    course: Course,
    habit: Habit,
    placing: Placing,
    example: Option<(Board, Slip)>,
    scene: Scene,
    since: f64,
    /// The wrong way is followed by the right one, unless the player asked for it.
    goes_on: bool,
}

#[derive(Clone)]
pub(super) enum Act {
    Show(usize),
    Corner(usize),
    Avoid(usize),
}

impl Action for Act {}

impl StepPage {
    pub(super) fn new(course: Course, habit: Habit, placing: Placing) -> Self {
        let example = placing.example(habit);
        Self { course, habit, placing, example, scene: Scene::Right, since: 0.0, goes_on: false }
    }

    fn show(&mut self, scene: Scene, goes_on: bool, cx: &mut Context) {
        (self.scene, self.since, self.goes_on) = (scene, cx.now(), goes_on);
        cx.announce(&self.commentary(cx.words));
    }

    fn script(&self) -> (Board, Vec<Step>) {
        let Demonstration { start, wrong, right } =
            Demonstration::of(self.habit, self.placing.home);
        match (self.scene, &self.example) {
            (Scene::Wrong, _) => (start, wrong),
            (Scene::Own, Some((board, _))) => (*board, Vec::new()),
            _ => (start, right),
        }
    }

    fn ends_at(&self) -> f64 {
        self.since + PAUSE_MS + MOVE_MS * self.script().1.len() as f64
    }

    fn board(&self, cx: &Context) -> (Board, Drawing) {
        let ((mut board, steps), palette) = (self.script(), cx.palette);
        let colors = if self.scene == Scene::Wrong { palette.fault() } else { palette.advice() };
        let mut time = cx.now() - self.since - PAUSE_MS;
        let end = steps.iter().fold(board, |board, &step| Demonstration::after(&board, step));
        for &step in &steps {
            let after = Demonstration::after(&board, step);
            if time < MOVE_MS {
                // Without motion, each board stands with its arrow until the next takes its place.
                let slid = if cx.pace > 0.0 { (time - ARROW_MS) / SLOWDOWN } else { -1.0 };
                let mut drawing = frame(&after, Change::Moved(board, step), slid, palette);
                mark_direction(&mut drawing, Size::STANDARD, step.direction, colors);
                return (if cx.pace > 0.0 { end } else { board }, drawing);
            }
            (board, time) = (after, time - MOVE_MS);
        }
        let mut drawing = still(&board, palette);
        match self.example.as_ref().filter(|_| self.scene == Scene::Own) {
            Some((_, slip)) => mark_slip(&mut drawing, slip, palette),
            None => mark_habit(&mut drawing, &board, self.habit, self.placing.home, palette),
        }
        (board, drawing)
    }

    fn commentary(&self, words: Words) -> String {
        let (at, home) = (self.habit as usize, self.placing.home);
        match (self.scene, &self.example) {
            (Scene::Wrong, _) => {
                format!(
                    "✗ {}",
                    say!(words, habits.wrong, at, avoided = words.towards(home.avoided()))
                )
            }
            (Scene::Own, Some((_, slip))) => course::slip(slip, home, words),
            _ => format!("✓ {}", say!(words, habits.right, at)),
        }
    }

    /// The two homes that have this one's corner.
    fn neighbours(&self) -> Vec<Home> {
        let corner = course::corner_number(self.placing.home);
        Home::all().into_iter().filter(|&it| course::corner_number(it) == corner).collect()
    }

    fn home_card(&self, words: Words) -> Element<Act> {
        let (home, neighbours) = (self.placing.home, self.neighbours());
        let corners = [0, 1, 2, 3].map(|at| say!(words, step.corners, at));
        let ways: Vec<&str> = neighbours.iter().map(|it| words.direction(it.avoided())).collect();
        let way = usize::from(neighbours[0] != home);
        card(vec![
            choice(
                "corner",
                say!(words, step.corner),
                &corners,
                course::corner_number(home),
                Act::Corner,
            ),
            choice("avoided", say!(words, step.avoided), &ways, way, Act::Avoid),
        ])
    }

    fn missions(&self, words: Words) -> Element<Act> {
        let mission = |level: usize| {
            let stars = usize::from(self.placing.step(self.habit).stars[level].min(3));
            let title = say!(words, step.mission, at = level);
            let label = format!("{title} {}{}", "★".repeat(stars), "☆".repeat(3 - stars));
            let open = Go::Open(Route::Mission(self.habit as usize, level));
            item(&format!("mission-{level}"), None, (&label, ""), open)
        };
        list((0..Mission::LEVELS).map(mission).collect())
    }
}

impl Screen for StepPage {
    type Action = Act;
    const MANNER: Manner = Manner::page("step");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let home = match act {
            Act::Show(at) => {
                self.show([Scene::Wrong, Scene::Right, Scene::Own][at], false, cx);
                return None;
            }
            Act::Avoid(at) => self.neighbours()[at],
            Act::Corner(at) => {
                let is_upright =
                    |it: &Home| matches!(it.avoided(), Direction::Up | Direction::Down);
                Home::all()
                    .into_iter()
                    .filter(is_upright)
                    .find(|&it| course::corner_number(it) == at)?
            }
        };
        self.course.choose_home(home);
        self.hear(Signal::Refresh, cx);
        self.show(Scene::Right, false, cx);
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                self.placing.progress = self.course.progress();
                self.show(Scene::Wrong, true, cx);
            }
            Signal::Refresh => {
                self.placing = self.course.place().ok()?;
                self.example = self.placing.example(self.habit);
            }
            Signal::Tick if self.goes_on && cx.now() >= self.ends_at() + 2.0 * PAUSE_MS => {
                self.show(Scene::Right, false, cx);
            }
            _ => {}
        }
        None
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        let (end, now) = (self.ends_at(), cx.now());
        if now >= end {
            return self.goes_on.then_some(end + 2.0 * PAUSE_MS);
        }
        let moves_left = ((end - now - 1.0) / MOVE_MS) as usize;
        Some(if cx.pace > 0.0 { NEXT_FRAME } else { end - MOVE_MS * moves_left as f64 })
    }

    fn moving_picture(&self, cx: &Context) -> Option<Drawing> {
        let is_under_way = cx.now() > self.since + PAUSE_MS / 2.0 && cx.now() < self.ends_at();
        is_under_way.then(|| self.board(cx).1)
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, habit, (board, drawing)) = (cx.words, self.habit, self.board(cx));
        let mut layout = Layout::page(words, course::name(habit, words));
        let scenes = [0, 1, 2].map(|at| say!(words, step.shows, at));
        let scenes = &scenes[..2 + usize::from(self.example.is_some())];
        let shown = (self.scene as usize).min(scenes.len() - 1);
        let start = match next_level(self.placing.step(habit)) {
            Some(level) => {
                let open = Go::Open(Route::Mission(habit as usize, level));
                button("start", say!(words, step.start), open)
            }
            None => button("start", say!(words, learn.use_it), Go::Practise),
        };
        layout.header.push(body(&course::rule(habit, self.placing.home, words)));
        layout.stage = Some(board_picture(words, &board, drawing, None));
        layout.body = vec![
            text(TextStyle::Passage, &self.commentary(words)).centered(),
            choice("scene", say!(words, step.show), scenes, shown, Act::Show).compact(),
            start.primary(),
        ];
        let rate = card(rate_in_games(&self.placing, habit, words));
        layout.aside = vec![heading(say!(words, step.missions)), self.missions(words), rate];
        layout.aside.extend((habit <= Habit::Directions).then(|| self.home_card(words)));
        layout
    }
}
