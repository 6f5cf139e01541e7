//! A player's level, and the habits that would help them most.

use tilewise_jobs::coaching::{Habit, HabitAdvice, Lesson, Level, Played, Profile, Rate};

use crate::board::bits::Bits;
use crate::board::habits::keeping;
use crate::desk::Desk;
use crate::lessons::by_player::teach;
use crate::lessons::shortlist::{Candidate, Judge, Round};
use crate::player::calibrate::{is_too_strong, learn};
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::rollout::Games;
use crate::player::values::Values;
use crate::reasons::{explain, fact_of};
use crate::record::Record;

const FEWEST_MOVES: usize = 30;
const MOVES_PER_HABIT: u32 = 900_000;
const LEARNING_MOVES: u32 = 800_000;
const TILE_2048: u8 = 11;
const MOST_OFFENCES: usize = 400;
const ROUNDS: [Round; 3] = [
    Round { rollouts: 10, horizon: 8, keep: 60 },
    Round { rollouts: 40, horizon: 20, keep: 16 },
    Round { rollouts: 100, horizon: 40, keep: 8 },
];

pub(crate) async fn profile(desk: &Desk, recent: &[Played]) -> Option<Profile> {
    let (indices, records) = Record::standard(desk, recent).await;
    let games: Vec<&Record> = records.iter().collect();
    if games.iter().map(|game| game.moves.len()).sum::<usize>() < FEWEST_MOVES {
        return None;
    }
    let avoided = crate::record::avoided(desk, &games).await;
    if is_too_strong(&games) {
        return Some(Profile { avoided, ..observed(&games) });
    }
    let odds = games.iter().find(|game| !game.moves.is_empty())?.odds;
    let model = learn(desk, &games, odds).await;
    let mut policy = Policy::new(desk, &model, odds).await;
    let usual = Games::from_the_opening(desk, &policy, MOVES_PER_HABIT).await;
    let mut rates = Default::default();
    for game in &games {
        game.count_habits(desk, &mut rates).await;
    }

    let mut habits = Vec::new();
    for habit in Habit::ALL {
        desk.progress(20 + 10 * habit as usize).await;
        policy.habit = Some(habit);
        let with = Games::from_the_opening(desk, &policy, MOVES_PER_HABIT).await;
        let worth = (1e3 * with.score.value() / usual.score.value().max(1.0)).round() as u32;
        let (chance_of_2048, rate) = (with.chance_of(TILE_2048), rates[habit as usize]);
        habits.push(HabitAdvice { habit, worth, chance_of_2048, rate, examples: Vec::new() });
    }
    policy.habit = None;
    habits.sort_by_key(|advice| std::cmp::Reverse(advice.worth));

    let moves = games.iter().flat_map(|game| &game.moves);
    let boards: Vec<Bits> = moves.filter_map(|made| Bits::of(&made.board)).collect();
    let values = Values::learn(desk, &policy, &boards, LEARNING_MOVES).await;
    let judge = Judge { desk, policy: &policy, values };
    for (done, advice) in habits.iter_mut().enumerate() {
        desk.progress(75 + 5 * done).await;
        let examples = examples(&judge, &games, advice.habit, avoided).await;
        advice.examples = examples.map(|(game, lesson)| (indices[game], lesson)).collect();
    }
    let (level, reached) = standing(|tile| usual.chance_of(tile));
    let (mean_score, model) = (model.mean_score.round() as u32, Model::pack(Some(&model)));
    Some(Profile { level, mean_score, reached, habits, avoided, model })
}

pub(crate) async fn rates(desk: &Desk, games: &[Played]) -> Vec<[Rate; 5]> {
    let mut all = vec![Default::default(); games.len()];
    for (game, rates) in games.iter().zip(&mut all) {
        Record::of(desk, game).await.count_habits(desk, rates).await;
    }
    all
}

/// Of a player whom no model can imitate, there is only what their games show.
fn observed(games: &[&Record]) -> Profile {
    let any_finished = games.iter().any(|game| game.is_finished());
    let games: Vec<_> = games.iter().filter(|game| game.is_finished() || !any_finished).collect();
    let total: u64 = games.iter().map(|game| game.end.score).sum();
    let mean_score = u32::try_from(total / games.len() as u64).unwrap_or(u32::MAX);
    let (level, reached) = standing(|tile| {
        (1000 * games.iter().filter(|game| game.top() >= tile).count() / games.len()) as u16
    });
    Profile {
        level,
        mean_score,
        reached,
        habits: Vec::new(),
        avoided: None,
        model: Model::pack(None),
    }
}

fn standing(chance_of: impl Fn(u8) -> u16) -> (Level, Vec<(u8, u16)>) {
    let reached: Vec<(u8, u16)> = (7..=17)
        .map(|tile| (tile, chance_of(tile)))
        .take_while(|&(tile, chance)| tile <= TILE_2048 || chance > 0)
        .collect();
    let level = match reached.iter().rfind(|(_, chance)| *chance >= 500).map_or(0, |half| half.0) {
        ..=7 => Level::Beginner,
        8 => Level::Learner,
        9 => Level::Regular,
        10 => Level::Skilled,
        11 | 12 => Level::Expert,
        _ => Level::Master,
    };
    (level, reached)
}

/// The costliest of the latest moves that went against the habit, each with the index of its game.
async fn examples(
    judge: &Judge<'_>,
    games: &[&Record],
    habit: Habit,
    avoided: Option<tilewise_rules::Direction>,
) -> impl Iterator<Item = (usize, Lesson)> + use<> {
    let plan = crate::plan::Plan { avoided, harmful: vec![], topic: Some(fact_of(habit)) };
    let mut list = Vec::new();
    for (game, record) in games.iter().enumerate().filter(|(_, it)| it.odds == judge.policy.odds) {
        for (index, &made) in record.moves.iter().enumerate().rev() {
            let keeping =
                Bits::of(&made.board).map_or([true; 4], |it| keeping(habit, &it, record.odds));
            if list.len() < MOST_OFFENCES && !keeping[made.played as usize] {
                let decision =
                    crate::lessons::choices::Decision::new(index, made, record.odds, &plan).only(
                        |other| {
                            keeping[other as usize]
                                && explain(&made.board, record.odds, [made.played, other], &plan)
                                    .map(|it| it.fact)
                                    == plan.topic
                        },
                    );
                list.extend(Candidate::new(game, record, decision));
                judge.desk.spend(100).await;
            }
        }
    }
    for round in &ROUNDS {
        judge.narrow(&mut list, round, &plan).await;
    }
    let mut examples = Vec::new();
    for it in list.iter().take(3) {
        let taught = teach(judge, it.decision, 300, &plan).await.filter(|it| it.is_sure);
        examples.extend(taught.map(|taught| (it.game, taught.lesson)));
    }
    examples.into_iter()
}
