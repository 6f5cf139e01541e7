//! What the search needs to know of a kind of board and of what is played for.

use tilewise_rules::{Board, Places};

/// What a move leads to.
#[derive(Clone, Copy)]
pub(crate) enum Reply<Node> {
    Illegal,
    /// It is followed no further.
    Worth(f32),
    /// It gains so much at once, on top of the node's value.
    Open(Node, f32),
}

pub(crate) trait Evaluator {
    /// A board that has been slid and has not had its new tile, with how far it is to be followed.
    type Node: Copy;
    /// Few enough that a deadline is overrun by well under a millisecond.
    const SLIDES_PER_CLOCK_READING: u64;
    /// Whether it follows every line to its end, whatever the depth.
    const IS_EXACT: bool = false;

    /// Each of `Direction::ALL` from the board that is rated.
    fn first_replies(&mut self, board: &Board, depth: u8) -> [Reply<Self::Node>; 4];
    fn gaps(&self, node: &Self::Node) -> Places;
    /// Each of `Direction::ALL`, once a new tile is on one of the node's gaps.
    fn replies(&mut self, node: &Self::Node, place: u32, exponent: u8) -> [Reply<Self::Node>; 4];
    /// The node's value, unless it has to be searched for.
    fn known(&mut self, node: &Self::Node) -> Option<f32>;
    fn keep(&mut self, node: &Self::Node, value: f32);
    /// The points and the health that the value of a first move stands for.
    fn figures(&self, board: &Board, gained: f32, value: f32) -> (f32, f32);

    /// The node's value, if all its replies can be valued together. `four` is the chance of a 4.
    fn at_once(&mut self, _node: &Self::Node, _four: f32) -> Option<f32> {
        None
    }

    /// The value of a board whose best move has this one.
    fn before_move(best: f32) -> f32 {
        best
    }
}
