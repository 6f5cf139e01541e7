//! A few moves of what follows each of a lesson's two moves.
//!
//! Both are played on by the same simple rules, many times, and the middle outcome is the one shown.

use std::cmp::Reverse;

use tilewise_jobs::coaching::glance::{displaced, is_cornered};
use tilewise_jobs::coaching::{Fact, Future, Lesson};
use tilewise_rules::{Board, Direction, Position, Spawn, Step};

use crate::board::measures::Tiles;
use crate::job_context::JobContext;
use crate::plan::{CLEAR_DANGER, risks};
use crate::player::dice::Dice;
use crate::reasons::folds_to;

const MOVES: usize = 6;
const SAMPLES: usize = 21;
/// The game's own moves are shown unless they did better or worse than all but this many samples.
const OUTLIERS: usize = 3;
/// Smaller tiles may stray.
const LARGE: u8 = 4;

/// After the played move and after the better one. `real` is the game from the played move on.
pub(super) async fn both(
    cx: &JobContext,
    lesson: &Lesson,
    real: &[Step],
    avoided: Option<Direction>,
) -> [Future; 2] {
    let hand = CarefulHand::new(lesson, avoided);
    let (played, better) =
        (hand.samples(cx, lesson.played).await, hand.samples(cx, lesson.better).await);
    let typical =
        |samples: &[Vec<Step>]| Future { steps: samples[SAMPLES / 2].clone(), is_real: false };
    let real = &real[..real.len().min(hand.moves)];
    let usual = hand.outcome(&played[OUTLIERS])..=hand.outcome(&played[SAMPLES - 1 - OUTLIERS]);
    // A player remembers how their game ended, and would not know another ending for theirs.
    let has_ended = hand.end(real).board.is_over();
    let after_played =
        match has_ended || real.len() == hand.moves && usual.contains(&hand.outcome(real)) {
            true => Future { steps: real.into(), is_real: true },
            false => typical(&played),
        };
    [after_played, typical(&better)]
}

struct CarefulHand<'a> {
    lesson: &'a Lesson,
    avoided: Option<Direction>,
    /// The tile that the lesson says can be made.
    fold: Option<u8>,
    moves: usize,
}

impl<'a> CarefulHand<'a> {
    fn new(lesson: &'a Lesson, avoided: Option<Direction>) -> Self {
        let (fold, moves) = match lesson.reason() {
            Some(it) if it.fact == Fact::Chain => (Some(it.tile), usize::from(it.better) + 1),
            Some(it) if matches!(it.fact, Fact::Pairs | Fact::BigPair) => (Some(it.tile + 1), 0),
            _ => (None, 0),
        };
        Self { lesson, avoided, fold, moves: moves.max(MOVES) }
    }

    /// From the worst outcome to the best.
    async fn samples(&self, cx: &JobContext, first: Direction) -> Vec<Vec<Step>> {
        let mut samples = Vec::new();
        for serial in 0..SAMPLES as u32 {
            samples.push(self.play(first, Dice::new(self.lesson.board.total(), serial)));
            cx.spend(2000).await;
        }
        samples.sort_by_cached_key(|steps| self.outcome(steps));
        samples
    }

    fn play(&self, first: Direction, mut dice: Dice) -> Vec<Step> {
        let (mut steps, mut slid) =
            (Vec::new(), self.lesson.board.slide(first).map(|it| (first, it)));
        while let Some((direction, slide)) = slid.filter(|_| steps.len() < self.moves) {
            let cells = Vec::from_iter(slide.board.empty_cells());
            let cell = cells[dice.below(cells.len() as u32) as usize] as u8;
            let spawn =
                Spawn { cell, exponent: 1 + u8::from(dice.below(self.lesson.odds.four_in()) == 0) };
            steps.push(Step { direction, spawn });
            let board = slide.board.with_spawn(spawn).expect("the cell is empty");
            slid = self.choose(&board).and_then(|next| Some((next, board.slide(next)?)));
        }
        steps
    }

    /// Out of clear danger, inside the plan, on with the fold, and then safest and roomiest.
    fn choose(&self, board: &Board) -> Option<Direction> {
        let risks = risks(board, self.lesson.odds);
        let least = risks.into_iter().flatten().min()?;
        let fold = self.fold.filter(|&tile| !board.has_made(tile, &self.lesson.board));
        let liking = |direction: Direction| {
            let (risk, slide) = (risks[direction as usize]?, board.slide(direction)?);
            let harm = Some(displaced(board, direction)).filter(|&tile| tile >= LARGE);
            let faults = (risk >= least + CLEAR_DANGER, Some(direction) == self.avoided, harm);
            let folds = fold.is_some_and(|tile| folds_to(board, direction, tile, self.avoided));
            let order = (is_cornered(&slide.board), Reverse(risk));
            Some((Reverse(faults), folds, order, slide.board.next_room(), slide.gained))
        };
        Direction::ALL.into_iter().max_by_key(|&direction| liking(direction))
    }

    fn end(&self, steps: &[Step]) -> Position {
        let start = Position::start(self.lesson.board);
        steps.iter().fold(start, |position, &step| position.after(step).unwrap_or(position))
    }

    /// Greater is better.
    fn outcome(&self, steps: &[Step]) -> (bool, usize, bool, u32, u64) {
        let Position { board, score, moves } = self.end(steps);
        (!board.is_over(), moves, is_cornered(&board), board.next_room(), score)
    }
}
