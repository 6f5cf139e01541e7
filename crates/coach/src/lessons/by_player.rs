//! Lessons whose figures are the player's own.

use tilewise_jobs::coaching::{Habit, Lesson};

use super::choices::{costs, lesson};
use super::shortlist::{Candidate, Judge, best_apart};
use crate::board::bits::Bits;
use crate::player::policy::Slid;
use crate::player::rollout::Games;

/// A move must lose this share of the points to come, and this many standard errors.
const LEAST_SHARE: f32 = 0.03;
const LEAST_ERRORS: f32 = 2.0;
const HORIZON: u32 = 60;
const MOST_LESSONS: usize = 3;
const MOST_TRIED: usize = 5;

/// A lesson, with the share of the points to come that its move lost.
pub(crate) struct Taught {
    pub(crate) game: usize,
    pub(crate) lesson: Lesson,
    pub(crate) share: f32,
}

/// Up to three, best first. They are measured afresh, since a list's winners owe something to luck.
pub(crate) async fn teach(
    judge: &Judge<'_>,
    list: &[Candidate],
    rollouts: u32,
    habit: Option<Habit>,
) -> Vec<Taught> {
    let mut taught = Vec::new();
    for candidate in best_apart(list).into_iter().take(MOST_TRIED) {
        if taught.len() < MOST_LESSONS {
            taught.extend(confirm(judge, candidate.clone(), rollouts, habit).await);
        }
    }
    taught.sort_by_key(|taught| std::cmp::Reverse(taught.lesson.gain()));
    taught
}

async fn confirm(
    judge: &Judge<'_>,
    mut candidate: Candidate,
    rollouts: u32,
    habit: Option<Habit>,
) -> Option<Taught> {
    candidate.slides = Slid::all(Bits::of(&candidate.made.board)?);
    candidate.means = Default::default();
    judge.try_out(&mut candidate, rollouts, HORIZON).await;
    let Candidate { game, index, made, odds, slides, means, better, .. } = candidate;
    let (best, played) = (means[better as usize], means[made.played as usize]);
    let gain = best.value() - played.value();
    if gain <= (LEAST_SHARE * best.value()).max(LEAST_ERRORS * best.error_from(&played)) {
        return None;
    }
    let values = slides.map(|slid| Some(means[slid?.direction].value()));
    let lesson = lesson(index, made, odds, better, costs(values, better), habit);
    Some(Taught { game, lesson, share: gain / best.value() })
}

/// Adds each direction's chance of the `goal`, or of the tile below it, if the two moves clearly
/// differ there. If they do not, the lesson is left with its points alone.
pub(crate) async fn add_chances(
    judge: &Judge<'_>,
    lesson: &mut Lesson,
    goal: u8,
    effort: (u32, u32),
) {
    let Some(board) = Bits::of(&lesson.board) else { return };
    let mut games: [Games; 4] = Default::default();
    for first in Slid::all(board).into_iter().flatten() {
        games[first.direction] =
            Games::towards(judge.desk, judge.policy, first, goal, effort).await;
    }
    let (played, better) = (&games[lesson.played as usize], &games[lesson.better as usize]);
    let mut unmade = (board.top() + 1..=goal).rev().take(2);
    let Some(tile) = unmade.find(|&tile| better.chance_of(tile) >= played.chance_of(tile) + 20)
    else {
        return;
    };
    lesson.goal = tile;
    for (choice, games) in lesson.choices.0.iter_mut().zip(&games) {
        choice.iter_mut().for_each(|choice| choice.chance = games.chance_of(tile));
    }
}
