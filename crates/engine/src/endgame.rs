//! The exact chance of a goal that is near, or has few cells to be made in.

use rustc_hash::FxHashMap;
use tilewise_jobs::Chances;
use tilewise_rules::{Bitboard, Board, Formation, Odds, Places};

use crate::limit::{Clock, Limit};
use crate::search::{Evaluator, Reply, Search, Slice};

/// What a table of 34 MB holds. Filling it takes about a second.
const MOST_BOARDS: usize = 1_800_000;
/// Each move of a line takes room on the stack.
const LONGEST_LINE: u16 = 400;

/// Solves boards one after another, and remembers what it found. Going from the end of a game to its
/// start, it gets furthest.
pub struct Endgame {
    goal: u8,
    odds: Odds,
    solver: Option<ByChance>,
    search: Option<Search>,
}

impl Endgame {
    /// `goal` is an exponent.
    pub fn new(goal: u8, odds: Odds) -> Self {
        Self { goal, odds, solver: None, search: None }
    }

    /// Works for up to `slice_ms`, and must be given the same board until it has an outcome: the
    /// chances, or none if there are too many boards to follow.
    pub fn work(&mut self, board: &Board, clock: Clock, slice_ms: f64) -> Option<Option<Chances>> {
        let formation = Formation::around(board, self.goal).filter(|it| is_worth_trying(it, board));
        let Some(formation) = formation else { return Some(None) };
        self.solver.take_if(|solver| solver.formation.walls != formation.walls);
        let fresh = || ByChance { formation, solved: FxHashMap::default(), has_given_up: false };
        let solver = self.solver.get_or_insert_with(fresh);
        let search =
            self.search.get_or_insert_with(|| Search::new(*board, self.odds, Limit::depth(1)));
        let rating = search.work_with(solver, Slice { clock, ms: slice_ms, slides: &mut 0 })?;
        self.search = None;
        Some((!solver.has_given_up).then_some(Chances { values: rating.values, is_exact: true }))
    }
}

/// Each free cell past eight makes about four times as many boards of each tile total.
fn is_worth_trying(formation: &Formation, board: &Board) -> bool {
    let extra_cells = formation.free().count().saturating_sub(8) as u32;
    board.shortfall(formation.goal).is_some_and(|lacking| lacking <= 512 >> (2 * extra_cells))
}

struct ByChance {
    formation: Formation,
    solved: FxHashMap<Bitboard, f32>,
    /// From then on every value is 0, which ends the search at once.
    has_given_up: bool,
}

#[derive(Clone, Copy)]
struct Node {
    after: Bitboard,
    moves: u16,
}

impl ByChance {
    #[inline(always)]
    fn moves(&self, board: Bitboard, moves: u16) -> [Reply<Node>; 4] {
        self.formation.afters(board).map(|after| match self.formation.ending(after) {
            _ if after == board => Reply::Illegal,
            Some(is_made) => Reply::Worth(u8::from(is_made).into()),
            None => Reply::Open(Node { after, moves }, 0.0),
        })
    }
}

impl Evaluator for ByChance {
    type Node = Node;
    const SLIDES_PER_CLOCK_READING: u64 = 2048;
    const IS_EXACT: bool = true;

    fn first_replies(&mut self, board: &Board, _: u8) -> [Reply<Node>; 4] {
        self.moves(self.formation.pack(board).expect("the formation is this board's"), 0)
    }

    #[inline(always)]
    fn gaps(&self, node: &Node) -> Places {
        self.formation.shape.gaps(node.after)
    }

    #[inline(always)]
    fn replies(&mut self, node: &Node, place: u32, exponent: u8) -> [Reply<Node>; 4] {
        let replies = self.moves(node.after.with_tile(place, exponent), node.moves + 1);
        // Nothing is better than the goal, so the other moves need not be followed.
        let made = replies.into_iter().find(|reply| matches!(reply, Reply::Worth(1.0)));
        made.map_or(replies, |made| [made; 4])
    }

    #[inline(always)]
    fn known(&mut self, node: &Node) -> Option<f32> {
        self.has_given_up |= node.moves > LONGEST_LINE || self.solved.len() >= MOST_BOARDS;
        if self.has_given_up { Some(0.0) } else { self.solved.get(&node.after).copied() }
    }

    #[inline(always)]
    fn keep(&mut self, node: &Node, chance: f32) {
        self.solved.insert(node.after, chance);
    }

    fn figures(&self, _: &Board, _: f32, chance: f32) -> (f32, f32) {
        (chance, chance)
    }
}
