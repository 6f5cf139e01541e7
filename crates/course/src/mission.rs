//! Short games that teach one habit. `examples/missions.rs` finds them.

use tilewise_rules::{Bitboard, Board, Direction, Game, Odds, Position, Step};

use crate::{Grid, Habit, Home, Outlook, Slip};

/// A line for each mission, by habit and level: the grid, the seed, the goal and the moves, in hex.
const MISSIONS: &str = include_str!("../data/missions.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This tile, within the moves.
    Make(u8),
    /// Still to be playing after the moves.
    Last,
    /// To have the largest tile in the corner after the moves.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mission {
    pub habit: Habit,
    pub start: Grid,
    pub seed: u16,
    pub goal: Goal,
    pub moves: usize,
}

impl Mission {
    /// Of each step, from easy to hard.
    pub const LEVELS: usize = 3;
    /// Of each level.
    pub const VARIANTS: usize = 4;

    /// Each `round` has another mission than the last.
    pub fn get(habit: Habit, level: usize, round: usize) -> Option<Self> {
        let place = (habit as usize * Self::LEVELS + level) * Self::VARIANTS;
        let line = MISSIONS.lines().nth(place + round % Self::VARIANTS)?;
        let mut fields = line.split(' ').map(|field| u64::from_str_radix(field, 16).ok());
        let [start, seed, goal, moves] = [(); 4].map(|()| fields.next().flatten());
        let goal = Goal::of(habit, goal? as u8);
        let mission = Self {
            habit,
            start: Grid(Bitboard(start?)),
            seed: seed? as u16,
            goal,
            moves: moves? as usize,
        };
        (level < Self::LEVELS).then_some(mission)
    }
}

impl Goal {
    /// `tile` counts only for the habits that build.
    pub fn of(habit: Habit, tile: u8) -> Self {
        match habit {
            Habit::Corner | Habit::Directions | Habit::Chain | Habit::Fold => Self::Make(tile),
            Habit::Pairs | Habit::Trap | Habit::Danger => Self::Last,
            Habit::Recover => Self::Return,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Made(Step),
    /// The move was not made.
    Slipped(Slip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won { stars: u8 },
    OutOfStars,
    OutOfMoves,
    Stuck,
}

/// One try at a mission. A move that breaks the habit costs a star, and is taken back.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub mission: Mission,
    pub home: Home,
    /// In the default home, so that a mission is the same in every corner.
    game: Game,
    stars: u8,
    /// One board costs one star at most.
    has_slipped_here: bool,
    /// It is shown the way, cannot lose its one star, and so is the mission after the easiest.
    is_guided: bool,
}

impl Attempt {
    pub const STARS: u8 = 3;

    pub fn new(mission: Mission, home: Home, is_guided: bool) -> Self {
        let start = Position::start(mission.start.board(Home::default()));
        let game = Game::from_position(start, Odds::Classic, Some(mission.seed.into()));
        let stars = if is_guided { 1 } else { Self::STARS };
        Self { mission, home, game, stars, has_slipped_here: false, is_guided }
    }

    fn grid(&self) -> Grid {
        Grid::of(&self.game.position().board, Home::default()).unwrap_or(self.mission.start)
    }

    pub fn board(&self) -> Board {
        self.grid().board(self.home)
    }

    pub fn moves(&self) -> usize {
        self.game.position().moves
    }

    pub fn stars(&self) -> u8 {
        self.stars
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    /// The move that keeps every habit. Taking it each time wins the mission.
    pub fn guide(&self) -> Option<Direction> {
        let outlook = Outlook::of(&self.game.position().board, Home::default())?;
        Some(self.home.direction(outlook.best([true; 4])?))
    }

    /// `None` if nothing moves, or the mission is over.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        if self.ending().is_some() {
            return None;
        }
        // The first two steps are the ground that all the others stand on.
        let habit = self.mission.habit;
        let habits = [Habit::Corner, Habit::Directions.min(habit), habit];
        if let Some(slip) = Slip::of(&self.board(), self.home, direction, &habits) {
            self.stars -= u8::from(!self.has_slipped_here && !self.is_guided);
            self.has_slipped_here = true;
            return Some(Turn::Slipped(slip));
        }
        let mut spawn = self.game.play(self.home.usual(direction))?.spawn;
        spawn.cell = self.home.turn_cell(spawn.cell.into()) as u8;
        self.has_slipped_here = false;
        Some(Turn::Made(Step { direction, spawn }))
    }

    pub fn ending(&self) -> Option<Ending> {
        let (grid, is_late) = (self.grid(), self.moves() >= self.mission.moves);
        let is_stuck = self.game.position().board.is_over();
        let is_won = match self.mission.goal {
            Goal::Make(tile) => grid.top() >= tile,
            Goal::Last => is_late && !is_stuck,
            Goal::Return => is_late && !is_stuck && grid.is_cornered(),
        };
        match self.stars {
            0 => Some(Ending::OutOfStars),
            stars if is_won => Some(Ending::Won { stars }),
            _ if is_stuck => Some(Ending::Stuck),
            _ => is_late.then_some(Ending::OutOfMoves),
        }
    }
}
