//! The moves of a player's own games in which breaking a habit cost most.

use tilewise_course::{Habit, Home, Outlook};
use tilewise_jobs::coaching::{Fact, HabitAdvice};

use tilewise_rules::Bitboard;

use crate::board::bits::modelled;
use crate::job_context::JobContext;
use crate::lessons::by_player::teach;
use crate::lessons::choices::Decision;
use crate::lessons::shortlist::{Candidate, Judge, Round};
use crate::plan::Plan;
use crate::player::policy::Policy;
use crate::player::values::Values;
use crate::record::Record;

const LEARNING_MOVES: u32 = 800_000;
const MOST_OFFENCES: usize = 300;
const MOST_EXAMPLES: usize = 3;
const ROUNDS: [Round; 3] = [
    Round { rollouts: 10, horizon: 8, keep: 60 },
    Round { rollouts: 40, horizon: 20, keep: 16 },
    Round { rollouts: 100, horizon: 40, keep: 8 },
];

/// To each habit that would help. `indices` are the games' places among those that were sent.
pub(super) async fn add(
    cx: &JobContext,
    policy: &Policy,
    (games, indices): (&[&Record], &[u32]),
    home: Home,
    habits: &mut [HabitAdvice],
) {
    let moves = games.iter().flat_map(|game| &game.moves);
    let boards: Vec<Bitboard> = moves.filter_map(|made| modelled(&made.board)).collect();
    let values = Values::learn(cx, policy, &boards, LEARNING_MOVES).await;
    let judge = Judge { cx, policy, values };
    for advice in habits.iter_mut().filter(|advice| advice.worth > 1000) {
        let plan = Plan { topic: nearest_fact(advice.habit), ..Plan::default() };
        let mut list = offences(games, advice.habit, home, &plan);
        for round in &ROUNDS {
            judge.narrow(&mut list, round, &plan).await;
        }
        let mut shown: Vec<&Candidate> = Vec::new();
        for next in &list {
            if shown.len() == MOST_EXAMPLES || shown.iter().any(|other| other.is_near(next)) {
                continue;
            }
            let taught = teach(&judge, next.decision, 300, &plan).await;
            // A habit that pays only in small change still gets its best example.
            if let Some(taught) =
                taught.filter(|it| it.is_sure || shown.is_empty() && it.share > 0.0)
            {
                advice.examples.push((indices[next.game], taught.lesson));
                shown.push(next);
            }
        }
    }
}

/// The latest moves against the habit, each with only those that keep it as its alternatives.
fn offences(games: &[&Record], habit: Habit, home: Home, plan: &Plan) -> Vec<Candidate> {
    let moves = games.iter().enumerate().flat_map(|(game, &record)| {
        record.moves.iter().enumerate().rev().map(move |(index, &made)| (game, record, index, made))
    });
    let offences = moves.filter_map(|(game, record, index, made)| {
        let outlook = Outlook::of(&made.board, home).filter(|it| it.breaks(habit, made.played))?;
        let keeping = outlook.keeping(habit, made.played, habit.above());
        let decision = Decision::new(index, made, record.odds, plan);
        Candidate::new(game, record, decision.only(|other| keeping[other as usize]))
    });
    offences.take(MOST_OFFENCES).collect()
}

fn nearest_fact(habit: Habit) -> Option<Fact> {
    match habit {
        Habit::Corner | Habit::Recover => Some(Fact::Corner),
        Habit::Directions => Some(Fact::Lift),
        Habit::Pairs => Some(Fact::Pairs),
        Habit::Trap => Some(Fact::Stuck),
        Habit::Danger => Some(Fact::Danger),
        Habit::Chain | Habit::Fold => None,
    }
}
