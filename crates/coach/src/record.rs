//! A played game, laid out for study.

use tilewise_course::Leanings;
use tilewise_jobs::coaching::Played;
use tilewise_rules::{Board, Direction, Odds, Position, Size};

use crate::job_context::JobContext;

#[derive(Clone, Copy)]
pub(crate) struct Move {
    /// Before the move.
    pub(crate) board: Board,
    pub(crate) played: Direction,
}

pub(crate) struct Record {
    pub(crate) odds: Odds,
    /// As far as they are legal.
    pub(crate) moves: Vec<Move>,
    pub(crate) end: Position,
}

impl Record {
    pub(crate) async fn of(cx: &JobContext, game: &Played) -> Self {
        let mut end = Position::start(game.transcript.start);
        let mut moves = Vec::with_capacity(game.transcript.steps.len());
        for &step in &game.transcript.steps {
            let Some(next) = end.after(step) else { break };
            moves.push(Move { board: end.board, played: step.direction });
            end = next;
            cx.spend(2).await;
        }
        Self { odds: game.odds, moves, end }
    }

    /// The games on 4x4, each with its index among all.
    pub(crate) async fn standard(cx: &JobContext, games: &[Played]) -> (Vec<u32>, Vec<Self>) {
        let (mut indices, mut records) = (Vec::new(), Vec::new());
        for (index, game) in (0..).zip(games) {
            if game.transcript.start.size() == Size::STANDARD {
                indices.push(index);
                records.push(Self::of(cx, game).await);
            }
        }
        (indices, records)
    }

    pub(crate) fn top(&self) -> u8 {
        self.end.board.top_exponent()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.end.board.is_over()
    }

    /// Whether it began as a game does, and not from a position that was set up.
    pub(crate) fn is_from_the_opening(&self) -> bool {
        self.moves.first().is_some_and(|first| first.board.total() <= 8)
    }

    /// The board before a move, or after the last.
    pub(crate) fn board(&self, index: usize) -> Board {
        self.moves.get(index).map_or(self.end.board, |made| made.board)
    }

    /// The move that first made the largest tile; `None` if it was there from the start.
    pub(crate) fn top_move(&self) -> Option<usize> {
        self.moves.partition_point(|made| made.board.top_exponent() < self.top()).checked_sub(1)
    }
}

/// The direction that the player of these games all but never chooses, if there is one.
pub(crate) async fn avoided(cx: &JobContext, games: &[&Record]) -> Option<Direction> {
    let mut leanings = Leanings::default();
    for made in games.iter().flat_map(|game| &game.moves) {
        leanings.add(&made.board, made.played);
        cx.spend(2).await;
    }
    leanings.avoided()
}
