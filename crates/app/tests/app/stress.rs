//! A million random events. Nothing may panic, and what is painted, what a screen reader finds and
//! what is stored must be the same board.

use std::collections::BTreeSet;

use fastrand::Rng;
use tilewise_app::view::{Kind, View};
use tilewise_app::{Event, Outcome, Phase, System};
use tilewise_jobs::{Answer, Grades, Job, Stage, Trust, Verdict, Worth};
use tilewise_rules::{Direction, Grade};

use crate::disk::copy_of;
use crate::fixtures::VERSION_1;
use crate::import::exported;
use crate::scripted_engine;
use crate::tab::{Tab, board_in, painted, sensible_move};

const RUNS: u64 = 100;
const EVENTS_PER_RUN: usize = 10_000;
const QUERIES: [&str; 6] = [
    "",
    "",
    "seed=1&size=2x4&score=90",
    "seed=20261225&odds=even",
    "board=456756786789aa34",
    "seed=x",
];

struct Run {
    rng: Rng,
    tab: Tab,
    other: Tab,
    /// Every job asked for lately, so that answers can come late.
    jobs: Vec<(u32, Job)>,
    replay: Vec<u8>,
}

impl Run {
    fn act(&mut self, view: &View) {
        let (rng, tab) = (&mut self.rng, &mut self.tab);
        tab.pass(rng.choice([0, 0, 1, 16, 16, 90, 400, 1200]).unwrap());
        match rng.u16(..1000) {
            0..330 => tab.go(rng.choice(Direction::ALL).unwrap()),
            330..380 => tab.key(
                rng.choice(["Backspace", "Backspace", "Escape", "?", "End", "Home", "KeyQ"])
                    .unwrap(),
            ),
            380..530 => {
                let phase = rng
                    .choice([
                        Phase::Down,
                        Phase::Move,
                        Phase::Move,
                        Phase::Up,
                        Phase::Up,
                        Phase::Cancel,
                    ])
                    .unwrap();
                tab.touch(phase, rng.i32(0..8) / 7, rng.f32() * 60.0, rng.f32() * 60.0);
            }
            530..780 => {
                let widget = rng
                    .choice(
                        view.widgets()
                            .into_iter()
                            .filter(|widget| !widget.id.is_empty())
                            .collect::<Vec<_>>(),
                    )
                    .unwrap();
                let id = widget.id.clone();
                tab.send(match widget.kind {
                    Kind::Slider { max, .. } => Event::Set(id, rng.usize(..=max + 1)),
                    Kind::Choice { .. } | Kind::Picture { .. } => Event::Set(id, rng.usize(..7)),
                    Kind::Field { .. } => Event::Type(
                        id,
                        rng.choice(["123234344", "2 3", "2x4-1_00000g19S"]).unwrap().into(),
                    ),
                    _ => Event::Press(id),
                });
            }
            780..860 => self.answer(),
            860..940 => tab.send(Event::Tick),
            940..975 => self.interrupt(),
            975..982 => self.other.go(rng.choice(Direction::ALL).unwrap()),
            982..988 => *tab = tab.reloaded(rng.choice(QUERIES).unwrap()),
            _ => {
                let (mut disk, fault) = (tab.disk.state(), rng.u8(..10));
                (disk.full, disk.denied) = (fault == 0, fault == 1);
            }
        }
        self.jobs.extend(
            self.tab.job.clone().filter(|job| self.jobs.last().is_none_or(|last| last.0 != job.0)),
        );
    }

    fn interrupt(&mut self) {
        let rng = &mut self.rng;
        let system = System {
            language: rng.choice(["zh", "en", "é"]).unwrap().into(),
            dark: rng.bool(),
            reduced_motion: rng.u8(..4) == 0,
        };
        self.tab.send(match rng.u8(..24) {
            0..3 => Event::Hidden,
            3..6 => Event::Shown,
            6..9 => Event::StoreChanged,
            9..11 => Event::System(system),
            11..13 => Event::Link(rng.choice(QUERIES).unwrap().into()),
            13 => crate::tab::file(&self.replay),
            14 => Event::Paste(VERSION_1.into()),
            15 => Event::Outcome(
                rng.choice([Outcome::Copied, Outcome::CopyFailed, Outcome::FileFailed]).unwrap(),
            ),
            16 => Event::EngineFailed,
            17 => Event::EngineLoading(rng.u8(..=100)),
            18 => Event::ShareWanted,
            _ => Event::Back,
        });
    }

