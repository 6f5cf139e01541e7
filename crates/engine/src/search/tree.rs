//! Expectimax that can stop anywhere and carry on later.

use tilewise_rules::Rules;

use super::model::{Model, one_move_earlier};
use super::table::Table;

/// A reply whose odds of losing look this many times the favourite's is searched one move less.
const DOUBTFUL: f32 = 1.4;
/// And at this many times it is not searched.
const POOR: f32 = 3.0;

/// The deadline passed. The trail now says where to carry on.
pub(super) struct Paused;

/// How far one level of the tree had got.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// The places whose new tiles are still to be tried, the current one included.
    places: u64,
    exponent: u8,
    /// The health so far of the finished new tiles, weighted by their odds.
    sum: f32,
    reply: Reply,
}

/// How far the choice of a move had got.
#[derive(Clone, Copy, Default)]
struct Reply {
    direction: usize,
    best: f32,
}

pub(super) struct Tree<'a, M> {
    pub(super) model: &'a mut M,
    pub(super) table: &'a mut Table,
    pub(super) rules: Rules,
    /// The levels of a paused search, deepest first.
    pub(super) trail: &'a mut Vec<Progress>,
    pub(super) is_late: &'a dyn Fn() -> bool,
    pub(super) slides: u64,
    pub(super) next_clock_reading: u64,
}

impl<M: Model> Tree<'_, M> {
    /// The health of a slid board, looking up to `moves` further moves ahead: at least one.
    pub(super) fn expect(&mut self, after: &M::Board, moves: u8) -> Result<f32, Paused> {
        let Rules { size, odds } = self.rules;
        let key = M::key(after);
        let question = u32::from_le_bytes([moves, odds as u8, size.cells() as u8, 0]);
        if self.trail.is_empty() {
            if let Some(health) = self.table.get(key, question) {
                return Ok(health);
            }
            self.watch_clock()?;
        }

        let four = 1.0 / odds.four_in() as f32;
        let sum = if moves == 1 {
            self.sum_of_leaves(after, four)
        } else {
            self.sum(after, moves, four)?
        };
        let health = sum / M::spawns(after).0.count_ones() as f32;
        self.table.put(key, question, health);
        Ok(health)
    }

    /// The same as [`Self::sum`] for the last move, which is too short to pause in.
    #[inline(always)]
    fn sum_of_leaves(&mut self, after: &M::Board, four: f32) -> f32 {
        let mut sum = 0.0;
        self.model.best_after_each_tile(after, |exponent, best| {
            self.slides += 4;
            sum += before_move(best) * if exponent == 2 { four } else { 1.0 - four };
        });
        sum
    }

    /// The health with each new tile, weighted by the odds of its value.
    #[inline(always)]
    fn sum(&mut self, after: &M::Board, moves: u8, four: f32) -> Result<f32, Paused> {
        let places = M::spawns(after).0;
        let start = Progress { places, exponent: 1, sum: 0.0, reply: Reply::default() };
        let mut at = self.trail.pop().unwrap_or(start);
        while at.places != 0 {
            let board = M::with_tile(after, at.places.trailing_zeros(), at.exponent);
            // A rare 4 matters less, so it is followed one move less far.
            let rare = at.exponent == 2 && four < 0.25;
            let further = (moves - 1).saturating_sub(u8::from(rare));
            let Ok(health) = self.reply(&board, further, &mut at.reply) else {
                self.trail.push(at);
                return Err(Paused);
            };
            at.sum += health * if at.exponent == 2 { four } else { 1.0 - four };
            at.reply = Reply::default();
            if at.exponent == 2 {
                at.places &= at.places - 1;
            }
            at.exponent ^= 3;
        }
        Ok(at.sum)
    }

    /// The health of a board that is to be moved, looking up to `further` moves beyond that move.
    #[inline(always)]
    fn reply(&mut self, board: &M::Board, further: u8, at: &mut Reply) -> Result<f32, Paused> {
        self.slides += 4;
        if further == 0 {
            return Ok(before_move(self.model.best_health(board)));
        }
        let slides = self.model.slides(board);
        let favourite = slides.iter().map(|&(_, guess)| guess).fold(0.0, larger);
        while at.direction < 4 {
            let (after, guess) = &slides[at.direction];
            // Its odds of losing, and the favourite's, over a common denominator.
            let (risk, least_risk) = ((1.0 - guess) * favourite, (1.0 - favourite) * guess);
            let further = if *guess == 0.0 || risk > POOR * least_risk {
                0
            } else {
                M::worth_looking(after, further - u8::from(risk > DOUBTFUL * least_risk))
            };
            at.best =
                larger(at.best, if further == 0 { *guess } else { self.expect(after, further)? });
            at.direction += 1;
        }
        Ok(if favourite > 0.0 { one_move_earlier(at.best) } else { 0.0 })
    }

    #[inline(always)]
    fn watch_clock(&mut self) -> Result<(), Paused> {
        if self.slides < self.next_clock_reading {
            return Ok(());
        }
        self.next_clock_reading = self.slides + M::SLIDES_PER_CLOCK_READING;
        if (self.is_late)() { Err(Paused) } else { Ok(()) }
    }
}

/// The health of a board whose best move has this health, or 0 if it has no move.
#[inline(always)]
fn before_move(best: f32) -> f32 {
    if best > 0.0 { one_move_earlier(best) } else { 0.0 }
}

/// Unlike `f32::max`, one instruction.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
