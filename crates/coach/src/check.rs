//! Coach mode: whether a move that was just made deserves a word.

use tilewise_engine::Limit;
use tilewise_jobs::coaching::glance::{displaced, is_cornered};
use tilewise_jobs::coaching::{Fact, Lesson, Pupil};
use tilewise_rules::{Direction, Odds, Size};

use crate::board::bits::modelled;
use crate::job_context::JobContext;
use crate::lessons::by_engine::{self, depths};
use crate::lessons::choices::Decision;
use crate::plan::Plan;
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::race::Race;
use crate::record::Move;

/// A costly move loses this share of the points to come, and this share of a whole game's.
const COSTLY: f32 = 0.15;
const COSTLY_IN_A_GAME: f32 = 0.08;
const RACE_MOVES: u32 = 300_000;
/// A smaller largest tile may wander.
const WORTH_A_CORNER: u8 = 5;
/// From this mean score on, a player makes 2048 in most games, and gives up a corner knowingly.
const SEASONED: f32 = 25_000.0;

pub(crate) async fn check(
    cx: &JobContext,
    made: Move,
    odds: Odds,
    pupil: &Pupil,
) -> Option<Lesson> {
    let (Move { board, played }, plan) = (made, Plan::of(pupil));
    board.slide(played)?;
    let (decision, model) =
        (Decision::new(0, made, odds, &plan), Model::unpack_or_typical(&pupil.model));
    decision.others().next()?;
    let is_beginner = model.as_ref().is_some_and(|model| model.mean_score < SEASONED);
    if let Some(lesson) = lost_corner(decision, &plan).filter(|_| is_beginner) {
        return Some(lesson);
    }
    let Some((bits, model)) = modelled(&board).zip(model) else {
        let rating = cx.rate(board, odds, Limit::depth(depths(&board)[1])).await;
        let taught = by_engine::teach(decision, &rating, &plan)?;
        return (taught.share >= COSTLY).then_some(taught.lesson);
    };
    // The better move, and how far the played one's loss is past the bar: surely, and at most.
    let excess = |race: &Race| {
        let (better, loss) = decision.best(race.values(), None)?;
        let bar = (COSTLY * race.value(better)).max(COSTLY_IN_A_GAME * model.mean_score);
        let error = race.error(better, played);
        Some((better, loss - bar.max(3.5 * error), loss - bar + 2.0 * error))
    };
    let policy = Policy::new(cx, &model, odds).await;
    let is_harmless = |race: &Race| excess(race).is_none_or(|(.., at_most)| at_most < 0.0);
    let race = Race::run(cx, &policy, bits, RACE_MOVES, is_harmless).await;
    let (better, surely, _) = excess(&race)?;
    (surely > 0.0).then(|| decision.lesson(better, race.values(), &plan))
}

/// The lesson of a move that took the largest tile out of its corner, where another as safe kept it.
///
/// It is not measured, and has no cost: a beginner's model loses little with a corner that it would
/// soon have lost anyway, but keeping it is what they have to learn.
fn lost_corner(decision: Decision, plan: &Plan) -> Option<Lesson> {
    let Move { board, played } = decision.made;
    let keeps = |direction| board.slide(direction).is_some_and(|it| is_cornered(&it.board));
    let is_lost = is_cornered(&board) && board.top_exponent() >= WORTH_A_CORNER && !keeps(played);
    let keepers = decision.only(keeps).others().filter(|&it| Some(it) != plan.avoided);
    let gain = |direction| board.slide(direction).map(|slide| slide.gained);
    let better = keepers.min_by_key(|&it| (displaced(&board, it), std::cmp::Reverse(gain(it))))?;
    let worths = Direction::ALL.map(|direction| gain(direction).map(|_| 0.0));
    let plan = Plan { harmful: vec![], ..plan.about(Fact::Corner) };
    (is_lost && board.size().cells() >= Size::STANDARD.cells())
        .then(|| decision.lesson(better, worths, &plan))
}
