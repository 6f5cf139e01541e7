//! A phone to play on, with a stand-in for the engine.
#![allow(dead_code, unreachable_pub, reason = "each test file uses a part")]

use std::collections::VecDeque;

use tilewise_app::view::{Drawing, Rect, View};
use tilewise_app::{Abilities, App, Effect, Event, Key, Launch, Moment, Phase, Pointer, System};
use tilewise_canvas::{Canvas, Input, Output, Target, Window};
use tilewise_library::memory::Memory;
use tilewise_rules::{Board, Direction};

#[path = "../../../app/tests/app/scripted_engine.rs"]
mod scripted_engine;

pub const SMALL: Window = window(320.0, 568.0, 20.0, 0.0);
pub const NOTCHED: Window = window(390.0, 844.0, 47.0, 34.0);

pub const fn window(width: f32, height: f32, top: f32, bottom: f32) -> Window {
    Window {
        width,
        height,
        status_bar: top,
        safe_area: Some(Rect::new(0.0, top, width, height - top - bottom)),
        capsule: Some(Rect::new(width - 94.0, top + 4.0, 87.0, 32.0)),
    }
}

/// Close to the phones' own fonts, and a little wider.
pub fn measure(c: char, bold: bool) -> f32 {
    let width = match c {
        '\u{2e80}'.. => return 1.0,
        ' ' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | '.' | ',' | ':' | '·' => 0.32,
        'm' | 'w' | 'M' | 'W' | '%' => 0.88,
        'A'..='Z' => 0.68,
        _ => 0.57,
    };
    if bold { width * 1.06 } else { width }
}

pub struct Phone {
    pub canvas: Canvas,
    pub drawing: Drawing,
    /// All but the paints.
    pub outputs: Vec<Output>,
    memory: Memory,
    width: f32,
    now: f64,
}

impl Phone {
    pub fn new(window: Window, language: &str, query: &str) -> Self {
        let launch = Launch {
            entropy: 7,
            abilities: Abilities { pick_files: true, vibration: true, ..Abilities::default() },
            system: System { language: language.into(), ..System::default() },
            query: query.into(),
            ..Launch::default()
        };
        let memory = Memory::default();
        let app = App::launch(Box::new(memory.clone()), launch, moment(0.0));
        let canvas = Canvas::new(app, window, Box::new(measure));
        let mut phone = Self {
            canvas,
            drawing: Drawing::default(),
            outputs: Vec::new(),
            memory,
            width: window.width,
            now: 0.0,
        };
        phone.settle();
        phone
    }

    pub fn view(&self) -> View {
        self.canvas.app().view()
    }

    pub fn input(&mut self, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for output in self.canvas.handle(input, moment(self.now)) {
                match output {
                    Output::Paint { drawing, .. } => self.drawing = drawing,
                    Output::App(Effect::Think { id, job }) => {
                        let answer = scripted_engine::answer(job, first_legal_move);
                        inputs.push_back(Input::App(Event::Answer(id, answer)));
                    }
                    Output::App(Effect::Archive(request)) => {
                        inputs.push_back(Input::App(Event::Archive(self.memory.answer(request))));
                    }
                    other => self.outputs.push(other),
                }
            }
        }
    }

    pub fn send(&mut self, event: Event) {
        self.input(Input::App(event));
    }

    /// Lets time pass, and paints a frame.
    pub fn wait(&mut self, millis: f64) {
        self.now += millis;
        self.send(Event::Tick);
    }

    /// Waits until the input has been painted and what it set off has ended.
    pub fn settle(&mut self) {
        for millis in [16.0, 1100.0, 400.0] {
            self.wait(millis);
        }
    }

    pub fn is_animating(&self) -> bool {
        self.canvas.wake_at().is_some_and(|time| time <= self.now)
    }

    /// CSS pixels to a unit of the drawing.
    pub fn zoom(&self) -> f32 {
        self.width / self.drawing.width
    }

    /// At a place in the drawing.
    pub fn touch(&mut self, phase: Phase, (x, y): (f32, f32)) {
        let (x, y) = (x * self.zoom(), y * self.zoom());
        self.send(Event::Pointer(Pointer { phase, id: 0, x, y, is_on_control: false }));
    }

    pub fn tap(&mut self, at: (f32, f32)) {
        self.touch(Phase::Down, at);
        self.touch(Phase::Up, at);
        self.settle();
    }

    pub fn key(&mut self, code: &str) {
        self.send(Event::Key(Key { code: code.into(), key: code.into(), ..Key::default() }));
    }

    pub fn target(&self, id: &str) -> Target {
        let targets = self.canvas.targets();
        let found = targets.iter().find(|target| target.id == id);
        found.unwrap_or_else(|| panic!("no {id} among {targets:#?}")).clone()
    }
}

fn moment(now: f64) -> Moment {
    Moment { now, date: 1_773_460_800_000 + now as u64, zone_minutes: 480 }
}

fn first_legal_move(board: &Board) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| board.slide(direction).is_some())
}