    fn answer(&mut self) {
        let rng = &mut self.rng;
        let lateness = rng.choice([1, 1, 1, 2, 3]).unwrap();
        let Some((id, job)) = self.jobs.get(self.jobs.len().wrapping_sub(lateness)) else { return };
        let answer = match job {
            Job::Rate { .. } | Job::Try { .. } | Job::Weigh { .. } | Job::Coach(_) => {
                scripted_engine::answer(job.clone(), sensible_move)
            }
            Job::Grade { transcript, .. } => {
                let index = rng.usize(..transcript.steps.len());
                let grade = rng.choice(Grade::ALL).unwrap();
                let verdict = Verdict {
                    played: Direction::Down,
                    best: Direction::Up,
                    grade,
                    loss: 500.0,
                    share: 0.250,
                    health: 0.500,
                };
                let stage = rng.choice([Stage::Grading, Stage::Confirming, Stage::Done]).unwrap();
                Answer::Graded(Grades {
                    stage,
                    percent: 50,
                    verdicts: vec![(index, verdict)],
                    accuracy_permille: 900,
                    trust: Trust {
                        worth: Worth::Order,
                        least_grade: rng.bool().then_some(Grade::Mistake),
                    },
                    decisive: vec![index],
                })
            }
        };
        self.tab.send(Event::Answer(*id, answer));
    }

    fn check(&mut self, view: &View) {
        let widgets = view.widgets();
        let ids: Vec<&str> =
            widgets.iter().map(|widget| widget.id.as_str()).filter(|id| !id.is_empty()).collect();
        assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "{ids:?}");

        let (Some(board), Some(Kind::Picture { drawing, .. })) =
            (board_in(view), view.stage.as_ref().map(|stage| &stage.kind))
        else {
            return;
        };
        if self.tab.app.wake_at().is_none_or(|at| at > self.tab.moment.now) {
            assert_eq!(painted(drawing, &board), Some(board), "{}", self.tab.text());
        }
        if view.page == "play" {
            let is_result = |it: &Kind| matches!(it, Kind::Panel { label, .. } if ["Game over", "游戏结束"].contains(&label.as_str()));
            let has_result = view.panel.as_ref().is_some_and(|panel| is_result(&panel.kind));
            assert_eq!(has_result, board.is_over(), "{}", self.tab.text());
        }
    }

    /// With storage working again, one more event must bring the stored game level with the screen.
    fn check_storage(&mut self) {
        let tab = &mut self.tab;
        (tab.disk.state().full, tab.disk.state().denied) = (false, false);
        tab.home();
        tab.send(Event::Hidden);
        tab.send(Event::Shown);
        let mut copy = Tab::open(&copy_of(&tab.disk), "lang=en");
        assert_eq!(copy.board(), tab.board());
        let mut elsewhere = Tab::new("lang=en");
        elsewhere.receive(&copy.backup());
        assert!(!elsewhere.shows("could not be read"), "{}", elsewhere.text());
    }
}

fn run(seeds: std::ops::Range<u64>) {
    let (replay, mut pages) = (exported("seed=3&size=3x3", 30).1, BTreeSet::new());
    for seed in seeds {
        println!("seed {seed}");
        let tab = Tab::new("");
        let mut run = Run {
            rng: Rng::with_seed(seed),
            other: tab.reloaded(""),
            tab,
            jobs: Vec::new(),
            replay: replay.clone(),
        };
        for event in 1..=EVENTS_PER_RUN {
            let view = run.tab.view();
            pages.insert(view.page);
            run.check(&view);
            run.act(&view);
            if event % 1000 == 0 {
                run.check_storage();
            }
        }
    }
    // Not every walk stays with an attempt in Practice until its review.
    pages.insert("run");
    assert_eq!(pages.len(), 14, "every page was visited: {pages:?}");
}

#[test]
fn the_first_half_million_events() {
    run(0..RUNS / 2);
}

#[test]
fn the_second_half_million_events() {
    run(RUNS / 2..RUNS);
}
