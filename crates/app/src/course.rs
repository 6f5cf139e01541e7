//! Where the player stands on the road to 2048, for every screen that shows it.

mod next;
mod reminder;

use alloc::vec::Vec;

use tilewise_course::{Habit, Home, LATEST_MOVES, Leanings, Mission, Rates, Slip};
use tilewise_jobs::coaching::Profile;
use tilewise_library::{CourseProgress, CourseStep, Library, Wait, WholeGame};
use tilewise_rules::{Board, Transcript};
use tilewise_words::{Words, say};

use crate::coach_memory::CoachMemory;
use crate::element::Element;
use crate::widgets::{caption, meter};
pub(crate) use next::{Next, puzzle_of_day};
pub(crate) use reminder::Reminder;

/// Fewer moves than this do not show where a player stands, and the course starts at its beginning.
const MOVES_TO_PLACE: usize = 200;

/// The handle on the player's progress.
#[derive(Clone)]
pub(crate) struct Course(Library);

impl Course {
    pub(crate) fn new(library: &Library) -> Self {
        Self(library.clone())
    }

    pub(crate) fn progress(&self) -> CourseProgress {
        self.0.get(()).unwrap_or_default()
    }

    /// `change` is given a date that is later than any earlier choice's.
    fn change(&self, change: impl FnOnce(&mut CourseProgress, u64)) {
        self.0.update((), |it: &mut CourseProgress| {
            let dates = [it.home, it.focus].map(|choice| choice.map_or(0, |choice| choice.0));
            let latest = dates.into_iter().fold(it.is_reminder_off.0, u64::max);
            change(it, self.0.moment().date.max(latest.saturating_add(1)));
        });
    }

    pub(crate) fn choose_home(&self, home: Home) {
        self.change(|progress, date| progress.home = Some((date, home.number())));
    }

    pub(crate) fn set_reminder(&self, is_on: bool) {
        self.change(|progress, date| progress.is_reminder_off = (date, !is_on));
    }

    /// Makes this the step to work on, and gives a mission that differs from the last.
    pub(crate) fn begin_mission(&self, habit: Habit, level: usize) -> Option<Mission> {
        let round = self.progress().steps[habit as usize].tries;
        let mission = Mission::get(habit, level, round as usize)?;
        self.change(|progress, date| {
            progress.steps[habit as usize].tries = round.wrapping_add(1);
            progress.focus = Some((date, habit as u8));
        });
        Some(mission)
    }

    pub(crate) fn award(&self, habit: Habit, level: usize, stars: u8) {
        self.change(|progress, _| {
            let best = &mut progress.steps[habit as usize].stars[level];
            *best = stars.max(*best);
        });
    }

    /// The player's own latest games on 4x4, newest first.
    fn latest_games(&self) -> Wait<Vec<WholeGame>> {
        let (memory, mut moves) = (CoachMemory::new(&self.0), 0);
        let mut games = memory.recent_games()?;
        games.retain(|game| {
            moves += game.position.moves;
            moves - game.position.moves < LATEST_MOVES
        });
        memory.whole(&games)
    }

    /// Reads the latest games, and passes every step that they show.
    pub(crate) fn place(&self) -> Wait<Placing> {
        let wholes = self.latest_games()?;
        let games: Vec<Transcript> = wholes.iter().map(|it| it.game.transcript()).collect();
        let moves: usize = games.iter().map(|game| game.steps.len()).sum();
        let home = match self.progress().home {
            None if moves < MOVES_TO_PLACE => Home::default(),
            None => Leanings::of(&games).home(),
            Some((date, chosen)) => {
                let since = wholes.iter().zip(&games).find(|it| it.1.steps.len() >= MOVES_TO_PLACE);
                let since = since.filter(|it| it.0.summary.meta.updated > date);
                let settled = since.and_then(|it| settled_home(it.1));
                let moved = settled.filter(|it| it.number() != chosen);
                moved.inspect(|&home| self.choose_home(home)).unwrap_or(Home::numbered(chosen))
            }
        };
        let (rates, progress) = (Rates::latest(&games, home), self.progress());
        let is_shown = |&habit: &Habit| {
            // Whoever keeps clear of trouble may never have enough of it to be tested on.
            let is_rare =
                moves >= LATEST_MOVES && next_level(&progress.steps[habit as usize]).is_none();
            // Getting back means nothing to someone who has no corner to get back to.
            let is_moot =
                habit == Habit::Recover && rates[Habit::Corner].falls_short(Habit::Corner);
            !is_moot && (rates[habit].passes(habit) || is_rare && !rates[habit].falls_short(habit))
        };
        let open =
            Habit::ALL.into_iter().filter(|&it| progress.steps[it as usize].passed.is_none());
        let just_passed: Vec<Habit> = open.filter(is_shown).collect();
        for &habit in &just_passed {
            let today = self.0.moment().day();
            self.change(|progress, _| progress.steps[habit as usize].passed = Some(today));
        }
        let (progress, is_placed) = (self.progress(), moves >= MOVES_TO_PLACE);
        Ok(Placing { progress, home, rates, is_placed, moves, just_passed, games })
    }
}

