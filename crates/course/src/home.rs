//! The corner that a player builds in, and the direction that they do without.

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, Direction, Size, Transcript};

/// Smaller tiles lie in a corner by chance as often as by care.
const WORTH_A_CORNER: u8 = 5;
/// Fewer free choices than this say nothing about a player.
const FEWEST_CHOICES: u32 = 60;
/// A direction is avoided if it is chosen at most once in this many moves.
const SELDOM: u32 = 40;

/// A corner, and which of its two edges is the *home row*. That may be a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Home {
    avoided: Direction,
    /// Whether the way along the home row to the corner is clockwise from the avoided direction.
    is_mirrored: bool,
}

impl Default for Home {
    /// The bottom left, without up.
    fn default() -> Self {
        Self { avoided: Direction::Up, is_mirrored: false }
    }
}

impl Home {
    pub fn all() -> [Self; 8] {
        core::array::from_fn(|at| Self::numbered(at as u8))
    }

    /// Its place in [`Self::all`]. Progress is stored with it.
    pub fn number(self) -> u8 {
        2 * self.avoided as u8 + u8::from(self.is_mirrored)
    }

    pub fn numbered(number: u8) -> Self {
        Self { avoided: Direction::ALL[usize::from(number / 2 % 4)], is_mirrored: number % 2 == 1 }
    }

    /// The direction that pulls the home row off its wall.
    pub fn avoided(self) -> Direction {
        self.avoided
    }

    /// What a direction of the default home is in this one.
    pub fn direction(self, usual: Direction) -> Direction {
        let turns = if self.is_mirrored { 4 - usual as usize } else { usual as usize };
        Direction::ALL[(self.avoided as usize + turns) % 4]
    }

    /// What a direction of this home is in the default one.
    pub fn usual(self, direction: Direction) -> Direction {
        let turns = (4 + direction as usize - self.avoided as usize) % 4;
        Direction::ALL[if self.is_mirrored { (4 - turns) % 4 } else { turns }]
    }

    /// What a cell of the default home is in this one, on 4x4.
    pub fn turn_cell(self, usual: usize) -> usize {
        self.cell(Size::STANDARD, usual % 4, 3 - usual / 4)
    }

    /// The cell that lies `along` the home row from the corner, and `out` from its wall.
    pub fn cell(self, size: Size, along: usize, out: usize) -> usize {
        let (mut row, mut column) = (0, 0);
        for (towards, distance) in [(Direction::Left, along), (Direction::Down, out)] {
            match self.direction(towards) {
                Direction::Up => row = distance,
                Direction::Down => row = size.rows() - 1 - distance,
                Direction::Left => column = distance,
                Direction::Right => column = size.columns() - 1 - distance,
            }
        }
        row * size.columns() + column
    }

    pub fn corner(self, size: Size) -> usize {
        self.cell(size, 0, 0)
    }
}

/// Where a player's games lean, on a board of any size.
///
/// ```
/// use tilewise_course::Leanings;
/// use tilewise_rules::{Direction::*, Game, Rules};
///
/// let mut game = Game::new(Rules::default(), 1);
/// for turn in 0..150 {
///     let ways = if turn % 2 == 0 { [Up, Right, Left, Down] } else { [Right, Up, Left, Down] };
///     ways.into_iter().find_map(|way| game.play(way));
/// }
/// let leanings = Leanings::of([&game.transcript()]);
/// assert_eq!((leanings.home().corner(game.rules().size), leanings.avoided()), (3, Some(Down)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leanings {
    /// By direction, the moves that were not the only legal one.
    chosen: [u32; 4],
    /// For each of [`Home::all`], the boards with a largest tile in its corner.
    cornered: [u32; 8],
}

impl Leanings {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Transcript>) -> Self {
        let mut leanings = Self::default();
        for game in games {
            for (position, step) in game.positions().zip(&game.steps) {
                leanings.add(&position.board, step.direction);
            }
        }
        leanings
    }

    /// `board` is the one before the move.
    pub fn add(&mut self, board: &Board, played: Direction) {
        let mut others = Direction::ALL.into_iter().filter(|&other| other != played);
        self.chosen[played as usize] += u32::from(others.any(|other| board.slide(other).is_some()));
        let top = board.top_exponent().max(WORTH_A_CORNER);
        for (count, home) in self.cornered.iter_mut().zip(Home::all()) {
            *count += u32::from(board.cells()[home.corner(board.size())] == top);
        }
    }

    /// The direction that the player all but never chooses, if there is one.
    pub fn avoided(&self) -> Option<Direction> {
        let choices: u32 = self.chosen.iter().sum();
        let rarest = Direction::ALL.into_iter().min_by_key(|&it| self.chosen[it as usize])?;
        let is_avoided = self.chosen[rarest as usize] * SELDOM <= choices;
        (choices >= FEWEST_CHOICES && is_avoided).then_some(rarest)
    }

    /// The home that asks the least change of the player. It has their avoided direction, if any.
    pub fn home(&self) -> Home {
        let avoided = self.avoided();
        let homes = Home::all().into_iter().zip(self.cornered);
        let fitting = homes.filter(|(home, _)| avoided.is_none_or(|it| it == home.avoided));
        let misfit = |&(home, cornered): &(Home, u32)| {
            (u32::MAX - cornered, self.chosen[home.avoided as usize])
        };
        fitting.min_by_key(misfit).map_or_else(Home::default, |(home, _)| home)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_home_has_its_corner_where_its_own_down_and_left_lead() {
        for (home, size) in Home::all().into_iter().flat_map(|it| Size::ALL.map(|size| (it, size)))
        {
            let mut board = Board::empty(size);
            board.set(home.cell(size, 1, 1), 5);
            for usual in [Direction::Down, Direction::Left] {
                board = board.slide(home.direction(usual)).unwrap().board;
            }
            assert_eq!(board.cells()[home.corner(size)], 5);
            assert!(board.slide(home.avoided()).is_some());
        }
    }

    #[test]
    fn a_player_without_games_avoids_nothing_and_gets_the_bottom_left() {
        let leanings = Leanings::default();
        assert_eq!((leanings.home().corner(Size::STANDARD), leanings.avoided()), (12, None));
    }
}
