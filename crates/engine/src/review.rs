//! Grading a whole game.

mod verdict;

use tilewise_jobs::{Trust, Verdict};
use tilewise_rules::{Board, Grade, Odds, Rules, Size, Step, Transcript};

use crate::engine::Engine;
use crate::limit::{Clock, Limit};
use crate::search::Search;

/// A move that seems to lose this share is searched again, deeper.
const SUSPECT_SHARE: f32 = 0.03;
const MOST_DECISIVE: usize = 5;
/// Mistakes fewer moves apart than this are one incident, unless health came back in between
/// to this share of what it was.
const INCIDENT_MOVES: usize = 12;
const RECOVERED: f32 = 0.95;

/// The depths of the first and the confirming pass. They depend on the board alone, so that devices agree.
fn depths(board: &Board) -> [u8; 2] {
    // Tight boards are where the evaluation errs most, and they have few lines to search.
    let tight = board.empty_cells().count() <= 2;
    match board.size().cells() {
        ..=9 => [8, 14],
        10..=15 => [4, 6],
        16 if tight => [6, 8],
        16 => [4, 6],
        _ => [2, 3],
    }
}

/// The mean damage per move at which accuracy is 50. On each size, moving at random one time in four
/// gives about 68: docs/engine.md has the derivation.
fn half_accuracy_damage(size: Size) -> f64 {
    match size.cells() {
        8 => 0.013,
        9 => 0.015,
        12 => 0.021,
        _ => 0.005,
    }
}

/// How far a review has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The first pass, over every move.
    Grading {
        done: usize,
        total: usize,
    },
    /// A deeper search of the moves that looked bad.
    Confirming {
        done: usize,
        total: usize,
    },
    Done,
}

/// A review that is done in slices.
pub struct Review {
    odds: Odds,
    steps: Vec<Step>,
    /// The position before the first move that has no verdict.
    board: Board,
    verdicts: Vec<Verdict>,
    /// Moves for the second pass, with the position before each.
    suspects: Vec<(usize, Board)>,
    confirmed: usize,
    search: Option<Search>,
    changed: Vec<usize>,
    /// Over the moves that were not forced.
    damage: f64,
    choices: usize,
    trust: Trust,
}

impl Review {
    /// A transcript with an illegal step is reviewed up to that step.
    pub fn new(odds: Odds, transcript: &Transcript) -> Self {
        Self {
            odds,
            steps: transcript.steps.clone(),
            board: transcript.start,
            verdicts: Vec::new(),
            suspects: Vec::new(),
            confirmed: 0,
            search: None,
            changed: Vec::new(),
            damage: 0.0,
            choices: 0,
            trust: Trust::of(Rules { size: transcript.start.size(), odds }),
        }
    }

    /// Works for up to `slice_ms`. Each call makes some progress, however short its slice.
    pub fn work(&mut self, engine: &mut Engine, clock: Clock, slice_ms: f64) -> Progress {
        let pause = clock() + slice_ms;
        loop {
            let (index, board, pass) = match self.progress() {
                Progress::Grading { done, .. } => (done, self.board, 0),
                Progress::Confirming { done, .. } => {
                    (self.suspects[done].0, self.suspects[done].1, 1)
                }
                Progress::Done => break,
            };
            let search = self.search.get_or_insert_with(|| {
                Search::new(board, self.odds, Limit::depth(depths(&board)[pass]))
            });
            let Some(rating) = search.work(engine, clock, pause - clock()) else { break };
            self.search = None;
            if rating.worth < self.trust.worth {
                self.trust = Trust::LEAST;
            }
            match verdict::of(self.steps[index].direction, &rating) {
                Some(verdict) if index < self.verdicts.len() => self.revise(index, verdict),
                verdict => self.advance(verdict),
            }
            if clock() >= pause {
                break;
            }
        }
        self.progress()
    }

    fn advance(&mut self, verdict: Option<Verdict>) {
        let index = self.verdicts.len();
        let Step { direction, spawn } = self.steps[index];
        let next = self.board.slide(direction).and_then(|slide| slide.board.with_spawn(spawn));
        let Some((verdict, next)) = verdict.zip(next) else { return self.steps.truncate(index) };
        if verdict.share >= SUSPECT_SHARE {
            self.suspects.push((index, self.board));
        }
        self.board = next;
        self.damage += f64::from(verdict.damage());
        self.choices += usize::from(verdict.grade != Grade::Forced);
        self.verdicts.push(verdict);
        self.changed.push(index);
    }

    fn revise(&mut self, index: usize, verdict: Verdict) {
        self.damage += f64::from(verdict.damage()) - f64::from(self.verdicts[index].damage());
        self.verdicts[index] = verdict;
        self.changed.push(index);
        self.confirmed += 1;
    }

    pub fn progress(&self) -> Progress {
        if self.verdicts.len() < self.steps.len() {
            Progress::Grading { done: self.verdicts.len(), total: self.steps.len() }
        } else if self.confirmed < self.suspects.len() {
            Progress::Confirming { done: self.confirmed, total: self.suspects.len() }
        } else {
            Progress::Done
        }
    }

    /// That of the game's rules, or less if it has tiles beyond those that the engine has data for.
    pub fn trust(&self) -> Trust {
        self.trust
    }

    /// The verdicts so far, by move.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The verdicts that are new or revised since the last call, with their moves' indices, in order.
    pub fn take_changes(&mut self) -> Vec<(usize, Verdict)> {
        self.changed.sort_unstable();
        self.changed.dedup();
        self.changed.drain(..).map(|index| (index, self.verdicts[index])).collect()
    }

    /// From 0 to 100, over the verdicts so far. Forced moves do not count, and on 4x4 one fatal move
    /// among a thousand perfect ones gives 83.
    pub fn accuracy(&self) -> f32 {
        let mean_damage = self.damage.max(0.0) / self.choices.max(1) as f64;
        (100.0 / (1.0 + mean_damage / half_accuracy_damage(self.board.size()))) as f32
    }

    /// The indices of the few mistakes that did most harm, worst first and one for each incident.
    pub fn decisive(&self) -> Vec<usize> {
        let least = self.trust.least_grade.unwrap_or(Grade::Mistake);
        let mut decisive: Vec<usize> = Vec::new();
        while decisive.len() < MOST_DECISIVE {
            let worst = (self.suspects.iter().map(|&(index, _)| index))
                .filter(|&index| self.verdicts[index].grade >= least)
                .filter(|&index| !decisive.iter().any(|&other| self.are_one_incident(index, other)))
                .max_by(|&a, &b| self.verdicts[a].damage().total_cmp(&self.verdicts[b].damage()));
            let Some(worst) = worst else { break };
            decisive.push(worst);
        }
        decisive
    }

    fn are_one_incident(&self, one: usize, other: usize) -> bool {
        let (first, last) = (one.min(other), one.max(other));
        let recovered = |later: &Verdict| later.health >= RECOVERED * self.verdicts[first].health;
        last - first < INCIDENT_MOVES && !self.verdicts[first + 1..=last].iter().any(recovered)
    }
}
