//! A game: a start, the moves made, and a cursor for undo.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::deal::{deal, opening};
use crate::{Board, Direction, Odds, Rules, Spawn};

/// Reaching any position replays fewer moves than this.
const CHECKPOINT_SPACING: usize = 64;

/// A move and the tile that appeared after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub direction: Direction,
    pub spawn: Spawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    /// Moves made to get here.
    pub moves: usize,
}

impl Position {
    pub const fn start(board: Board) -> Self {
        Self { board, score: 0, moves: 0 }
    }

    /// `None` if the move changes nothing or its tile cannot appear there.
    pub fn after(&self, step: Step) -> Option<Self> {
        let slide = self.board.slide(step.direction)?;
        Some(Self {
            board: slide.board.with_spawn(step.spawn)?,
            score: self.score.saturating_add(slide.gained),
            moves: self.moves + 1,
        })
    }
}

/// What an onlooker saw of a game. It holds no seed, so the engine may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub start: Board,
    pub steps: Vec<Step>,
}

impl Transcript {
    /// The start and then the position after each step, as far as the steps are legal.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.steps.iter();
        core::iter::successors(Some(Position::start(self.start)), move |position| {
            position.after(*steps.next()?)
        })
    }

    /// The odds that best explain the tiles, for a replay that does not carry its own. Nearly all
    /// replays are classic, so it takes a good many tiles to outweigh that.
    pub fn likeliest_odds(&self) -> Odds {
        const CLASSIC_PRIOR: usize = 40;
        let fours = self.steps.iter().filter(|step| step.spawn.exponent == 2).count();
        match (fours + CLASSIC_PRIOR / 10) * 100 / (self.steps.len() + CLASSIC_PRIOR) {
            0..22 => Odds::Classic,
            22..41 => Odds::Third,
            _ => Odds::Even,
        }
    }

    /// The last position that the steps lead to.
    pub fn end(&self) -> Position {
        self.positions().last().unwrap_or(Position::start(self.start))
    }
}

/// ```
/// use tilewise_rules::{Direction, Game, Rules};
///
/// let mut game = Game::new(Rules::default(), 7);
/// let first = game.play(Direction::Down);
/// assert!(game.undo());
/// assert_eq!(game.play(Direction::Down), first, "the same move brings the same tile");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    odds: Odds,
    seed: Option<u64>,
    steps: Vec<Step>,
    /// Never empty: the first is where `steps` begin.
    checkpoints: Vec<Position>,
    current: Position,
}

impl Game {
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::from_position(Position::start(opening(rules, seed)), rules.odds, Some(seed))
    }

    /// A game that is known from `first` onwards. Without a seed it can only be given recorded steps.
    pub fn from_position(first: Position, odds: Odds, seed: Option<u64>) -> Self {
        Self { odds, seed, steps: Vec::new(), checkpoints: vec![first], current: first }
    }

    pub fn rules(&self) -> Rules {
        Rules { size: self.current.board.size(), odds: self.odds }
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.current
    }

    /// The earliest position that undo can reach.
    pub fn first(&self) -> &Position {
        &self.checkpoints[0]
    }

    /// Every step after [`Self::first`], undone ones included.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The move count that redo can reach.
    pub fn last_move(&self) -> usize {
        self.first().moves + self.steps.len()
    }

    /// The step that was made after `moves` moves.
    pub fn step_from(&self, moves: usize) -> Option<Step> {
        self.steps.get(moves.checked_sub(self.first().moves)?).copied()
    }

    /// Makes a move and deals its tile. `None` if the move changes nothing or there is no seed.
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        let slide = self.current.board.slide(direction)?;
        let spawn = deal(self.odds, self.seed?, self.current.moves as u64 + 2, &slide.board)?;
        let step = Step { direction, spawn };
        self.record(step).then_some(step)
    }

    /// Makes a move whose tile is given; false if it is illegal. Undone moves are dropped,
    /// unless this one repeats the first of them.
    pub fn record(&mut self, step: Step) -> bool {
        let Some(next) = self.current.after(step) else { return false };
        if self.step_from(self.current.moves) != Some(step) {
            let kept = self.current.moves - self.first().moves;
            self.steps.truncate(kept);
            self.checkpoints.truncate(kept / CHECKPOINT_SPACING + 1);
            self.steps.push(step);
            if self.steps.len().is_multiple_of(CHECKPOINT_SPACING) {
                self.checkpoints.push(next);
            }
        }
        self.current = next;
        true
    }

    pub fn position_at(&self, moves: usize) -> Option<Position> {
        let index = moves.checked_sub(self.first().moves)?;
        let checkpoint = index / CHECKPOINT_SPACING;
        let steps = self.steps.get(checkpoint * CHECKPOINT_SPACING..index)?;
        steps.iter().try_fold(self.checkpoints[checkpoint], |position, &step| position.after(step))
    }

    /// Moves the cursor; false if the game has no such move.
    pub fn seek(&mut self, moves: usize) -> bool {
        self.position_at(moves).map(|position| self.current = position).is_some()
    }

    pub fn undo(&mut self) -> bool {
        self.current.moves.checked_sub(1).is_some_and(|moves| self.seek(moves))
    }

    pub fn redo(&mut self) -> bool {
        self.seek(self.current.moves + 1)
    }

    /// The game from [`Self::first`] to the cursor.
    pub fn transcript(&self) -> Transcript {
        let made = self.current.moves - self.first().moves;
        Transcript { start: self.first().board, steps: self.steps[..made].to_vec() }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;
    use crate::Size;

    static SLIDES: AtomicUsize = AtomicUsize::new(0);

    pub(crate) fn count_slide() {
        SLIDES.fetch_add(1, Relaxed);
    }

    #[test]
    fn slides_per_move_stay_flat_over_100_000_moves() {
        let mut game = Game::new(Rules { size: Size::ALL[5], odds: Odds::Classic }, 1);
        while game.position().moves < 100_000 {
            let direction = greediest_move(&game.position().board);
            let before = SLIDES.load(Relaxed);
            assert!(game.play(direction).is_some() && game.undo() && game.redo());
            assert!(SLIDES.load(Relaxed) - before < 2 * CHECKPOINT_SPACING + 8);
        }
    }

    fn greediest_move(board: &Board) -> Direction {
        let gain = |board: &Board| {
            Direction::ALL.iter().filter_map(|&d| Some(board.slide(d)?.gained)).max()
        };
        let two_moves = |&d: &Direction| {
            board.slide(d).map(|slide| slide.gained + gain(&slide.board).unwrap_or(0))
        };
        Direction::ALL.into_iter().max_by_key(two_moves).unwrap()
    }
}
