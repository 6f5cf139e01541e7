//! Expectimax that can stop anywhere and carry on later.

use tilewise_rules::Rules;

use super::model::{Model, one_move_earlier};
use super::table::Table;

/// A reply whose odds of losing look this many times the favourite's is searched one move less.
const DOUBTFUL: f32 = 1.3;
/// And at this many times it is not searched.
const POOR: f32 = 2.0;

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
    pub(super) model: &'a M,
    pub(super) table: &'a mut Table,
    pub(super) rules: Rules,
    /// The levels of a paused search, deepest first.
    pub(super) trail: &'a mut Vec<Progress>,
    pub(super) is_late: &'a dyn Fn() -> bool,
    pub(super) slides: u64,
    pub(super) next_clock_reading: u64,
}

impl<M: Model> Tree<'_, M> {
    /// The health of a slid board, looking up to `moves` further moves ahead.
    pub(super) fn expect(&mut self, after: &M::Board, moves: u8) -> Result<f32, Paused> {
        if moves == 0 {
            return Ok(self.model.health(after));
        }
        let Rules { size, odds } = self.rules;
        let key = M::key(after);
        let question = u32::from_le_bytes([moves, odds as u8, size.cells() as u8, 0]);
        if self.trail.is_empty() {
            if let Some(health) = self.table.get(key, question) {
                return Ok(health);
            }
            self.watch_clock()?;
        }

        let places = M::spawns(after).0;
        let four = 1.0 / odds.four_in() as f32;
        let start = Progress { places, exponent: 1, sum: 0.0, reply: Reply::default() };
        let mut at = self.trail.pop().unwrap_or(start);
        while at.places != 0 {
            let board = M::with_tile(after, at.places.trailing_zeros(), at.exponent);
            let rare = at.exponent == 2 && four < 0.25;
            let further = (moves - 1).saturating_sub(u8::from(rare));
            let Ok(health) = self.reply(&board, further, &mut at.reply) else {
                self.trail.push(at);
                return Err(Paused);
            };
            if health > 0.0 {
                at.sum +=
                    one_move_earlier(health) * if at.exponent == 2 { four } else { 1.0 - four };
            }
            at.reply = Reply::default();
            if at.exponent == 2 {
                at.places &= at.places - 1;
            }
            at.exponent ^= 3;
        }
        let health = at.sum / places.count_ones() as f32;
        self.table.put(key, question, health);
        Ok(health)
    }

    /// The health after the best move, looking up to `further` moves beyond it.
    #[inline(always)]
    fn reply(&mut self, board: &M::Board, further: u8, at: &mut Reply) -> Result<f32, Paused> {
        self.slides += 4;
        if further == 0 {
            return Ok(self.model.best_health(board));
        }
        let slides = self.model.slides(board);
        let guesses = slides.map(|after| after.map_or(0.0, |after| self.model.health(&after)));
        let favourite = guesses.into_iter().fold(0.0, f32::max);
        while at.direction < 4 {
            if let Some(after) = &slides[at.direction] {
                let guess = guesses[at.direction];
                let ratio = (1.0 - guess) * favourite / ((1.0 - favourite) * guess + 1e-9);
                let further = if ratio > POOR { 0 } else { further - u8::from(ratio > DOUBTFUL) };
                let health = if further == 0 { guess } else { self.expect(after, further)? };
                at.best = at.best.max(health);
            }
            at.direction += 1;
        }
        Ok(at.best)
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
