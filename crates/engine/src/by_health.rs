//! Playing for health, on 4x4 and larger boards.

use tilewise_rules::{Board, Odds, Places, Rules};

use crate::search::{Evaluator, Reply};
use crate::transpositions::Table;

/// Health is the chance of outliving a clock that stops at random, after this many moves on average.
const HORIZON: f32 = 300.0;
/// A reply whose odds of losing look this many times the favourite's is searched one move less.
const DOUBTFUL: f32 = 1.4;
/// And at this many times it is not searched.
const POOR: f32 = 3.0;

/// The health of a position one move before a position of this health.
#[inline(always)]
pub fn one_move_earlier(health: f32) -> f32 {
    health + (1.0 - health) * (1.0 / HORIZON)
}

/// Boards, their moves and an estimate of their health. An `after` is a board that has been slid
/// and has not had its new tile.
pub(crate) trait Model {
    type Board: Copy;
    const SLIDES_PER_CLOCK_READING: u64;

    fn key(board: &Self::Board) -> u64;
    fn gaps(after: &Self::Board) -> Places;
    fn with_tile(after: &Self::Board, place: u32, exponent: u8) -> Self::Board;
    /// The result of each of `Direction::ALL` and its health, which is 0 only for an illegal move.
    fn slides(&mut self, board: &Self::Board) -> [(Self::Board, f32); 4];
    fn points_at_full_health(&self, board: &Board, odds: Odds) -> f32;

    /// How many of so many further `moves` are worth looking ahead from this board.
    fn worth_looking(_after: &Self::Board, moves: u8) -> u8 {
        moves
    }

    /// The health after the best move, or 0 if there is none.
    fn best_health(&mut self, board: &Self::Board) -> f32 {
        self.slides(board).into_iter().map(|(_, health)| health).fold(0.0, f32::max)
    }

    /// Tells `visit` the best health after a 2 and then after a 4, on each place in turn.
    fn best_after_each_tile(&mut self, after: &Self::Board, mut visit: impl FnMut(u8, f32)) {
        for place in Self::gaps(after) {
            for exponent in [1, 2] {
                visit(exponent, self.best_health(&Self::with_tile(after, place, exponent)));
            }
        }
    }
}

pub(crate) struct ByHealth<'a, M: Model> {
    pub(crate) model: &'a mut M,
    /// The board that is rated, as the model holds it.
    pub(crate) root: M::Board,
    pub(crate) table: &'a mut Table,
    pub(crate) rules: Rules,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<Board> {
    after: Board,
    /// How many further moves are looked at: at least one.
    moves: u8,
}

impl<M: Model> ByHealth<'_, M> {
    #[inline(always)]
    fn question(&self, moves: u8) -> u32 {
        u32::from_le_bytes([moves, self.rules.odds as u8, self.rules.size.cells() as u8, 0])
    }
}

#[inline(always)]
fn reply<Board>(after: Board, guess: f32, moves: u8) -> Reply<Node<Board>> {
    match moves {
        _ if guess == 0.0 => Reply::Illegal,
        0 => Reply::Worth(guess),
        _ => Reply::Open(Node { after, moves }, 0.0),
    }
}

impl<M: Model> Evaluator for ByHealth<'_, M> {
    type Node = Node<M::Board>;
    const SLIDES_PER_CLOCK_READING: u64 = M::SLIDES_PER_CLOCK_READING;

    fn first_replies(&mut self, _: &Board, depth: u8) -> [Reply<Self::Node>; 4] {
        self.model.slides(&self.root).map(|(after, guess)| reply(after, guess, depth - 1))
    }

    #[inline(always)]
    fn gaps(&self, node: &Self::Node) -> Places {
        M::gaps(&node.after)
    }

    #[inline(always)]
    fn replies(&mut self, node: &Self::Node, place: u32, exponent: u8) -> [Reply<Self::Node>; 4] {
        let board = M::with_tile(&node.after, place, exponent);
        // A rare 4 matters less, so it is followed one move less far.
        let is_rare = exponent == 2 && self.rules.odds.four_in() > 4;
        let further = (node.moves - 1).saturating_sub(u8::from(is_rare));
        let mut replies = [Reply::Illegal; 4];
        if further == 0 {
            replies[3] = reply(board, self.model.best_health(&board), 0);
            return replies;
        }
        let slides = self.model.slides(&board);
        // Unlike `f32::max`, one instruction.
        let favourite = slides.iter().fold(0.0, |most, it| if it.1 > most { it.1 } else { most });
        for (it, (after, guess)) in replies.iter_mut().zip(slides) {
            // Its odds of losing, and the favourite's, over a common denominator.
            let (risk, least_risk) = ((1.0 - guess) * favourite, (1.0 - favourite) * guess);
            let moves = M::worth_looking(&after, further - u8::from(risk > DOUBTFUL * least_risk));
            *it = reply(after, guess, if risk > POOR * least_risk { 0 } else { moves });
        }
        replies
    }

    #[inline(always)]
    fn known(&mut self, node: &Self::Node) -> Option<f32> {
        self.table.get(M::key(&node.after), self.question(node.moves))
    }

    #[inline(always)]
    fn keep(&mut self, node: &Self::Node, health: f32) {
        self.table.put(M::key(&node.after), self.question(node.moves), health);
    }

    fn figures(&self, board: &Board, gained: f32, health: f32) -> (f32, f32) {
        // Even a fatal move scores its own merges.
        (gained.max(health * self.model.points_at_full_health(board, self.rules.odds)), health)
    }

    #[inline(always)]
    fn at_once(&mut self, node: &Self::Node, four: f32) -> Option<f32> {
        if node.moves > 1 {
            return None;
        }
        let mut sum = 0.0;
        self.model.best_after_each_tile(&node.after, |exponent, best| {
            let health = if best > 0.0 { one_move_earlier(best) } else { 0.0 };
            sum += health * if exponent == 2 { four } else { 1.0 - four };
        });
        Some(sum / M::gaps(&node.after).count() as f32)
    }

    #[inline(always)]
    fn before_move(best: f32) -> f32 {
        one_move_earlier(best)
    }
}
