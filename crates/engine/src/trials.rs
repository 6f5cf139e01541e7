//! The engine's chance of making a tile, measured by playing on from a position many times.

use tilewise_rules::{Board, Game, Odds, Position};

use crate::engine::Engine;
use crate::limit::{Clock, Limit};
use crate::search::Search;

/// Games are lost on crowded boards, so with no more empty cells than this it looks a move further.
const CROWDED: usize = 3;

/// Games from one position, each until the goal is made or no move is left. They are played in
/// slices, and come out the same however they are sliced.
pub struct Trials {
    start: Board,
    goal: u8,
    game: Game,
    search: Option<Search>,
    /// Of the finished games.
    pub played: u16,
    pub made: u16,
}

impl Trials {
    /// `goal` is an exponent.
    pub fn new(start: Board, odds: Odds, goal: u8) -> Self {
        let start = with_walls_lowered(start, goal);
        Self { start, goal, game: game(start, odds, 0), search: None, played: 0, made: 0 }
    }

    /// Works for up to `slice_ms`, or to the end of a game, and says whether one has ended.
    pub fn work(&mut self, engine: &mut Engine, clock: Clock, slice_ms: f64) -> bool {
        let (pause, odds) = (clock() + slice_ms, self.game.rules().odds);
        loop {
            let board = self.game.position().board;
            let depth = 2 + u8::from(board.empty_cells().count() <= CROWDED);
            let search =
                self.search.get_or_insert_with(|| Search::new(board, odds, Limit::depth(depth)));
            let Some(rating) = search.work(engine, clock, pause - clock()) else { return false };
            self.search = None;
            let has_moved = rating.best.and_then(|best| self.game.play(best)).is_some();
            let is_made = self.game.position().board.has_made(self.goal, &self.start);
            if is_made || !has_moved {
                (self.played, self.made) = (self.played + 1, self.made + u16::from(is_made));
                self.game = game(self.start, odds, self.played);
                return true;
            }
            if clock() >= pause {
                return false;
            }
        }
    }
}

fn game(start: Board, odds: Odds, number: u16) -> Game {
    Game::from_position(Position::start(start), odds, Some(number.into()))
}

/// The engine plays for a long game, so it strives for the goal only where that would merge on.
/// Halving all the larger tiles alike, until one is the goal's twin, changes no move before the goal is made.
fn with_walls_lowered(mut board: Board, goal: u8) -> Board {
    let lowest = board.cells().iter().filter(|&&tile| tile >= goal).min();
    let halvings = lowest.map_or(0, |lowest| lowest - goal);
    for cell in 0..board.size().cells() {
        let tile = board.cells()[cell];
        board.set(cell, if tile >= goal { tile - halvings } else { tile });
    }
    board
}
