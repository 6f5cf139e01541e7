//! A review by the engine's values.

use tilewise_engine::{Limit, Rating, Worth};
use tilewise_jobs::coaching::{Basis, Lesson, Point, Report, Review};

use super::checkpoint::Checkpoint;
use super::story::{Story, chart_moves};
use crate::desk::Desk;
use crate::lessons::by_engine::{basis, depths, loss, teach};
use crate::lessons::choices::{APART, UNEXPLAINED};
use crate::reasons::explain;
use crate::record::Record;

/// How many moves go on from each of the first two looks.
const KEPT: [usize; 2] = [60, 16];

/// The share of the points to come that a loss must reach to stand clear of the engine's own noise.
fn least_share(worth: Worth) -> f32 {
    match worth {
        Worth::Order => 0.07,
        Worth::Estimate => 0.04,
        Worth::Exact => 0.02,
    }
}

struct Suspect {
    index: usize,
    rating: Rating,
    loss: f32,
    share: f32,
    merit: f32,
}

pub(super) async fn review(desk: &Desk, record: &Record, checkpoint: Option<Checkpoint>) -> Review {
    let story = Story::of(desk, record).await;
    let shortlist = match checkpoint {
        Some(checkpoint) => checkpoint.shortlist,
        None => {
            let all: Vec<usize> = (0..record.moves.len()).collect();
            let glanced = look(desk, record, &all, 0, (0, 40)).await;
            let suspects = look(desk, record, &indices(&glanced, KEPT[0]), 1, (40, 70)).await;
            let checkpoint = Checkpoint { model: None, shortlist: indices(&suspects, KEPT[1]) };
            let early = conclude(desk, record, &story, &suspects).await;
            desk.tell(Report::Reviewed(Review { resume: checkpoint.pack(record), ..early })).await;
            checkpoint.shortlist
        }
    };
    conclude(desk, record, &story, &look(desk, record, &shortlist, 2, (70, 99)).await).await
}

/// Rates these moves at one of the depths, and gives those that lose something, worst first.
async fn look(
    desk: &Desk,
    record: &Record,
    moves: &[usize],
    pass: usize,
    (from, to): (usize, usize),
) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for (done, &index) in moves.iter().enumerate() {
        let made = record.moves[index];
        let limit = Limit::depth(depths(&made.board)[pass]);
        let rating = desk.rate(made.board, record.odds, limit).await;
        let (loss, share) = loss(made, &rating);
        if let Some(best) = rating.best.filter(|_| loss > 0.0) {
            // The first look is at too many moves to find each one's reason.
            let reason = || explain(&made.board, record.odds, [made.played, best], None);
            let merit = if pass > 0 && reason().is_none() { UNEXPLAINED * loss } else { loss };
            suspects.push(Suspect { index, rating, loss, share, merit });
        }
        desk.progress(from + (to - from) * done / moves.len()).await;
    }
    suspects.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    suspects
}

/// The worst few, of which one crisis has a quarter at most.
fn indices(suspects: &[Suspect], most: usize) -> Vec<usize> {
    let mut kept: Vec<usize> = Vec::new();
    for &Suspect { index, .. } in suspects {
        let neighbours = || kept.iter().filter(|other| other.abs_diff(index) < APART).count();
        if kept.len() < most && neighbours() < most / 4 {
            kept.push(index);
        }
    }
    kept
}

async fn conclude(desk: &Desk, record: &Record, story: &Story, suspects: &[Suspect]) -> Review {
    let mut chosen: Vec<&Suspect> = Vec::new();
    for suspect in suspects.iter().filter(|it| it.share >= least_share(it.rating.worth)) {
        if chosen.len() < 3 && chosen.iter().all(|it| it.index.abs_diff(suspect.index) >= APART) {
            chosen.push(suspect);
        }
    }
    chosen.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let share = chosen.first().map_or(0.0, |first| first.share);
    let lesson = |it: &Suspect| teach(it.index, record.moves[it.index], record.odds, &it.rating);
    let lessons: Vec<Lesson> = chosen.into_iter().filter_map(lesson).collect();
    let (mut chart, mut is_exact) = (Vec::new(), !record.moves.is_empty());
    for index in chart_moves(record, &lessons) {
        let board = record.board(index);
        let rating = desk.rate(board, record.odds, Limit::depth(depths(&board)[0] + 1)).await;
        if rating.best.is_some() && rating.worth == Worth::Order {
            return story.review(Basis::Engine, lessons, share, Vec::new());
        }
        let health = rating.best.and_then(|best| rating.health[best as usize]).unwrap_or(0.0);
        is_exact &= rating.best.is_none() || basis(&rating) == Basis::Exact;
        chart.push(Point {
            move_index: index as u32,
            tile: 0,
            chance: (health * 1e3).round() as u16,
        });
    }
    story.review(if is_exact { Basis::Exact } else { Basis::Engine }, lessons, share, chart)
}
