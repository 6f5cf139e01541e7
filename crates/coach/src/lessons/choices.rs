//! From the worth of each direction to what the player is told about it.

use tilewise_jobs::coaching::glance::ways_out;
use tilewise_jobs::coaching::{Choice, Fact, Lesson, Reason};
use tilewise_rules::{Board, ByDirection, Direction, Odds};

use crate::plan::{Fit, Plan};
use crate::reasons::explain;
use crate::record::Move;

/// Lessons fewer moves apart than this would be about one incident.
pub(crate) const APART: usize = 12;
/// A lesson without a reason teaches less, and counts for this much when lessons are chosen.
const UNEXPLAINED: f32 = 0.4;
/// To be advised for its gain, the avoided direction must beat every usual move by this share.
const CLEAR_GAIN: f32 = 1.0 / 3.0;

/// The points to come after each direction; `None` where nothing moves.
pub(crate) type Worths = [Option<f32>; 4];
/// What each direction costs against the better one, in points; `None` where nothing moves.
pub(crate) type Costs = [Option<f32>; 4];

/// A move of a game, and the others that may be advised in its place.
#[derive(Clone, Copy)]
pub(crate) struct Decision {
    pub(crate) index: usize,
    pub(crate) made: Move,
    pub(crate) odds: Odds,
    fits: [Fit; 4],
}

impl Decision {
    pub(crate) fn new(index: usize, made: Move, odds: Odds, plan: &Plan) -> Self {
        Self { index, made, odds, fits: plan.fits(made, odds) }
    }

    /// Bars the moves that fail the test.
    pub(crate) fn only(mut self, test: impl Fn(Direction) -> bool) -> Self {
        for other in self.others().filter(|&other| !test(other)) {
            self.fits[other as usize] = Fit::Barred;
        }
        self
    }

    /// Bars the avoided direction, unless it is a rescue.
    pub(crate) fn without_departure(self) -> Self {
        self.only(|other| self.fits[other as usize] != Fit::Departure)
    }

    /// Leaves only the ways out of a fatal move. If the plan has none, any of them is a rescue.
    pub(crate) fn ways_out(self) -> Self {
        let ways = ways_out(&self.made.board, self.made.played, self.odds);
        let mut left = self.without_departure().only(|other| ways.contains(&other));
        if left.others().next().is_none() {
            ways.into_iter().for_each(|way| left.fits[way as usize] = Fit::Rescue);
        }
        left
    }

    pub(crate) fn others(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&it| self.fits[it as usize] != Fit::Barred)
    }

    /// The move to advise, and its gain. With a `plan`, a gain that has no reason counts for less.
    pub(crate) fn best(&self, worths: Worths, plan: Option<&Plan>) -> Option<(Direction, f32)> {
        let Move { board, played } = self.made;
        let worth = |direction: Direction| worths[direction as usize].unwrap_or(0.0);
        let within = self.others().filter(|&it| self.fits[it as usize] == Fit::Within);
        let usual = within.map(worth).fold(worth(played), f32::max);
        let is_clear = |&other: &Direction| {
            self.fits[other as usize] != Fit::Departure
                || usual < (1.0 - CLEAR_GAIN) * worth(other) && self.builds_top(other)
        };
        let merit = |other| {
            let gain = worth(other) - worth(played);
            let is_bare = |plan| explain(&board, self.odds, [played, other], plan).is_none();
            (other, if gain > 0.0 && plan.is_some_and(is_bare) { UNEXPLAINED * gain } else { gain })
        };
        self.others().filter(is_clear).map(merit).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Whether a move leads to merges that make a tile as large as any, which is a gain that shows.
    fn builds_top(&self, other: Direction) -> bool {
        let Move { board, played } = self.made;
        let made = match explain(&board, self.odds, [played, other], &Plan::default()) {
            Some(Reason { fact: Fact::Chain, tile, .. }) => tile,
            Some(Reason { fact: Fact::BigPair, tile, .. }) => tile + 1,
            _ => 0,
        };
        made >= board.top_exponent()
    }

    /// A move is about as good as the better one if it makes up most of what the played one lost.
    pub(crate) fn lesson(&self, better: Direction, worths: Worths, plan: &Plan) -> Lesson {
        let (Move { board, played }, odds) = (self.made, self.odds);
        let costs = costs(worths, better);
        let gain = costs[played as usize].unwrap_or(0.0);
        let is_fine = |direction, cost| direction != played && cost <= gain / 3.0;
        let choices = choices(&board, odds, better, costs, plan, is_fine);
        let (move_index, is_exception) =
            (self.index as u32, self.fits[better as usize] != Fit::Within);
        Lesson { move_index, board, odds, played, better, is_exception, choices }
    }
}

/// A lesson, and how much there is to it.
pub(crate) struct Taught {
    pub(crate) lesson: Lesson,
    /// Of the points to come, what the played move lost.
    pub(crate) share: f32,
    /// Whether that stands clear of the noise in its measure.
    pub(crate) is_sure: bool,
}

pub(crate) fn costs(worths: Worths, better: Direction) -> Costs {
    worths.map(|worth| Some(worths[better as usize]? - worth?))
}

pub(crate) fn choices(
    board: &Board,
    odds: Odds,
    better: Direction,
    costs: Costs,
    plan: &Plan,
    is_fine: impl Fn(Direction, f32) -> bool,
) -> ByDirection<Option<Choice>> {
    ByDirection::from_fn(|direction| {
        let cost = costs[direction as usize]?;
        Some(if direction == better || is_fine(direction, cost) {
            Choice { fine: true, cost: 0, reason: None }
        } else {
            let reason = explain(board, odds, [direction, better], plan);
            Choice { fine: false, cost: rounded(cost), reason }
        })
    })
}

/// To three digits, which is already more than an estimate knows.
fn rounded(points: f32) -> u32 {
    let points = points.ceil() as u32;
    let unit = 10_u32.pow(points.max(1).ilog10().saturating_sub(2));
    points.saturating_add(unit / 2) / unit * unit
}
