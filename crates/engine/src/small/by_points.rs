//! Playing for further points, on boards smaller than 4x4.

use tilewise_rules::{Bitboard, Board, Places, Shape, Size, Slid};

use crate::search::{Evaluator, Reply};

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// Canonical.
    pub(super) after: Bitboard,
    pub(super) total: u32,
    /// How many more 2s the search follows. A 4 counts as two, so that all lines end at one tile
    /// total and transpose often.
    pub(super) reach: u8,
}

/// Where lines end, and what is remembered of them.
pub(crate) trait Values {
    const IS_EXACT: bool;

    /// The further points, unless they have to be searched for.
    fn known(&mut self, node: Node) -> Option<f32>;
    fn keep(&mut self, node: Node, points: f32);
    /// May shorten the reach of moves that look poor.
    fn prune(&mut self, _replies: &mut [Reply<Node>; 4]) {}
}

pub(crate) struct ByPoints<'a, V> {
    shape: Shape,
    values: &'a mut V,
}

impl<'a, V> ByPoints<'a, V> {
    pub(crate) fn new(size: Size, values: &'a mut V) -> Self {
        Self { shape: Shape::new(size), values }
    }

    #[inline(always)]
    fn moves(&self, board: Bitboard, total: u32, reach: u8) -> [Reply<Node>; 4] {
        let mut replies = [Reply::Illegal; 4];
        for (reply, slid) in replies.iter_mut().zip(self.shape.slides(board)) {
            let Some(Slid { after, gained }) = slid else { continue };
            *reply = Reply::Open(Node { after: self.shape.canonical(after), total, reach }, gained);
        }
        replies
    }
}

impl<V: Values> Evaluator for ByPoints<'_, V> {
    type Node = Node;
    const SLIDES_PER_CLOCK_READING: u64 = 512;
    const IS_EXACT: bool = V::IS_EXACT;

    fn first_replies(&mut self, board: &Board, depth: u8) -> [Reply<Node>; 4] {
        let packed = Bitboard::of(board).expect("the model covers the board");
        self.moves(packed, packed.total(), depth - 1)
    }

    #[inline(always)]
    fn gaps(&self, node: &Node) -> Places {
        self.shape.gaps(node.after)
    }

    #[inline(always)]
    fn replies(&mut self, node: &Node, place: u32, exponent: u8) -> [Reply<Node>; 4] {
        let (total, reach) =
            (node.total + 2 * u32::from(exponent), node.reach.saturating_sub(exponent));
        let mut replies = self.moves(node.after.with_tile(place, exponent), total, reach);
        if reach > 0 {
            self.values.prune(&mut replies);
        }
        replies
    }

    #[inline(always)]
    fn known(&mut self, node: &Node) -> Option<f32> {
        self.values.known(*node)
    }

    #[inline(always)]
    fn keep(&mut self, node: &Node, points: f32) {
        self.values.keep(*node, points);
    }

    /// Health is the chance of outliving a clock that stops at random after 300 moves on average,
    /// for a game that expects these points and has about two crises ahead of it.
    fn figures(&self, board: &Board, _: f32, points: f32) -> (f32, f32) {
        // Each new tile goes on to be merged about once for each cell.
        let moves = points / (2.2 * (board.size().cells() as f32 - 1.5));
        let outlived_by_clock = 1.0 / (1.0 + moves / 600.0);
        (points, 1.0 - outlived_by_clock * outlived_by_clock)
    }
}
