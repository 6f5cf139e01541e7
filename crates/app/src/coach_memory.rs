//! The games that the coach learns from, and what is kept of its work.

use alloc::vec::Vec;

use serde::{Serialize, de::DeserializeOwned};
use tilewise_course::Home;
use tilewise_jobs::coaching::{
    Basis, Choice, EDITION, Fact, Lesson, MOST_RECENT_MOVES, Played, Profile, Pupil, Reason, Review,
};
use tilewise_library::{
    CourseProgress, Games, KeptProfile, KeptReview, Library, Mark, Notebook, NotedChoice,
    NotedMove, NotedReason, Progress, Summary, Wait, WholeGame, WorkedOut, stamp,
};
use tilewise_rules::{ByDirection, Size};

/// However short they are, so that few pages of the archive are read.
const MOST_RECENT_GAMES: usize = 100;

#[derive(Clone)]
pub(crate) struct CoachMemory(Library);

impl CoachMemory {
    pub(crate) fn new(library: &Library) -> Self {
        Self(library.clone())
    }

    pub(crate) fn games(&self) -> Games {
        self.0.games()
    }

    /// The player's own games on 4x4, as many of the latest as the coach learns from.
    pub(crate) fn recent_games(&self) -> Wait<Vec<Summary>> {
        let (mut games, mut moves) = (self.games().list()?, 0);
        games.retain(teaches_the_coach);
        games.truncate(MOST_RECENT_GAMES);
        games.retain(|game| {
            let is_wanted = moves == 0 || moves + game.position.moves <= MOST_RECENT_MOVES;
            moves += game.position.moves;
            is_wanted
        });
        Ok(games)
    }

    /// Those that can be read.
    pub(crate) fn whole(&self, games: &[Summary]) -> Wait<Vec<WholeGame>> {
        self.games().several(&games.iter().map(|game| game.id).collect::<Vec<_>>())
    }

    pub(crate) fn keep_review(&self, game: &Summary, review: &Review) {
        self.games().note(game.id, &KeptReview(worked_out(stamp_of(&[*game]), review)));
    }

    /// The latest, and whether it was made from these games.
    pub(crate) fn profile(&self, games: &[Summary]) -> Option<(Profile, bool)> {
        let KeptProfile(kept) = self.0.get(())?;
        Some((unpacked(&kept)?, kept.stamp == stamp_of(games)))
    }

    pub(crate) fn keep_profile(&self, games: &[Summary], profile: &Profile) {
        self.0.set((), &KeptProfile(worked_out(stamp_of(games), profile)));
        let (day, chance_of_2048) = (self.0.moment().day().0 as u32, profile.chance_of_2048());
        let mark = Mark { day, level: profile.level as u8, chance_of_2048 };
        self.0.update((), |progress: &mut Progress| progress.mark(mark));
    }

    /// A typical player, until there is a profile. The course's plan comes before past habits.
    pub(crate) fn pupil(&self) -> Pupil {
        let usual = self.profile(&[]).map(|(profile, _)| profile.pupil()).unwrap_or_default();
        let progress: CourseProgress = self.0.get(()).unwrap_or_default();
        let taught = progress.focus.map(|_| progress.home.map_or(0, |(_, home)| home));
        Pupil {
            avoided: taught.map(|home| Home::numbered(home).avoided()).or(usual.avoided),
            ..usual
        }
    }

    /// With the first big tiles of these games as well.
    pub(crate) fn progress(&self, games: &[Summary]) -> Progress {
        let mut progress: Progress = self.0.get(()).unwrap_or_default();
        games.iter().for_each(|game| progress.note_tiles(game));
        progress
    }

    pub(crate) fn notebook(&self) -> Notebook {
        self.0.get(()).unwrap_or_default()
    }

    pub(crate) fn change_notebook(&self, change: impl FnOnce(&mut Notebook)) {
        self.0.update((), change);
    }
}

pub(crate) fn teaches_the_coach(game: &Summary) -> bool {
    game.is_own && game.rules().size == Size::STANDARD
}

pub(crate) fn played(whole: &WholeGame) -> Played {
    Played { transcript: whole.game.transcript(), odds: whole.summary.odds }
}

/// Unless the game has gone on since, or the coach has changed.
pub(crate) fn kept_review(whole: &WholeGame) -> Option<Review> {
    let KeptReview(kept) = whole.note()?;
    unpacked(&kept).filter(|_| kept.stamp == stamp_of(&[whole.summary]))
}

fn stamp_of(games: &[Summary]) -> u32 {
    games.iter().fold(0, |earlier, game| stamp(earlier, &game.position))
}

fn worked_out(stamp: u32, value: &impl Serialize) -> WorkedOut {
    WorkedOut { edition: EDITION, stamp, bytes: tilewise_jobs::pack(value) }
}

fn unpacked<T: DeserializeOwned>(kept: &WorkedOut) -> Option<T> {
    tilewise_jobs::unpack(&kept.bytes).filter(|_| kept.edition == EDITION)
}

const BASES: [Basis; 3] = [Basis::Player, Basis::Engine, Basis::Exact];

/// A lesson as the notebook stores it.
pub(crate) fn noted(lesson: &Lesson, basis: Basis) -> NotedMove {
    let reason = |Reason { fact, tile, worse, better, cells }| {
        let fact = NotedReason::FACTS.iter().position(|name| *name == fact.name())? as u8;
        Some(NotedReason { fact, tile, worse, better, cells })
    };
    let choice = |it: Choice| NotedChoice {
        fine: it.fine,
        cost: it.cost,
        chance: 0,
        reason: it.reason.and_then(reason),
    };
    let Lesson { move_index, board, odds, played, better, choices, .. } = *lesson;
    let basis = BASES.iter().position(|&it| it == basis).unwrap_or(0) as u8;
    NotedMove {
        move_index,
        board,
        odds,
        played,
        better,
        goal: 0,
        choices: ByDirection(choices.0.map(|it| it.map(choice))),
        basis,
    }
}

pub(crate) fn lesson_of(noted: &NotedMove) -> Lesson {
    let reason = |NotedReason { fact, tile, worse, better, cells }| {
        let name = NotedReason::FACTS.get(usize::from(fact))?;
        let fact = Fact::ALL.into_iter().find(|fact| fact.name() == *name)?;
        Some(Reason { fact, tile, worse, better, cells })
    };
    let choice = |it: NotedChoice| Choice {
        fine: it.fine,
        cost: it.cost,
        reason: it.reason.and_then(reason),
    };
    let NotedMove { move_index, board, odds, played, better, choices, .. } = *noted;
    let choices = ByDirection(choices.0.map(|it| it.map(choice)));
    Lesson { move_index, board, odds, played, better, is_exception: false, choices }
}
