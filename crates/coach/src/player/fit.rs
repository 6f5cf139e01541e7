//! Finding the model that best explains a player's moves.

use tilewise_course::Habit;
use tilewise_rules::{Bitboard, Direction, Odds};

use super::line_features::{self, is_locked, locked_feature, of_tile, shapes};
use super::model::{BREAK, BREAKS, FEATURES, Model};
use super::move_features::{self, FORESIGHT, Situation};
use super::newton::{Decision, Features, most_likely};
use crate::board::bits::{Lookups, modelled};
use crate::job_context::JobContext;
use crate::record::Record;

/// More take longer and add little.
const MOST_DECISIONS: usize = 6000;

/// A weaker dislike of a risk is more likely chance than foresight.
const HEEDED: f32 = -0.4;

/// How large a weight is expected to be. Features that come in large sets get less room.
fn spread(feature: usize) -> f32 {
    match feature {
        line_features::CELL..line_features::COUNT => 0.1,
        move_features::SEQUENCE..BREAKS => 0.15,
        _ => 0.25,
    }
}

pub(super) async fn fit(cx: &JobContext, games: &[&Record], sees_habits: bool) -> Model {
    let total: usize = games.iter().map(|game| game.moves.len()).sum();
    let (mut decisions, mut credit) = (Vec::new(), 0);
    for game in games {
        let mut previous = None;
        for made in &game.moves {
            let played = made.played as usize;
            credit += MOST_DECISIONS;
            if let Some(board) = modelled(&made.board).filter(|_| credit >= total) {
                decisions.extend(decision(board, previous, played, game.odds, sees_habits));
                cx.spend(50).await;
            }
            credit %= total;
            previous = Some(played);
        }
    }
    let (mut weights, lapse) = most_likely(cx, &decisions, &std::array::from_fn(spread)).await;
    for feature in FORESIGHT {
        if weights[feature] > HEEDED {
            weights[feature] = 0.0;
        }
    }
    Model { weights: weights.to_vec(), lapse, mean_score: 0.0 }
}

/// `None` if there was no choice.
fn decision(
    board: Bitboard,
    previous: Option<usize>,
    played: usize,
    odds: Odds,
    sees_habits: bool,
) -> Option<Decision> {
    let (situation, slid) = (Situation::new(board, previous, odds, [true; 2]), board.slid());
    let outlook = sees_habits.then(|| board.outlook());
    let features = |direction: usize| {
        let mut features = features(&situation, direction, slid[direction]);
        for (feature, habit) in features[BREAKS..].iter_mut().zip(Habit::ALL) {
            let breaks = outlook.is_some_and(|it| it.breaks(habit, Direction::ALL[direction]));
            *feature = BREAK * f32::from(breaks);
        }
        features
    };
    let chosen = features(played);
    let others = (0..4).filter(|&other| other != played && slid[other] != board);
    let rejected: Vec<Features> = others
        .map(|other| {
            let features = features(other);
            std::array::from_fn(|feature| features[feature] - chosen[feature])
        })
        .collect();
    (!rejected.is_empty()).then_some(Decision { rejected })
}

fn features(situation: &Situation, direction: usize, after: Bitboard) -> Features {
    let mut features = [0.0; FEATURES];
    let mut add = |feature: usize, amount: f32| features[feature] += amount;
    for (place, line) in after.rows().into_iter().chain(after.transposed().rows()).enumerate() {
        shapes(line).into_iter().enumerate().for_each(|(feature, amount)| add(feature, amount));
        if let Some(feature) = locked_feature(place) {
            add(feature, f32::from(is_locked(line)));
        }
    }
    (0..16).for_each(|cell| of_tile(cell, after.tile(cell), &mut add));
    situation.of_move(direction, after, add);
    features
}
