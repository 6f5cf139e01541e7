//! The whole game as one curve, which can be pressed to go there.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use tilewise_jobs::coaching::{Point, Review};
use tilewise_rules::{Size, Transcript};
use tilewise_words::reasons::tile;
use tilewise_words::story::move_number;
use tilewise_words::{Words, say, tenths};

use super::act::Act;
use super::grades::Grading;
use super::replay::Replay;
use crate::context::Context;
use crate::draw::{chart::Chart, magnified};
use crate::element::{Binding, Element};
use crate::view::{Kind, Table};
use crate::widgets::{caption, card, heading};

/// The chart can be pressed in this many places.
const COLUMNS: usize = 20;
/// A curve of moves has a point for each of this many stretches, at most.
const STRETCHES: usize = 60;

pub(super) struct Curve {
    title: String,
    /// The bottom, the middle and the top.
    levels: [String; 3],
    /// Move counts with their heights from 0 to 1. The line is broken between pieces.
    pieces: Vec<Vec<(usize, f32)>>,
    note: Option<String>,
}

fn stretches(moves: usize) -> impl Iterator<Item = Range<usize>> {
    let count = STRETCHES.min(moves);
    (0..count).map(move |index| index * moves / count..(index + 1) * moves / count)
}

/// The indices of the moves under a column. There is always one.
pub(super) fn moves_under(column: usize, moves: usize) -> Range<usize> {
    let edge = |column| (Chart::across(column as f32 / COLUMNS as f32) * moves as f32) as usize;
    let start = edge(column).min(moves.saturating_sub(1));
    start..edge(column + 1).max(start + 1)
}

impl Curve {
    fn new(title: &str, levels: [&str; 3], points: Vec<(usize, f32)>) -> Self {
        Self {
            title: title.into(),
            levels: levels.map(String::from),
            pieces: vec![points],
            note: None,
        }
    }

    fn of_health(points: Vec<(usize, f32)>, words: Words) -> Self {
        let levels = [0, 1, 2].map(|at| say!(words, chart.health_levels, at));
        Self::new(say!(words, chart.health), levels, points)
    }

    /// The player's chance of the next big tile, or the engine's health.
    pub(super) fn of_review(review: &Review, words: Words) -> Option<Self> {
        let [first, .., last] = &review.chart[..] else { return None };
        let place = |it: &Point| (it.move_index as usize, f32::from(it.chance.min(1000)) / 1000.0);
        let mut curve = Self::of_health(Vec::new(), words);
        let pieces = review.chart.chunk_by(|one, next| one.tile == next.tile);
        curve.pieces = pieces.map(|piece| piece.iter().map(place).collect()).collect();
        if last.tile > 0 {
            curve.levels = ["0%", "50%", "100%"].map(String::from);
            curve.title = say!(words, chart.chance_of, tile = tile(last.tile));
        }
        if let Some(change) = review.chart.iter().find(|it| it.tile != first.tile) {
            let (number, first, then) =
                (move_number(change.move_index), tile(first.tile), tile(last.tile));
            curve.title = say!(words, chart.chances).into();
            curve.note = Some(say!(words, chart.two_tiles, first, number, then));
        }
        Some(curve)
    }

    /// The least health that a move left in each stretch. Only a large board stays near the top.
    pub(super) fn of_grades(grading: &Grading, replay: &Replay, words: Words) -> Self {
        let (end, is_small) =
            (replay.reel.end, replay.reel.end.board.size().cells() < Size::STANDARD.cells());
        let lowest = |stretch: Range<usize>| {
            let verdicts = grading.verdicts[stretch.clone()].iter().flatten();
            let left = verdicts.map(|it| it.health - it.damage());
            left.reduce(f32::min)
                .map(|left| (stretch.start, if is_small { left } else { magnified(left) }))
        };
        let dead = (grading.is_done() && end.board.is_over()).then_some((end.moves, 0.0));
        Self::of_health(stretches(end.moves).filter_map(lowest).chain(dead).collect(), words)
    }

    /// The time that the moves took, or in a game without times, how full the board was.
    pub(super) fn of_replay(replay: &Replay, transcript: &Transcript, words: Words) -> Self {
        let is_timed = !replay.times.is_empty();
        let cells = transcript.start.size().cells() as f32;
        let mut tiles =
            transcript.positions().map(|it| cells - it.board.empty_cells().count() as f32);
        let mean = |stretch: Range<usize>| {
            let values: Vec<f32> = match is_timed {
                true => replay
                    .times
                    .get(stretch.clone())?
                    .iter()
                    .flatten()
                    .map(|&ms| ms as f32)
                    .collect(),
                false => tiles.by_ref().take(stretch.len()).collect(),
            };
            (!values.is_empty())
                .then(|| (stretch.start, values.iter().sum::<f32>() / values.len() as f32))
        };
        let mut points = Vec::from_iter(stretches(transcript.steps.len()).filter_map(mean));
        let top = if is_timed { points.iter().fold(100.0, |top, it| it.1.max(top)) } else { cells };
        points.iter_mut().for_each(|point| point.1 /= top);
        let highest = match is_timed {
            true => say!(words, chart.seconds, seconds = tenths(top as u64)),
            false => format!("{}", cells as u8),
        };
        Self::new(say!(words, chart.timeline, at = is_timed.into()), ["0", "", &highest], points)
    }

    /// `marks` are numbered, and `cursor` is the move count on show.
    pub(super) fn card(
        &self,
        moves: usize,
        marks: &[usize],
        cursor: usize,
        cx: &Context,
    ) -> Option<Element<Act>> {
        let (words, across) = (cx.words, |index: usize| (index as f32 / moves as f32).min(1.0));
        let points = || self.pieces.iter().flatten();
        let peak = points().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| moves > 1)?;
        let ends = [say!(words, chart.start), &words.moves(moves)];
        let mut chart = Chart::new(self.levels.each_ref().map(String::as_str), ends, cx.palette);
        for piece in &self.pieces {
            chart.curve(&Vec::from_iter(
                piece.iter().map(|&(index, height)| (across(index), height)),
            ));
        }
        chart.cursor(across(cursor));
        for (rank, &index) in marks.iter().enumerate() {
            let nearest = points().min_by_key(|point| point.0.abs_diff(index))?;
            chart.numbered_dot((across(index), nearest.1), rank + 1);
        }
        let name = |column| {
            say!(words, chart.go_to, number = move_number(moves_under(column, moves).start as u32))
        };
        let (cells, names) = (vec![String::new(); COLUMNS], (0..COLUMNS).map(name).collect());
        let label =
            say!(words, chart.label, title = self.title, number = move_number(peak.0 as u32));
        let table = Some(Table { columns: COLUMNS, cells, names });
        let kind = Kind::Picture { label, drawing: chart.drawing, table };
        let picture = Element::control("chart", kind, Binding::Pick(Act::Column));
        let note = self.note.as_deref().unwrap_or(say!(words, chart.press));
        Some(card(vec![heading(&self.title), picture, caption(note)]))
    }
}
