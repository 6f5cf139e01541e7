//! One running app, and a person using it.

use std::cell::Cell;

use tilewise_app::view::{Drawing, Kind, Shape, View, Widget};
use tilewise_app::{
    Abilities, App, ArchiveRequest, Effect, Event, FilePiece, Key, Launch, Moment, Phase, Pointer,
    System,
};
use tilewise_jobs::Job;
use tilewise_rules::{Board, Direction, Direction::*};

use crate::disk::Disk;
use crate::scripted_engine;

/// Noon on 25 December 2026, in UTC.
pub(crate) const NOON: u64 = 20_812 * DAY + DAY / 2;
pub(crate) const DAY: u64 = 86_400_000;

pub(crate) struct Tab {
    pub app: App,
    pub disk: Disk,
    pub moment: Moment,
    pub effects: Vec<Effect>,
    /// The engine's job, if it has one.
    pub job: Option<(u32, Job)>,
    /// Whether the later part arrives as soon as it is asked for.
    pub loads_at_once: bool,
    /// Whether the archive answers at once, and else the request that it has yet to answer.
    pub answers_at_once: bool,
    pub request: Option<ArchiveRequest>,
    /// Whether the player goes on when told that help marks the game.
    pub accepts_help: bool,
}

thread_local! {
    /// Per test, so that each tab has its own entropy and every run has the same.
    static LAUNCHES: Cell<u64> = const { Cell::new(1) };
}

