//! Advice on one position: a hint before a move, or a check after it.

use tilewise_engine::{Limit, Rating};
use tilewise_jobs::coaching::{Basis, Choice, Fact, Hint, Lesson, Reason};
use tilewise_rules::{Board, ByDirection, Direction, Odds};

use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::lessons::by_engine::{self, depths};
use crate::lessons::choices::{choices, costs, lesson};
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::race::Race;
use crate::reasons::explain;
use crate::record::Move;

/// Moves within this share of the engine's best are nearly equal to it, and it grades them good.
const NEARLY_EQUAL: f32 = 0.02;
/// A loss of this share of the player's points to come is not "about as good".
const NOTICEABLE: f32 = 0.06;
/// Coach mode speaks of a move that loses this share of the points to come, and this share of a
/// whole game's.
const COSTLY: f32 = 0.15;
const COSTLY_IN_A_GAME: f32 = 0.08;

pub(crate) async fn hint(desk: &Desk, board: Board, odds: Odds, millis: u32, model: &[u8]) -> Hint {
    let player = Bits::of(&board).zip(Model::unpack_or_typical(model));
    // The model's rollouts take about the other half of the time.
    let ms = f64::from(millis) / if player.is_some() { 2.0 } else { 1.0 };
    let rating = desk.rate(board, odds, Limit::ms(ms)).await;
    let values = ByDirection(rating.values.map(|value| Some(value?.round() as u64)));
    let basis = if player.is_some() { Basis::Player } else { by_engine::basis(&rating) };
    let Some(best) = rating.best else {
        return Hint { values, advised: None, basis, choices: ByDirection::default(), merit: None };
    };
    let (advised, choices) = match player {
        Some((bits, model)) => {
            let policy = Policy::new(desk, &model, odds).await;
            advise(&board, odds, &rating, &Race::run(desk, &policy, bits, |_| false).await)
        }
        None => {
            let is_fine = |direction, _| is_nearly_best(&board, &rating, direction);
            let choices = choices(&board, odds, best, costs(rating.values, best), None, is_fine);
            (best, by_engine::trusted(choices, &rating))
        }
    };
    let merit = merit(&board, odds, advised, &choices);
    Hint { values, advised: Some(advised), basis, choices, merit }
}

fn is_nearly_best(board: &Board, rating: &Rating, played: Direction) -> bool {
    by_engine::loss(Move { board: *board, played }, rating).1 < NEARLY_EQUAL
}

fn advise(
    board: &Board,
    odds: Odds,
    rating: &Rating,
    race: &Race,
) -> (Direction, ByDirection<Option<Choice>>) {
    let is_sound = |direction| is_nearly_best(board, rating, direction);
    let advised = race.leader(is_sound);
    let is_fine = |direction, cost: f32| {
        let fact = explain(board, odds, [direction, advised], None).map(|reason| reason.fact);
        // These harm nearly every player, so they need less proof than a brief race can give.
        let is_plain = matches!(fact, Some(Fact::Corner | Fact::Lift));
        let bar = (NOTICEABLE * race.value(advised)).max(2.0 * race.error(advised, direction));
        is_sound(direction) && cost <= if is_plain { bar / 4.0 } else { bar }
    };
    let mut costs = costs(race.values(), advised);
    for played in Direction::ALL.into_iter().filter(|&direction| !is_sound(direction)) {
        // Where the race cannot see what the engine does, the player loses the engine's share.
        let least = by_engine::loss(Move { board: *board, played }, rating).1 * race.value(advised);
        costs[played as usize] =
            costs[played as usize].map(|cost| if cost > 0.0 { cost } else { least });
    }
    (advised, choices(board, odds, advised, costs, None, is_fine))
}

/// Against the nearest of the worse moves, or failing that, against one that is about as good.
fn merit(
    board: &Board,
    odds: Odds,
    advised: Direction,
    choices: &ByDirection<Option<Choice>>,
) -> Option<(Direction, Reason)> {
    let others = choices.iter().filter(|&(other, _)| other != advised);
    let mut others: Vec<_> =
        others.filter_map(|(other, choice)| Some((other, (*choice)?))).collect();
    others.sort_by_key(|(_, choice)| (choice.fine, choice.cost));
    others
        .into_iter()
        .find_map(|(other, _)| Some((other, explain(board, odds, [other, advised], None)?)))
}

pub(crate) async fn check(
    desk: &Desk,
    board: Board,
    odds: Odds,
    played: Direction,
    model: &[u8],
) -> Option<Lesson> {
    board.slide(played)?;
    let made = Move { board, played };
    let Some((bits, model)) = Bits::of(&board).zip(Model::unpack_or_typical(model)) else {
        let rating = desk.rate(board, odds, Limit::depth(depths(&board)[1])).await;
        let is_costly = by_engine::loss(made, &rating).1 >= COSTLY;
        return by_engine::teach(0, made, odds, &rating).filter(|_| is_costly);
    };
    // How far the played move's loss is past the bar: surely, and at most.
    let excess = |race: &Race| {
        let better = race.leader(|_| true);
        let bar = (COSTLY * race.value(better)).max(COSTLY_IN_A_GAME * model.mean_score);
        let (loss, error) = (race.value(better) - race.value(played), race.error(better, played));
        (loss - bar.max(3.5 * error), loss - bar + 2.0 * error)
    };
    let policy = Policy::new(desk, &model, odds).await;
    let race = Race::run(desk, &policy, bits, |race| excess(race).1 < 0.0).await;
    let better = race.leader(|_| true);
    (excess(&race).0 > 0.0)
        .then(|| lesson(0, made, odds, better, costs(race.values(), better), None))
}
