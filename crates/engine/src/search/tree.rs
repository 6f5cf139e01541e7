//! Expectimax that can stop anywhere and carry on later.

use super::evaluator::{Evaluator, Reply};

/// Below every value.
const NO_MOVE: f32 = -1.0;

/// The deadline passed. The trail now says where to carry on.
pub(super) struct Paused;

/// How far one level of the tree had got.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// The places whose new tiles are still to be tried, the current one included.
    places: u64,
    /// Which of the two new tiles is on it.
    tile: usize,
    /// The values of the finished new tiles, weighted by their odds.
    sum: f64,
    /// The move that is being followed, and the best of those before it.
    direction: usize,
    best: f32,
}

pub(super) struct Tree<'a, E> {
    pub(super) evaluator: &'a mut E,
    pub(super) new_tiles: [(u8, f64); 2],
    /// The levels of a paused search, deepest first.
    pub(super) trail: Vec<Progress>,
    pub(super) is_late: &'a dyn Fn() -> bool,
    /// How many have been tried, legal or not.
    pub(super) slides: u64,
    pub(super) next_clock_reading: u64,
}

impl<E: Evaluator> Tree<'_, E> {
    /// `None` for an illegal move. After a pause, ask again for the same reply.
    #[inline(always)]
    pub(super) fn value(&mut self, reply: &Reply<E::Node>) -> Result<Option<f32>, Paused> {
        Ok(match reply {
            Reply::Illegal => None,
            Reply::Worth(value) => Some(*value),
            Reply::Open(node, gained) => {
                let known = if self.trail.is_empty() { self.evaluator.known(node) } else { None };
                Some(gained + known.map_or_else(|| self.expect(node), Ok)?)
            }
        })
    }

    fn expect(&mut self, node: &E::Node) -> Result<f32, Paused> {
        if self.trail.is_empty() {
            self.watch_clock()?;
        }
        let gaps = self.evaluator.gaps(node);
        let value = match self.evaluator.at_once(node, self.new_tiles[1].1 as f32) {
            Some(value) => {
                self.slides += 8 * gaps.count() as u64;
                value
            }
            None => (self.sum(node, gaps.0)? / gaps.count() as f64) as f32,
        };
        self.evaluator.keep(node, value);
        Ok(value)
    }

    /// The value with each new tile on each of the `places`, weighted by the tile's odds.
    #[inline(always)]
    fn sum(&mut self, node: &E::Node, places: u64) -> Result<f64, Paused> {
        let start = Progress { places, tile: 0, sum: 0.0, direction: 0, best: NO_MOVE };
        let Progress { mut places, mut tile, mut sum, mut direction, mut best } =
            self.trail.pop().unwrap_or(start);
        while places != 0 {
            let (exponent, chance) = self.new_tiles[tile % 2];
            let replies = self.evaluator.replies(node, places.trailing_zeros(), exponent);
            while let Some(reply) = replies.get(direction) {
                let Ok(value) = self.value(reply) else {
                    self.trail.push(Progress { places, tile, sum, direction, best });
                    return Err(Paused);
                };
                best = value.filter(|&value| value > best).unwrap_or(best);
                direction += 1;
            }
            sum += if best == NO_MOVE { 0.0 } else { chance * f64::from(E::before_move(best)) };
            places &= places - tile as u64;
            (tile, direction, best) = (tile ^ 1, 0, NO_MOVE);
            self.slides += 4;
        }
        Ok(sum)
    }

    #[inline(always)]
    fn watch_clock(&mut self) -> Result<(), Paused> {
        if self.slides < self.next_clock_reading {
            return Ok(());
        }
        self.next_clock_reading = self.slides + E::SLIDES_PER_CLOCK_READING;
        if (self.is_late)() { Err(Paused) } else { Ok(()) }
    }
}