pub(crate) fn launch(query: &str) -> Launch {
    Launch {
        entropy: LAUNCHES.replace(LAUNCHES.get() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        abilities: Abilities {
            pick_files: true,
            save_files: true,
            vibration: true,
            keyboard: true,
            knows_theme: true,
            forgets_saves: false,
            is_split: true,
            ..Abilities::default()
        },
        system: System { language: "en-GB".into(), ..System::default() },
        address: "https://example.com/2048/".into(),
        query: query.into(),
        ..Launch::default()
    }
}

impl Tab {
    pub(crate) fn launch(disk: &Disk, launch: Launch, date: u64) -> Self {
        let moment = Moment { now: 5000.0, date, zone_minutes: 0 };
        let app = App::launch(Box::new(disk.clone()), launch, moment);
        let mut tab = Self {
            app,
            disk: disk.clone(),
            moment,
            effects: Vec::new(),
            job: None,
            loads_at_once: true,
            answers_at_once: true,
            request: None,
            accepts_help: true,
        };
        tab.send(Event::Tick);
        tab
    }

    /// Past the help, if it shows.
    pub(crate) fn open(disk: &Disk, query: &str) -> Self {
        let mut tab = Self::launch(disk, launch(query), NOON);
        tab.key("Escape");
        tab
    }

    pub(crate) fn new(query: &str) -> Self {
        Self::open(&Disk::default(), query)
    }

    pub(crate) fn reloaded(&self, query: &str) -> Self {
        Self::launch(&self.disk, launch(query), self.moment.date + 1000)
    }

    /// As [`Self::reloaded`], by the browser's own button.
    pub(crate) fn refreshed(&self) -> Self {
        let launch = Launch { bookmark: self.app.bookmark(), ..launch("") };
        Self::launch(&self.disk, launch, self.moment.date + 1000)
    }

    pub(crate) fn send(&mut self, event: Event) {
        let may_ask = self.accepts_help && matches!(event, Event::Press(_) | Event::Key(_));
        self.effects = self.app.handle(event, self.moment);
        self.answer_effects();
        if may_ask && self.view().dialog.is_some_and(|dialog| dialog.id == "assist-sheet") {
            self.effects.extend(self.app.handle(Event::Press("assist-once".into()), self.moment));
            self.answer_effects();
        }
        for effect in &self.effects {
            match effect {
                Effect::Think { id, job } => self.job = Some((*id, job.clone())),
                Effect::StopThinking => self.job = None,
                _ => {}
            }
        }
    }

    fn answer_effects(&mut self) {
        while let Some(event) = self.take_reply() {
            self.effects.extend(self.app.handle(event, self.moment));
        }
    }

    /// What the host does about the first effect that it answers.
    fn take_reply(&mut self) -> Option<Event> {
        let is_answered = |effect: &Effect| match effect {
            Effect::Load => self.loads_at_once,
            other => matches!(other, Effect::Archive(_)),
        };
        match self.effects.remove(self.effects.iter().position(is_answered)?) {
            Effect::Archive(request) if self.answers_at_once => {
                Some(Event::Archive(self.disk.answer(request)))
            }
            Effect::Archive(request) => {
                assert_eq!(self.request.replace(request), None, "there is one request at a time");
                self.take_reply()
            }
            _ => Some(Event::Loaded),
        }
    }

    /// Answers the archive's request, if there is one.
    pub(crate) fn answer_archive(&mut self) -> bool {
        let reply = self.request.take().map(|request| self.disk.answer(request));
        reply.map(|reply| self.send(Event::Archive(reply))).is_some()
    }

    pub(crate) fn pass(&mut self, ms: u64) {
        self.moment.now += ms as f64;
        self.moment.date += ms;
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        self.pass(ms);
        self.send(Event::Tick);
    }

    /// Gives frames until none is wanted, and returns how many.
    pub(crate) fn settle(&mut self) -> usize {
        let mut frames = 0;
        while self.app.wake_at().is_some_and(|at| at <= self.moment.now) {
            self.wait(16);
            frames += 1;
            assert!(frames < 2000, "the screen never rests");
        }
        frames
    }

    pub(crate) fn key(&mut self, name: &str) {
        self.send(Event::Key(Key { code: name.into(), key: name.into(), ..Key::default() }));
    }

    pub(crate) fn go(&mut self, direction: Direction) {
        self.key(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][direction as usize]);
    }

    pub(crate) fn touch(&mut self, phase: Phase, id: i32, x: f32, y: f32) {
        self.send(Event::Pointer(Pointer { phase, id, x, y, is_on_control: false }));
    }

    /// Makes up to `moves` legal moves, keeping the tiles at the bottom.
    pub(crate) fn play(&mut self, moves: usize) {
        self.play_taking(moves, 100);
    }

    /// The same, each after `ms`.
    pub(crate) fn play_taking(&mut self, moves: usize, ms: u64) {
        for _ in 0..moves {
            let Some(direction) = sensible_move(&self.board()) else { return };
            self.pass(ms);
            self.go(direction);
        }
    }

    pub(crate) fn finish(&mut self) {
        self.play(usize::MAX);
        self.wait(1000);
    }

    pub(crate) fn view(&self) -> View {
        self.app.view()
    }

    fn find<T>(&self, pick: impl Fn(&Widget) -> Option<T>) -> Option<T> {
        self.view().reachable().into_iter().find_map(pick)
    }

    fn control(&self, name: &str) -> Option<(String, bool)> {
        self.find(|widget| match &widget.kind {
            Kind::Button { label, enabled, .. } if label == name => {
                Some((widget.id.clone(), *enabled))
            }
            Kind::Item { title, .. } if title == name => Some((widget.id.clone(), true)),
            _ => None,
        })
    }

    pub(crate) fn can_press(&self, name: &str) -> bool {
        self.control(name).is_some_and(|(_, enabled)| enabled)
    }

    #[track_caller]
    pub(crate) fn press(&mut self, name: &str) {
        let Some((id, _)) = self.control(name) else { panic!("no {name:?} in: {}", self.text()) };
        self.send(Event::Press(id));
    }

    #[track_caller]
    pub(crate) fn press_starting(&mut self, start: &str) {
        let id = self.find(|widget| match &widget.kind {
            Kind::Item { title, .. } if title.starts_with(start) => Some(widget.id.clone()),
            _ => None,
        });
        self.send(Event::Press(id.unwrap_or_else(|| panic!("no {start:?} in: {}", self.text()))));
    }

    /// A press by a finger that lands at `x` and drifts to the right.
    #[track_caller]
    pub(crate) fn tap(&mut self, name: &str, x: f32, drift: f32) {
        for (phase, x) in [(Phase::Down, x), (Phase::Move, x + drift), (Phase::Up, x + drift)] {
            self.send(Event::Pointer(Pointer { phase, id: 1, x, y: 0.0, is_on_control: true }));
        }
        self.press(name);
    }

    #[track_caller]
    pub(crate) fn choose(&mut self, option: &str) {
        let event = self.find(|widget| match &widget.kind {
            Kind::Choice { options, .. } => {
                Some(Event::Set(widget.id.clone(), options.iter().position(|o| o == option)?))
            }
            _ => None,
        });
        self.send(event.unwrap_or_else(|| panic!("no option {option:?} in: {}", self.text())));
    }

    pub(crate) fn chosen(&self, name: &str) -> String {
        let option = self.find(|widget| match &widget.kind {
            Kind::Choice { label, options, selected, .. } if label == name => {
                Some(options[*selected].clone())
            }
            _ => None,
        });
        option.unwrap_or_else(|| panic!("no {name:?} in: {}", self.text()))
    }

    pub(crate) fn slide_to(&mut self, value: usize) {
        let id = self
            .find(|widget| matches!(widget.kind, Kind::Slider { .. }).then(|| widget.id.clone()));
        self.send(Event::Set(id.unwrap(), value));
    }

    pub(crate) fn type_in(&mut self, text: &str) {
        let id = self
            .find(|widget| matches!(widget.kind, Kind::Field { .. }).then(|| widget.id.clone()));
        self.send(Event::Type(id.unwrap(), text.into()));
    }

    pub(crate) fn home(&mut self) {
        while self.view().page != "play" || self.view().dialog.is_some() {
            self.send(Event::Back);
        }
    }

    /// Presses an entry of the menu, or of the play screen or Settings if that is where it is.
    pub(crate) fn menu(&mut self, entry: &str) {
        self.home();
        self.pass(1000);
        if !self.can_press(entry) {
            self.press("Menu");
        }
        if !self.can_press(entry) {
            self.press("Settings");
        }
        self.press(entry);
    }

    pub(crate) fn practice(&mut self) {
        self.menu("Coach");
        self.press("Practice");
    }

    /// Chooses one of a setting's options, by their places.
    pub(crate) fn set(&mut self, id: &str, option: usize) {
        self.menu("Settings");
        self.send(Event::Set(id.into(), option));
    }

    pub(crate) fn has_sound(&mut self) -> bool {
        self.menu("Settings");
        let is_on = self.chosen("Sound") == "On";
        self.home();
        is_on
    }

    pub(crate) fn assisted_best(&mut self) -> u64 {
        self.menu("Statistics");
        let best = self.stat("Assisted best");
        self.home();
        best
    }

    pub(crate) fn new_game(&mut self, options: &[&str]) {
        self.menu("New game");
        if self.can_press("Change the odds") {
            self.press("Change the odds");
        }
        options.iter().for_each(|option| self.choose(option));
        self.press("Start");
    }

    /// Everything legible, a widget to a line.
    pub(crate) fn text(&self) -> String {
        let line = |widget: &Widget| match &widget.kind {
            Kind::Text { text, .. } | Kind::Notice { text, .. } | Kind::Dialog { title: text } => {
                text.clone()
            }
            Kind::Button { label, .. } | Kind::Picture { label, .. } => label.clone(),
            Kind::Stat { label, value, badge, .. } if !badge.is_empty() => {
                format!("{label}: {value}\n{badge}")
            }
            Kind::Stat { label, value: text, .. }
            | Kind::Meter { label, text, .. }
            | Kind::Field { label, value: text, .. } => format!("{label}: {text}"),
            Kind::Item { title, detail, .. } => format!("{title}: {detail}"),
            Kind::Choice { label, options, .. } => format!("{label}: {}", options.join(" ")),
            _ => String::new(),
        };
        let lines: Vec<String> =
            self.view().widgets().into_iter().map(line).filter(|line| !line.is_empty()).collect();
        lines.join("\n").replace('\u{a0}', " ")
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub(crate) fn expect(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in:\n{}", self.text());
    }

    pub(crate) fn stat(&self, name: &str) -> u64 {
        let value = self.view().widgets().into_iter().find_map(|widget| match &widget.kind {
            Kind::Stat { label, value, .. } if label == name => value.parse().ok(),
            _ => None,
        });
        value.unwrap_or_else(|| panic!("no {name:?} in: {}", self.text()))
    }

    pub(crate) fn board(&self) -> Board {
        board_in(&self.view()).unwrap()
    }

    pub(crate) fn state(&self) -> (String, u64) {
        (self.board().code(), self.stat("Score"))
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let Some(Kind::Picture { drawing, .. }) = self.view().stage.map(|stage| stage.kind) else {
            panic!("no stage")
        };
        drawing
    }

    pub(crate) fn spoken(&self) -> String {
        let words = self.effects.iter().filter_map(|effect| {
            if let Effect::Announce(words) = effect { Some(words.as_str()) } else { None }
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// The games on History's first page, each as its score and the facts that its own page gives.
    pub(crate) fn history(&mut self) -> Vec<String> {
        self.menu("History");
        self.listed()
    }

    /// The same for the page of History that is showing.
    pub(crate) fn listed(&mut self) -> Vec<String> {
        let rows = self.rows();
        let describe = |(id, title): (String, String)| {
            self.send(Event::Press(id));
            let facts = self.facts_of_game();
            self.send(Event::Back);
            format!("{title}: {facts}")
        };
        rows.into_iter().map(describe).collect()
    }

    /// Turns an open game to its replay.
    pub(crate) fn replay(&mut self) {
        self.send(Event::Set("tab".into(), 1));
    }

    fn facts_of_game(&mut self) -> String {
        self.replay();
        let text = self.text();
        let facts = text.lines().find(|line| line.contains('×') && line.contains(" move"));
        facts.unwrap_or_else(|| panic!("no facts in: {text}")).into()
    }

    /// The id and the title of each row of a list.
    pub(crate) fn rows(&self) -> Vec<(String, String)> {
        let row = |widget: &Widget| match &widget.kind {
            Kind::Item { title, .. } => Some((widget.id.clone(), title.clone())),
            _ => None,
        };
        self.view().reachable().into_iter().filter_map(row).collect()
    }

    pub(crate) fn open_game(&mut self, place: usize) {
        self.menu("History");
        self.send(Event::Press(self.rows().remove(place).0));
        self.replay();
    }

    pub(crate) fn saved_file(&self) -> Vec<u8> {
        let part = |effect: &Effect| match effect {
            Effect::FilePart(bytes) | Effect::SaveFile { bytes, .. } => Some(bytes.clone()),
            _ => None,
        };
        let parts: Vec<Vec<u8>> = self.effects.iter().filter_map(part).collect();
        assert!(!parts.is_empty(), "{:?}", self.effects);
        parts.concat()
    }

    pub(crate) fn copied(&self) -> String {
        let [Effect::Copy(text), ..] = &self.effects[..] else { panic!("{:?}", self.effects) };
        text.clone()
    }

    pub(crate) fn backup_text(&mut self) -> String {
        self.menu("Import and backup");
        self.press("Copy as text");
        self.copied()
    }

    pub(crate) fn backup(&mut self) -> Vec<u8> {
        self.menu("Import and backup");
        self.press("Save a backup");
        self.saved_file()
    }

    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        self.send(file(bytes));
        self.settle();
    }

    /// Opens the review of a game in History.
    pub(crate) fn review(&mut self, place: usize) {
        self.open_game(place);
        self.choose("Coach");
    }

    /// Stands in for the engine.
    pub(crate) fn answer(&mut self) {
        let (id, job) = self.job.take().expect("the engine was asked");
        let answer = scripted_engine::answer(job, sensible_move);
        self.send(Event::Answer(id, answer));
    }
}

pub(crate) fn file(bytes: &[u8]) -> Event {
    one_of_files("game.txt", bytes, 0, 1)
}

pub(crate) fn one_of_files(name: &str, bytes: &[u8], place: usize, count: usize) -> Event {
    let (name, size, bytes) = (name.into(), bytes.len(), bytes.into());
    Event::File(FilePiece { name, size, bytes, has_failed: false, place, count })
}

pub(crate) fn sensible_move(board: &Board) -> Option<Direction> {
    let order = [[Left, Down, Right, Up], [Down, Left, Right, Up], [Right, Down, Left, Up]];
    order[(board.total() / 2 % 3) as usize]
        .into_iter()
        .find(|&direction| board.slide(direction).is_some())
}

fn exponent(digits: &str) -> u8 {
    digits.parse::<u64>().map_or(0, |value| value.trailing_zeros() as u8)
}

/// The board that a screen reader finds.
pub(crate) fn board_in(view: &View) -> Option<Board> {
    let Kind::Picture { table: Some(table), .. } = &view.stage.as_ref()?.kind else { return None };
    Board::from_cells(&table.cells.iter().map(|cell| exponent(cell)).collect::<Vec<_>>())
}

/// The board that an eye finds. `None` if two tiles share a cell.
pub(crate) fn painted(drawing: &Drawing, like: &Board) -> Option<Board> {
    let (size, mut board) = (like.size(), Board::empty(like.size()));
    for shape in &drawing.shapes {
        if let Shape::Text { text, x, y, .. } = shape {
            let (row, column) = (
                y / drawing.height * size.rows() as f32,
                x / drawing.width * size.columns() as f32,
            );
            let cell = row as usize * size.columns() + column as usize;
            (board.cells()[cell] == 0).then_some(())?;
            board.set(cell, exponent(text));
        }
    }
    Some(board)
}
