//! A player's level, what each habit would be worth to them, and the one to work on.

mod examples;
mod standing;

use tilewise_course::{Grid, Habit, Home, Leanings, Rates};
use tilewise_jobs::coaching::{FEWEST_MOVES, HabitAdvice, Played, Profile};
use tilewise_rules::Odds;

use crate::job_context::JobContext;
use crate::player::calibrate::{is_too_strong, learn, learn_with_habits};
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::rollout::Games;
use crate::record::{Move, Record};
use standing::{Standing, TILE_2048};

/// Every worth is measured against the usual games, so they get more.
const USUAL_MOVES: u32 = 1_000_000;
const MOVES_PER_HABIT: u32 = 450_000;
/// In permille. A habit that the model values at less may in truth do harm.
const LEAST_WORTH: u32 = 1080;
/// A habit that is missed less than once in this many opportunities is never advised.
const NEARLY_ALWAYS: u32 = 300;
/// The model leaves its corner by chance where a player does so for a reason, and so overrates
/// keeping it by about this share of the mean score.
const CORNER_BIAS: f32 = 0.08;
const FEW_MISSING: usize = 3;

pub(crate) async fn profile(
    cx: &JobContext,
    recent: &[Played],
    has_examples: bool,
) -> Option<Profile> {
    let (indices, records) = Record::standard(cx, recent).await;
    let games: Vec<&Record> = records.iter().collect();
    if games.iter().map(|game| game.moves.len()).sum::<usize>() < FEWEST_MOVES {
        return None;
    }
    let mut leanings = Leanings::default();
    for made in games.iter().flat_map(|game| &game.moves) {
        leanings.add(&made.board, made.played);
        cx.spend(2).await;
    }
    let (home, avoided) = (leanings.home(), leanings.avoided());
    if is_too_strong(&games) {
        let (Standing { level, reached }, habits) = (Standing::of(&games, None), Vec::new());
        let (mean_score, model) = (mean_score(&games), Model::pack(None));
        return Some(Profile {
            level,
            mean_score,
            reached,
            step: None,
            home,
            habits,
            avoided,
            model,
        });
    }
    let odds = games.iter().find(|game| !game.moves.is_empty())?.odds;
    let model = learn(cx, &games, odds).await;
    let (standing, mut habits) = value_habits(cx, &games, home, odds).await;
    let step = step(&habits);
    habits.sort_by_key(|advice| std::cmp::Reverse(advice.worth));
    if has_examples {
        let policy = Policy::new(cx, &model, odds).await;
        examples::add(cx, &policy, (&games, &indices), home, &mut habits).await;
    }
    let Standing { level, reached } = standing;
    let (mean_score, model) = (model.mean_score.round() as u32, Model::pack(Some(&model)));
    Some(Profile { level, mean_score, reached, step, home, habits, avoided, model })
}

/// The advice is in the order of the course.
async fn value_habits(
    cx: &JobContext,
    games: &[&Record],
    home: Home,
    odds: Odds,
) -> (Standing, Vec<HabitAdvice>) {
    let (mut rates, mut turned) = (Rates::default(), Vec::new());
    for game in games {
        turned.push(in_the_default_home(game, home));
        for made in &game.moves {
            rates.add(&made.board, made.played, home);
            cx.spend(30).await;
        }
    }
    cx.progress(20).await;
    let model = learn_with_habits(cx, &Vec::from_iter(&turned), odds).await;
    cx.progress(35).await;
    let mut policy = Policy::new(cx, &model, odds).await;
    let usual = Games::from_the_opening(cx, &policy, USUAL_MOVES).await;
    let standing = Standing::of(games, Some(&usual));

    let mut habits = Vec::new();
    for habit in Habit::ALL {
        cx.progress(50 + 6 * habit as usize).await;
        let (rate, chance_of_2048) = (rates[habit], standing.chance_of(TILE_2048));
        let mut advice = HabitAdvice { habit, worth: 1000, chance_of_2048, rate, examples: vec![] };
        if rate.offences > 0 {
            let kept = habit.above().filter(|&other| !rates[other].falls_short(other));
            policy.takes_up = Some((habit, kept.collect()));
            let with = Games::from_the_opening(cx, &policy, MOVES_PER_HABIT).await;
            let mut gain = with.score.value() - usual.score.value();
            if habit == Habit::Corner && gain > 0.0 {
                gain = (gain - CORNER_BIAS * usual.score.value()).max(0.0);
            }
            if gain.abs() > 2.0 * with.score.error_from(&usual.score) {
                advice.worth = (1e3 * (1.0 + gain / usual.score.value().max(1.0))).round() as u32;
                advice.chance_of_2048 = standing.chance_with(&usual, &with);
            }
        }
        habits.push(advice);
    }
    (standing, habits)
}

/// `habits` are in the order of the course.
fn step(habits: &[HabitAdvice]) -> Option<Habit> {
    // A habit that passes may still be a strong player's weakest, but not one that is all but perfect.
    let is_missed = |it: &&HabitAdvice| NEARLY_ALWAYS * it.rate.offences >= it.rate.opportunities;
    let helpful = habits.iter().filter(|it| it.worth >= LEAST_WORTH).filter(is_missed);
    // A gain counts in full for a habit that fails its test, and else by how near it comes to that.
    let weakest = helpful.max_by_key(|it| {
        let (test, is_short) = (it.habit.test(), it.rate.falls_short(it.habit));
        let allowed = u64::from(test.offences) * u64::from(it.rate.opportunities);
        let missed = allowed.min(u64::from(test.opportunities) * u64::from(it.rate.offences));
        (is_short, u64::from(it.worth - 1000) * missed / allowed.max(1))
    });
    // With few habits missing there is no road to follow, and one fault may be causing the others.
    let is_beginning =
        habits.iter().filter(|it| it.rate.falls_short(it.habit)).count() > FEW_MISSING;
    Some(habits.iter().find(|it| is_beginning && it.is_promising()).or(weakest)?.habit)
}

fn in_the_default_home(game: &Record, home: Home) -> Record {
    let turn = |made: &Move| {
        let board = Grid::of(&made.board, home)?.board(Home::default());
        Some(Move { board, played: home.usual(made.played) })
    };
    Record { odds: game.odds, moves: game.moves.iter().map_while(turn).collect(), end: game.end }
}

/// Of the finished games, if there are any.
fn mean_score(games: &[&Record]) -> u32 {
    let any_finished = games.iter().any(|game| game.is_finished());
    let games: Vec<_> = games.iter().filter(|game| game.is_finished() || !any_finished).collect();
    let total: u64 = games.iter().map(|game| game.end.score).sum();
    u32::try_from(total / games.len() as u64).unwrap_or(u32::MAX)
}
