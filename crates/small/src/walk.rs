//! Expectimax on further points, which can stop anywhere and carry on later.

use tilewise_rules::Odds;

use crate::shape::{Gaps, Packed, Shape, Slid, new_tiles};

/// About a twentieth of a millisecond.
const STEPS_PER_CLOCK_READING: u32 = 128;

/// A slid board that has not had its new tile.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// Canonical.
    pub(crate) after: Packed,
    pub(crate) total: u32,
    /// How many more 2s the search follows. A 4 counts as two, so that all lines end at one tile
    /// total and transpose often.
    pub(crate) reach: u8,
}

/// A legal move, and the points that it gains at once.
pub(crate) type Reply = Option<(Node, f32)>;

/// Where a walk ends, and what it remembers.
pub(crate) trait Values {
    /// The further points, unless they have to be searched for.
    fn known(&mut self, node: Node) -> Option<f32>;
    fn keep(&mut self, node: Node, points: f32);
    /// May shorten the reach of moves that look poor.
    fn prune(&mut self, _replies: &mut [Reply; 4]) {}
}

#[inline(always)]
pub(crate) fn replies(shape: &Shape, board: Packed, total: u32, reach: u8) -> [Reply; 4] {
    let mut replies = [None; 4];
    for (reply, slid) in replies.iter_mut().zip(shape.slides(board)) {
        let Some(Slid { after, gained }) = slid else { continue };
        *reply = Some((Node { after: shape.canonical(after), total, reach }, gained));
    }
    replies
}

/// A node whose new tiles are being tried.
#[derive(Clone)]
struct Level {
    node: Node,
    /// The cells after the current one.
    gaps: Gaps,
    gap: Packed,
    /// Which of the two new tiles is on `gap`.
    tile: usize,
    /// Over the finished new tiles, by the chance of their value.
    sum: f64,
    /// The moves from the current new tile that are still to be valued, and the best of the others.
    replies: [Reply; 4],
    best: f32,
}

#[derive(Clone)]
pub(crate) struct Walk {
    shape: Shape,
    tiles: [(u32, f64); 2],
    levels: Vec<Level>,
    steps: u32,
    pub(crate) slides: u64,
}

impl Walk {
    pub(crate) fn new(shape: Shape, odds: Odds) -> Self {
        Self { shape, tiles: new_tiles(odds), levels: Vec::new(), steps: 0, slides: 0 }
    }

    /// The further points of `root`, or `None` if it got late: then ask again for the same root.
    pub(crate) fn value(
        &mut self,
        root: Node,
        values: &mut impl Values,
        is_late: &dyn Fn() -> bool,
    ) -> Option<f32> {
        if self.levels.is_empty() {
            if let Some(points) = values.known(root) {
                return Some(points);
            }
            self.enter(root);
        }
        loop {
            if let Some(points) = self.step(values) {
                return Some(points);
            }
            self.steps = (self.steps + 1) % STEPS_PER_CLOCK_READING;
            if self.steps == 0 && is_late() {
                return None;
            }
        }
    }

    fn enter(&mut self, node: Node) {
        let gaps = self.shape.gaps(node.after);
        // As if a 4 had just been tried, and had led nowhere.
        let (gap, tile, replies) = (0, 1, [None; 4]);
        self.levels.push(Level { node, gaps, gap, tile, sum: 0.0, replies, best: 0.0 });
    }

    /// Goes down a level, on to the next new tile, or up. Gives the value on leaving the root.
    #[inline(always)]
    fn step(&mut self, values: &mut impl Values) -> Option<f32> {
        let level = self.levels.last_mut().expect("the root has been entered");
        for reply in &mut level.replies {
            let Some((node, gained)) = *reply else { continue };
            let Some(points) = values.known(node) else {
                self.enter(node);
                return None;
            };
            (level.best, *reply) = (level.best.max(gained + points), None);
        }
        level.sum += self.tiles[level.tile].1 * f64::from(level.best);
        level.tile ^= 1;
        let Node { after, total, reach } = level.node;
        if let Some(gap) = if level.tile == 0 { level.gaps.next() } else { Some(level.gap) } {
            let exponent = self.tiles[level.tile].0;
            let board = after | (gap * u64::from(exponent));
            let reach = reach.saturating_sub(exponent as u8);
            (level.gap, level.best) = (gap, 0.0);
            level.replies = replies(&self.shape, board, total + 2 * exponent, reach);
            values.prune(&mut level.replies);
            self.slides += 4;
            return None;
        }

        let points = (level.sum / self.shape.gaps(after).count() as f64) as f32;
        values.keep(level.node, points);
        self.levels.pop();
        let Some(above) = self.levels.last_mut() else { return Some(points) };
        let (_, gained) = above.replies.iter_mut().find_map(Option::take).expect("one led here");
        above.best = above.best.max(gained + points);
        None
    }
}
