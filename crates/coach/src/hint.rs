//! A hint: the move that is best for this player, explained against the one that they would make.

use tilewise_engine::{Limit, Rating};
use tilewise_jobs::coaching::glance::strays;
use tilewise_jobs::coaching::{Basis, Choice, Hint, Pupil};
use tilewise_rules::{Board, ByDirection, Direction, Odds};

use crate::board::bits::modelled;
use crate::job_context::JobContext;
use crate::lessons::by_engine;
use crate::lessons::choices::{choices, costs};
use crate::plan::{Fit, Plan};
use crate::player::dice::Dice;
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::race::Race;
use crate::reasons::explain;
use crate::record::Move;

/// Moves within this share of the engine's best are nearly equal to it, and it grades them good.
const NEARLY_EQUAL: f32 = 0.02;
/// Within this share, the engine's order is its own noise.
const TIED: f32 = 0.001;
/// The avoided direction is worth an exception if the engine loses this share without it.
const CLEAR_GAIN: f32 = 0.15;
/// A loss of this share of the player's points to come is not "about as good".
const NOTICEABLE: f32 = 0.06;
/// The player is waiting, and a hint is to show within a tenth of a second.
const RACE_MOVES: u32 = 150_000;
/// How often the model is asked what it would play.
const ASKED: u32 = 200;

type Advice = (Direction, ByDirection<Option<Choice>>);

struct Question {
    board: Board,
    odds: Odds,
    rating: Rating,
    plan: Plan,
    /// The engine's best inside the plan, unless there is cause for an exception.
    best: Direction,
}

pub(crate) async fn hint(
    cx: &JobContext,
    board: Board,
    odds: Odds,
    previous: Option<Direction>,
    millis: u32,
    pupil: &Pupil,
) -> Hint {
    let player = modelled(&board).zip(Model::unpack_or_typical(&pupil.model));
    // The model's rollouts take about the other half of the time.
    let ms = f64::from(millis) / if player.is_some() { 2.0 } else { 1.0 };
    let rating = cx.rate(board, odds, Limit::ms(ms)).await;
    let values = ByDirection(rating.values.map(|value| Some(value?.round() as u64)));
    let basis = if player.is_some() { Basis::Player } else { by_engine::basis(&rating) };
    let (advised, choices, rival, reason) = Default::default();
    let stuck = Hint { board, values, advised, basis, choices, is_exception: false, rival, reason };
    let Some(best) = rating.best else { return stuck };
    // Where the answer is exact, it is given as it is.
    let plan = Plan { avoided: pupil.avoided.filter(|_| basis != Basis::Exact), ..Plan::of(pupil) };
    let question = Question { board, odds, rating, plan, best }.inside_the_plan();
    let mut picks = [0; 4];
    let (advised, choices) = match player {
        Some((bits, model)) => {
            let policy = Policy::new(cx, &model, odds).await;
            let previous = previous.map(|direction| direction as usize);
            let ask = |serial| policy.answer(bits, previous, &mut Dice::new(0, serial));
            (0..ASKED).filter_map(ask).for_each(|pick| picks[pick.direction] += 1);
            question.for_player(&Race::run(cx, &policy, bits, RACE_MOVES, |_| false).await)
        }
        None => question.for_engine(),
    };
    let others = question.usual().filter(|&other| other != advised);
    let rival = others.max_by_key(|&other| (picks[other as usize], values[other]));
    let is_exception = Some(advised) == question.plan.avoided && rival.is_some();
    let worse = rival.filter(|&rival| is_exception || choices[rival].is_some_and(|it| !it.fine));
    let reason = worse.and_then(|worse| explain(&board, odds, [worse, advised], &question.plan));
    Hint { advised: Some(advised), choices, is_exception, rival, reason, ..stuck }
}

impl Question {
    fn value(&self, direction: Direction) -> f32 {
        self.rating.values[direction as usize].unwrap_or(0.0)
    }

    /// The legal moves, but for the avoided direction.
    fn usual(&self) -> impl Iterator<Item = Direction> {
        let legal = Direction::ALL.into_iter().filter(|&it| self.board.slide(it).is_some());
        legal.filter(|&it| Some(it) != self.plan.avoided)
    }

    fn inside_the_plan(self) -> Self {
        let usual = self.usual().max_by(|&a, &b| self.value(a).total_cmp(&self.value(b)));
        let has_no_cause = |&played: &Direction| {
            let fits = self.plan.fits(Move { board: self.board, played }, self.odds);
            fits[self.best as usize] != Fit::Rescue && self.loss(played) < CLEAR_GAIN
        };
        Self { best: usual.filter(has_no_cause).unwrap_or(self.best), ..self }
    }

    /// The share of the engine's points to come that a direction loses.
    fn loss(&self, direction: Direction) -> f32 {
        (self.value(self.best) - self.value(direction)) / self.value(self.best).max(1.0)
    }

    /// Whether a move may be advised, if it loses less than this `share`. An exception has no equal.
    fn is_within(&self, share: f32, direction: Direction) -> bool {
        let is_usual = |direction| Some(direction) != self.plan.avoided;
        direction == self.best
            || is_usual(direction) && is_usual(self.best) && self.loss(direction) < share
    }

    fn is_as_good(&self, direction: Direction, advised: Direction) -> bool {
        self.loss(direction) < NEARLY_EQUAL && !strays(&self.board, direction, advised)
    }

    /// The `leader`, unless it strays and a move that is tied with it does not.
    fn tidiest(
        &self,
        leader: Direction,
        values: [Option<f32>; 4],
        is_tied: impl Fn(Direction) -> bool,
    ) -> Direction {
        let value = |direction: Direction| values[direction as usize].unwrap_or(0.0);
        let rivals = self.usual().filter(|&it| strays(&self.board, leader, it) && is_tied(it));
        rivals.max_by(|&a, &b| value(a).total_cmp(&value(b))).unwrap_or(leader)
    }

    fn for_engine(&self) -> Advice {
        let Self { board, odds, rating, plan, best } = self;
        let advised = self.tidiest(*best, rating.values, |other| self.is_within(TIED, other));
        let is_fine = |direction, _| self.is_as_good(direction, advised);
        let choices = choices(board, *odds, advised, costs(rating.values, advised), plan, is_fine);
        (advised, by_engine::trusted(choices, rating))
    }

    fn for_player(&self, race: &Race) -> Advice {
        let leader = race.leader(|direction| self.is_within(NEARLY_EQUAL, direction));
        let advised = self.tidiest(leader, race.values(), |other| {
            self.is_within(NEARLY_EQUAL, other)
                && race.value(leader) - race.value(other) <= 3.0 * race.error(leader, other)
        });
        let is_fine = |direction, cost: f32| {
            let bar = (NOTICEABLE * race.value(advised)).max(2.0 * race.error(advised, direction));
            cost <= bar && self.is_as_good(direction, advised)
        };
        let costs = costs(race.values(), advised);
        // A cost that the race cannot tell from its own noise is given no figure.
        let costs = Direction::ALL.map(|direction| {
            costs[direction as usize]
                .map(|cost| if cost > race.error(advised, direction) { cost } else { 0.0 })
        });
        (advised, choices(&self.board, self.odds, advised, costs, &self.plan, is_fine))
    }
}
