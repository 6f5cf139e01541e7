//! A hint, which among nearly equal moves prefers the one that is best for this player.

use tilewise_engine::{Limit, Rating};
use tilewise_jobs::coaching::{Basis, Choice, Fact, Hint, Reason};
use tilewise_rules::{Board, ByDirection, Direction, Odds, Size};

use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::lessons::by_engine;
use crate::lessons::choices::{choices, costs};
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::race::Race;
use crate::reasons::explain;
use crate::record::Move;

/// Moves within this share of the engine's best are nearly equal to it, and it grades them good.
const NEARLY_EQUAL: f32 = 0.02;
/// Within this share, the engine's order is its own noise.
const TIED: f32 = 0.001;
/// A loss of this share of the player's points to come is not "about as good".
const NOTICEABLE: f32 = 0.06;
/// From this tile on, one that strays is hard to bring home.
const HEAVY: u8 = 6;
/// The player is waiting, and a hint is to show within a tenth of a second.
const RACE_MOVES: u32 = 150_000;

type Advice = (Direction, ByDirection<Option<Choice>>);

struct Question {
    board: Board,
    odds: Odds,
    rating: Rating,
}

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
    let question = Question { board, odds, rating };
    let (advised, choices) = match player {
        Some((bits, model)) => {
            let policy = Policy::new(desk, &model, odds).await;
            question.for_player(&Race::run(desk, &policy, bits, RACE_MOVES, |_| false).await)
        }
        None => question.for_engine(best),
    };
    let merit = merit(&board, odds, advised, &choices);
    Hint { values, advised: Some(advised), basis, choices, merit }
}

impl Question {
    /// The share of the engine's points to come that a direction loses.
    fn loss(&self, played: Direction) -> f32 {
        by_engine::loss(Move { board: self.board, played }, &self.rating).1
    }

    fn is_sound(&self, direction: Direction) -> bool {
        self.loss(direction) < NEARLY_EQUAL
    }

    /// Whether a move takes a heavy tile from its place, where the other does not. That harms
    /// people in ways too slow for a search or a brief race to show, so it needs no proof.
    fn strays(&self, direction: Direction, other: Direction) -> bool {
        let reason = explain(&self.board, self.odds, [direction, other], None);
        self.board.size() == Size::STANDARD
            && reason
                .is_some_and(|it| matches!(it.fact, Fact::Corner | Fact::Lift) && it.tile >= HEAVY)
    }

    /// The `leader`, unless it strays and a move that is tied with it does not.
    fn tidiest(
        &self,
        leader: Direction,
        values: [Option<f32>; 4],
        is_tied: impl Fn(Direction) -> bool,
    ) -> Direction {
        let value = |direction: Direction| values[direction as usize].unwrap_or(0.0);
        let rivals =
            Direction::ALL.into_iter().filter(|&it| self.strays(leader, it) && is_tied(it));
        rivals.max_by(|&a, &b| value(a).total_cmp(&value(b))).unwrap_or(leader)
    }

    fn for_engine(&self, best: Direction) -> Advice {
        let Self { board, odds, rating } = self;
        let advised = self.tidiest(best, rating.values, |other| self.loss(other) < TIED);
        let is_fine = |direction, _| self.is_sound(direction) && !self.strays(direction, advised);
        let choices = choices(board, *odds, advised, costs(rating.values, advised), None, is_fine);
        (advised, by_engine::trusted(choices, rating))
    }

    fn for_player(&self, race: &Race) -> Advice {
        let leader = race.leader(|direction| self.is_sound(direction));
        let advised = self.tidiest(leader, race.values(), |other| {
            self.is_sound(other)
                && race.value(leader) - race.value(other) <= 3.0 * race.error(leader, other)
        });
        let is_fine = |direction, cost: f32| {
            let bar = (NOTICEABLE * race.value(advised)).max(2.0 * race.error(advised, direction));
            self.is_sound(direction) && cost <= bar && !self.strays(direction, advised)
        };
        let costs = costs(race.values(), advised);
        // A cost that the race cannot tell from its own noise is given no figure.
        let costs = Direction::ALL.map(|direction| {
            costs[direction as usize]
                .map(|cost| if cost > race.error(advised, direction) { cost } else { 0.0 })
        });
        (advised, choices(&self.board, self.odds, advised, costs, None, is_fine))
    }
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
