//! Coach mode: whether a move that was just made was costly.

use tilewise_engine::Limit;
use tilewise_jobs::coaching::Lesson;
use tilewise_rules::{Board, Direction, Odds};

use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::lessons::by_engine::{self, depths};
use crate::lessons::choices::{costs, lesson};
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::race::Race;
use crate::record::Move;

/// A costly move loses this share of the points to come, and this share of a whole game's.
const COSTLY: f32 = 0.15;
const COSTLY_IN_A_GAME: f32 = 0.08;
const RACE_MOVES: u32 = 300_000;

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
    let race = Race::run(desk, &policy, bits, RACE_MOVES, |race| excess(race).1 < 0.0).await;
    let better = race.leader(|_| true);
    (excess(&race).0 > 0.0)
        .then(|| lesson(0, made, odds, better, costs(race.values(), better), None))
}