/// The home of a game that kept one throughout.
fn settled_home(game: &Transcript) -> Option<Home> {
    let leanings = Leanings::of([game]);
    let home = leanings.avoided().map(|_| leanings.home())?;
    (!Rates::of(game, home)[Habit::Corner].falls_short(Habit::Corner)).then_some(home)
}

/// The easiest of a step's missions that has not been won.
pub(crate) fn next_level(step: &CourseStep) -> Option<usize> {
    step.stars.iter().position(|&stars| stars == 0)
}

/// The player's progress, together with what their latest games show.
pub(crate) struct Placing {
    pub progress: CourseProgress,
    pub home: Home,
    pub rates: Rates,
    /// There are enough games to go by.
    pub is_placed: bool,
    pub moves: usize,
    pub just_passed: Vec<Habit>,
    games: Vec<Transcript>,
}

impl Placing {
    pub(crate) fn step(&self, habit: Habit) -> &CourseStep {
        &self.progress.steps[habit as usize]
    }

    /// The step to work on: the one that was begun, or else the first that is missing and would help.
    pub(crate) fn current(&self, profile: Option<&Profile>) -> Option<Habit> {
        let is_open = |habit: &Habit| self.step(*habit).passed.is_none();
        let focus = self.progress.focus.and_then(|it| Habit::ALL.get(usize::from(it.1)).copied());
        let profile =
            profile.filter(|it| self.is_placed && it.home == self.home || it.habits.is_empty());
        let is_wanted = |&habit: &Habit| match profile {
            // A player who is taking the course goes through all of it, short of what would hurt.
            Some(profile) => {
                focus.is_some() && profile.advice(habit).is_some_and(|it| it.worth >= 1000)
            }
            None => focus.is_some() || !self.is_placed || self.rates[habit].falls_short(habit),
        };
        let advised = profile.and_then(|profile| profile.step);
        let first = Habit::ALL.into_iter().filter(is_open).find(is_wanted);
        let advised = advised.filter(is_open).filter(|&it| self.rates[it].offences > 0);
        focus.filter(is_open).or(advised).or(first)
    }

    /// The latest of the player's own moves that broke the habit, and the board before it.
    pub(crate) fn example(&self, habit: Habit) -> Option<(Board, Slip)> {
        let games = self.games.iter().filter(|_| self.rates[habit].offences > 0);
        games.into_iter().find_map(|game| {
            let boards: Vec<Board> = game.positions().map(|position| position.board).collect();
            boards.into_iter().zip(&game.steps).rev().find_map(|(board, step)| {
                Some((board, Slip::of(&board, self.home, step.direction, &[habit])?))
            })
        })
    }
}

/// How the habit is kept in real games, and what passes it. Every page says it this way.
pub(crate) fn rate_in_games<A>(placing: &Placing, habit: Habit, words: Words) -> Vec<Element<A>> {
    let (rate, test, mut elements) = (placing.rates[habit], habit.test(), Vec::new());
    if rate.opportunities > 0 {
        let at = usize::from(rate.opportunities < test.opportunities);
        let text =
            say!(words, learn.kept, at, kept = rate.kept(), count = rate.opportunities as usize);
        let fraction = rate.kept() as f32 / test.opportunities as f32;
        elements.push(meter(say!(words, learn.in_games), text, fraction));
    }
    elements.push(caption(&match placing.step(habit).passed {
        Some(_) => say!(words, learn.was_passed).into(),
        None => say!(words, learn.to_pass, kept = test.kept(), count = test.opportunities as usize),
    }));
    elements
}
