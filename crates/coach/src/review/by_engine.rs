//! A review by the engine's values.

use tilewise_engine::{Limit, Rating, Worth};
use tilewise_jobs::coaching::{Basis, Lesson, Point, Report, Review};

use super::checkpoint::Checkpoint;
use super::story::{Story, chart_moves};
use crate::desk::Desk;
use crate::lessons::by_engine::{basis, depths, loss, teach};
use crate::lessons::choices::APART;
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
        if loss > 0.0 {
            suspects.push(Suspect { index, rating, loss, share });
        }
        desk.progress(from + (to - from) * done / moves.len()).await;
    }
    suspects.sort_by(|a, b| b.loss.total_cmp(&a.loss));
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
    let (mut lessons, mut share) = (Vec::<Lesson>::new(), 0.0);
    for suspect in
        suspects.iter().filter(|suspect| suspect.share >= least_share(suspect.rating.worth))
    {
        let is_near = |other: &Lesson| suspect.index.abs_diff(other.move_index as usize) < APART;
        if lessons.len() < 3 && !lessons.iter().any(is_near) {
            share = if lessons.is_empty() { suspect.share } else { share };
            let made = record.moves[suspect.index];
            lessons.extend(teach(suspect.index, made, record.odds, &suspect.rating));
        }
    }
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
