//! Where a game turned, and what went well.

use tilewise_jobs::coaching::{Basis, Habit, Lesson, Point, Praise, Rate, Review, Turn};

use crate::board::measures::{Tiles, danger};
use crate::desk::Desk;
use crate::player::rollout::Games;
use crate::record::{Move, Record};

const EVEN_POINTS: usize = 40;
/// The game turned at a move that lost this share of the points to come.
const TURNING: f32 = 0.15;
/// After a loss of this share, luck is not to blame.
const DECISIVE: f32 = 0.4;
const UNLUCKY: u16 = 150;
/// An escape dodges at least this risk, and the game then lasts at least this many moves.
const NARROW: u16 = 250;
const RESPITE: usize = 30;
const RARE: u16 = 350;
const LONG_HOLD: u32 = 100;
/// Smaller tiles are in a corner by chance as often as by care.
const WORTH_HOLDING: u8 = 6;

/// What can be said of a game before its moves are valued.
pub(super) struct Story {
    goal: u8,
    moves: usize,
    is_finished: bool,
    bad_luck: Option<Turn>,
    /// Best first.
    praise: Vec<Praise>,
    rates: [Rate; 5],
}

impl Story {
    pub(super) async fn of(desk: &Desk, record: &Record) -> Self {
        let mut rates = Default::default();
        record.count_habits(desk, &mut rates).await;
        let made =
            record.top_move().map(|at| Praise::Made { tile: record.top(), move_index: at as u32 });
        let praise =
            [escape(desk, record).await, held_corner(desk, record).await, kept(&rates), made];
        Self {
            goal: record.top() + 1,
            moves: record.moves.len(),
            is_finished: record.is_finished(),
            bad_luck: bad_luck(record),
            praise: praise.into_iter().flatten().collect(),
            rates,
        }
    }

    /// `usual` are the model's own games.
    pub(super) fn note_rarity(&mut self, record: &Record, usual: &Games) {
        let (tile, chance) = (record.top(), usual.chance_of(record.top()));
        if record.is_from_the_opening() && chance <= RARE {
            self.praise.retain(|praise| !matches!(praise, Praise::Made { .. }));
            // It has just happened, so its chance is not nil.
            self.praise.insert(0, Praise::Rare { tile, chance: chance.max(1) });
        }
    }

    /// `share` is that of the points to come which the first lesson's move lost.
    pub(super) fn review(
        &self,
        basis: Basis,
        lessons: Vec<Lesson>,
        share: f32,
        chart: Vec<Point>,
    ) -> Review {
        let erred_late = lessons.iter().any(|lesson| lesson.move_index as usize + 10 >= self.moves);
        let turn = match self.bad_luck {
            _ if !self.is_finished => Turn::Unfinished,
            Some(bad_luck) if share < DECISIVE && !erred_late => bad_luck,
            _ if share >= TURNING => Turn::Lesson(0),
            _ => Turn::Gradual,
        };
        // No move is both praised and corrected.
        let is_corrected = |praise: &Praise| match praise {
            Praise::Escaped { move_index, .. } => {
                lessons.iter().any(|it| it.move_index == *move_index)
            }
            _ => false,
        };
        let praise = self.praise.iter().copied().filter(|it| !is_corrected(it)).take(2).collect();
        Review {
            basis,
            goal: self.goal,
            turn,
            praise,
            chart,
            lessons,
            rates: self.rates,
            resume: vec![],
        }
    }
}

/// The moves that a chart shows, from 1: evenly spread, and on both sides of what mattered.
pub(super) fn chart_moves(record: &Record, lessons: &[Lesson]) -> Vec<usize> {
    let last = record.moves.len();
    let marked = lessons.iter().map(|lesson| lesson.move_index as usize).chain(record.top_move());
    let even = (0..=EVEN_POINTS).map(|point| (point * last / EVEN_POINTS).max(1));
    let mut moves: Vec<usize> = even.chain(marked.flat_map(|at| [at, at + 1])).collect();
    moves.retain(|at| (1..=last).contains(at));
    moves.sort_unstable();
    moves.dedup();
    moves
}

/// The danger of the played move and of the riskiest, if the played one was as safe as any.
fn safest(record: &Record, made: &Move) -> Option<(u16, u16)> {
    let risks = made.board.slides().map(|after| Some(danger(&after?, record.odds, 3).permille()));
    let own = risks[made.played as usize]?;
    let others = risks.into_iter().flatten();
    others.clone().all(|risk| risk >= own).then_some((own, others.max()?))
}

fn bad_luck(record: &Record) -> Option<Turn> {
    let index = record.moves.len().checked_sub(3).filter(|_| record.is_finished())?;
    let (risk, _) = safest(record, &record.moves[index])?;
    let blameless = record.moves[index..].iter().all(|made| safest(record, made).is_some());
    (blameless && risk <= UNLUCKY).then_some(Turn::BadLuck { move_index: index as u32, risk })
}

async fn escape(desk: &Desk, record: &Record) -> Option<Praise> {
    let (mut widest, mut best) = (NARROW, None);
    for (move_index, made) in (0..).zip(&record.moves[..record.moves.len().saturating_sub(RESPITE)])
    {
        if made.board.room() > 2 {
            desk.spend(1).await;
            continue;
        }
        if let Some((own, risk)) = safest(record, made).filter(|(own, risk)| risk - own > widest) {
            (widest, best) = (risk - own, Some(Praise::Escaped { move_index, risk }));
        }
        desk.spend(300).await;
    }
    best
}

async fn held_corner(desk: &Desk, record: &Record) -> Option<Praise> {
    let (mut run, mut moves) = (0, 0);
    for Move { board, .. } in &record.moves {
        run =
            if board.top_exponent() >= WORTH_HOLDING && board.is_cornered() { run + 1 } else { 0 };
        moves = moves.max(run);
        desk.spend(1).await;
    }
    (moves >= LONG_HOLD).then_some(Praise::HeldCorner { moves })
}

fn kept(rates: &[Rate; 5]) -> Option<Praise> {
    let habits = Habit::ALL.into_iter().zip(rates);
    let (habit, rate) = habits
        .filter(|(_, rate)| {
            rate.opportunities >= 15 && rate.offences * 100 <= rate.opportunities * 15
        })
        .min_by_key(|(_, rate)| rate.offences * 1000 / rate.opportunities)?;
    Some(Praise::Kept { habit, kept: rate.opportunities - rate.offences, of: rate.opportunities })
}
