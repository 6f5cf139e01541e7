//! What shows in a game at a glance. It needs no model and no engine, so the app can say it at once.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, Direction, Odds, Size, Spawn, Transcript, face_value};

/// A corner that was held for this many moves deserves a word.
pub const LONG_HOLD: u32 = 100;
/// Smaller tiles are in a corner by chance as often as by care.
const WORTH_HOLDING: u8 = 6;
/// A largest tile that has kept its corner for this many moves is there by plan.
const SETTLED: u32 = 15;
/// Harm that is mended within this many moves is no break.
const LASTING: usize = 6;
/// Small tiles are shut in all the time, so that counts only if it lasts this long, or to the end.
const BURIED: usize = 25;
/// A tile matters to the home row if it is at most this many doublings below the largest.
const NEAR_THE_TOP: u8 = 3;
/// A way out has this much less chance of losing within three tiles.
const CLEARLY_SAFER: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glance {
    /// The index of the last move, if it ended the game although there were [`ways_out`].
    pub fatal: Option<u32>,
    /// The first break that the player did not get over, as by settling a larger tile in a corner.
    pub broke: Option<Break>,
    /// The most moves in a row for which a largest tile of 64 or more stayed in a corner.
    pub held: u32,
}

/// A move that did lasting harm to the place of a big tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Break {
    pub move_index: u32,
    pub tile: u8,
    pub harm: Harm,
    /// Whether every legal move took such a tile from its place.
    pub was_forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// The tile was the largest, and left the corners.
    Corner,
    /// It left the home row.
    Wall,
    /// It came to lie against a far smaller tile of the home row, and so shut that in.
    Burial,
}

impl Glance {
    pub fn of(game: &Transcript, odds: Odds) -> Self {
        let boards: Vec<Board> = game.positions().map(|position| position.board).collect();
        let (mut glance, mut run, mut top_at_break) = (Self::default(), 0, 0);
        for (index, (pair, step)) in boards.windows(2).zip(&game.steps).enumerate() {
            let (board, top) = (&pair[0], pair[0].top_exponent());
            run = if top >= WORTH_HOLDING && is_cornered(board) { run + 1 } else { 0 };
            glance.held = glance.held.max(run);
            if run >= SETTLED && (glance.broke.is_none() || top > top_at_break) {
                (glance.broke, top_at_break) = (Break::at(index, &boards, step.direction), top);
            }
            let is_end = index + 2 == boards.len() && pair[1].is_over();
            if is_end && !ways_out(board, step.direction, odds).is_empty() {
                glance.fatal = Some(index as u32);
            }
        }
        // Whoever went on to a larger tile and is still playing got over the break.
        let is_old = |end: &Board| end.top_exponent() > top_at_break && !end.is_over();
        glance.broke.take_if(|_| boards.last().is_some_and(is_old));
        glance
    }
}

impl Break {
    fn at(index: usize, boards: &[Board], played: Direction) -> Option<Self> {
        let (board, after) = (&boards[index], boards.get(index + 1..=index + LASTING)?);
        let (top, tile, row) = (board.top_exponent(), displaced(board, played), home_row(board)?);
        let (move_index, least) = (index as u32, (top - NEAR_THE_TOP).max(WORTH_HOLDING - 1));
        if tile < least {
            let (tile, mut later) = (burier(&after[0]), boards[index + 1..].iter().take(BURIED));
            let lasts = burier(board) < least && later.all(|it| burier(it) >= least);
            return lasts.then_some(Self {
                move_index,
                tile,
                harm: Harm::Burial,
                was_forced: false,
            });
        }
        let harm = if is_cornered(&after[0]) { Harm::Wall } else { Harm::Corner };
        let is_mended = |later: &Board| match harm {
            Harm::Corner => is_cornered(later),
            _ => weight(later, row) >= weight(board, row),
        };
        (after[0].top_exponent() == top && !after.iter().any(is_mended)).then(|| {
            let mut legal = Direction::ALL.into_iter().filter(|&it| board.slide(it).is_some());
            let was_forced = legal.all(|direction| displaced(board, direction) >= least);
            Self { move_index, tile, harm, was_forced }
        })
    }

    /// Whether a move from this board would have done no such harm.
    pub fn is_avoided_by(self, board: &Board, direction: Direction) -> bool {
        let buries = board.slide(direction).is_some_and(|it| burier(&it.board) >= self.tile);
        displaced(board, direction) < self.tile && !(buries && self.harm == Harm::Burial)
    }
}

/// The largest tile that lies against one of the home row with a quarter of its value or less.
fn burier(board: &Board) -> u8 {
    let (Some(row), cells) = (home_row(board), board.cells()) else { return 0 };
    let pairs = row.cells().map(|cell| (cells[cell], cells[cell.wrapping_add_signed(row.inwards)]));
    pairs.filter(|&(low, high)| low > 0 && low + 2 <= high).map(|it| it.1).max().unwrap_or(0)
}

/// The moves that were clearly safer than one after which the next tile could end the game. Each
/// has half of that risk at most, and does not merely put it off.
pub fn ways_out(board: &Board, played: Direction, odds: Odds) -> Vec<Direction> {
    let risks = |direction| {
        let after = board.slide(direction)?.board;
        Some([1, 3].map(|tiles| risk(&after, odds, tiles)))
    };
    let Some([now, soon]) = risks(played).filter(|[now, _]| *now > 0.0) else { return Vec::new() };
    let is_way_out = |&other: &Direction| {
        risks(other).is_some_and(|it| it[0] <= now / 2.0 && it[1] <= soon - CLEARLY_SAFER)
    };
    Direction::ALL.into_iter().filter(is_way_out).collect()
}

/// The chance that the game ends within this many new tiles, with the safest play.
fn risk(after: &Board, odds: Odds, tiles: usize) -> f32 {
    let room = after.empty_cells().count();
    if room > tiles {
        return 0.0;
    }
    let safest = |cell: usize, exponent| {
        let dealt = after.with_spawn(Spawn { cell: cell as u8, exponent });
        let slides = Direction::ALL.into_iter().filter_map(|direction| dealt?.slide(direction));
        slides.map(|slide| risk(&slide.board, odds, tiles - 1)).fold(1.0, f32::min)
    };
    let four = 1.0 / odds.four_in() as f32;
    let at = |cell| (1.0 - four) * safest(cell, 1) + four * safest(cell, 2);
    after.empty_cells().map(at).sum::<f32>() / room as f32
}

/// The largest tile that a move takes out of the corners or the home row, or else 0.
pub fn displaced(board: &Board, direction: Direction) -> u8 {
    let Some((row, slide)) = home_row(board).zip(board.slide(direction)) else { return 0 };
    if !is_cornered(&slide.board) {
        return board.top_exponent();
    }
    let travels = board.trace(direction).into_iter();
    let lifted = travels.filter(|travel| row.contains(travel.from) && !row.contains(travel.to));
    lifted.map(|travel| travel.exponent).max().unwrap_or(0)
}

/// Whether a move takes a 64 or more from its place, where the other does not. That harms people
/// in ways too slow for a search or a brief rollout to show. Small boards have no room for a home.
pub fn strays(board: &Board, direction: Direction, other: Direction) -> bool {
    let tile = displaced(board, direction);
    board.size().cells() >= Size::STANDARD.cells()
        && tile >= WORTH_HOLDING
        && tile > displaced(board, other)
}

/// Whether a largest tile is in a corner.
pub fn is_cornered(board: &Board) -> bool {
    home_row(board).is_some()
}

/// The cells along one wall.
#[derive(Clone, Copy)]
struct Edge {
    first: usize,
    last: usize,
    stride: usize,
    /// What to add to a cell to step away from the wall.
    inwards: isize,
}

impl Edge {
    fn cells(self) -> impl Iterator<Item = usize> {
        (self.first..=self.last).step_by(self.stride)
    }

    fn contains(self, cell: usize) -> bool {
        self.cells().any(|it| it == cell)
    }
}

fn weight(board: &Board, edge: Edge) -> u64 {
    edge.cells().map(|cell| face_value(board.cells()[cell])).sum()
}

/// The heaviest edge with a largest tile at one end.
fn home_row(board: &Board) -> Option<Edge> {
    let (columns, cells, top) = (board.size().columns(), board.cells(), board.top_exponent());
    let (right, bottom, end) = (columns - 1, cells.len() - columns, cells.len() - 1);
    let down = columns as isize;
    [
        (0, right, 1, down),
        (bottom, end, 1, -down),
        (0, bottom, columns, 1),
        (right, end, columns, -1),
    ]
    .map(|(first, last, stride, inwards)| Edge { first, last, stride, inwards })
    .into_iter()
    .filter(|edge| cells[edge.first] == top || cells[edge.last] == top)
    .max_by_key(|&edge| weight(board, edge))
}

#[cfg(test)]
mod tests {
    use tilewise_rules::Direction::{Down, Left, Right, Up};
    use tilewise_rules::{Game, Position};

    use super::*;

    fn board(code: &str) -> Board {
        code.parse().unwrap()
    }

    #[test]
    fn a_way_out_is_clearly_safer_and_the_safest_move_has_none() {
        // Right leaves the 8s apart and a gap that no tile fits. Up merges them.
        let tight = board("3450 3676 5457 9875");
        let ways = ways_out(&tight, Right, Odds::Classic);
        assert!(ways.contains(&Up) && !ways.contains(&Right), "{ways:?}");
        assert_eq!(ways_out(&tight, Up, Odds::Classic), []);
        assert_eq!(ways_out(&board("3450 4567 5678 6789"), Right, Odds::Classic), [], "doomed");
    }

    #[test]
    fn a_move_displaces_the_largest_tile_that_leaves_the_corner_or_the_home_row() {
        let home = board("2000 3000 1251 8650");
        assert_eq!([Up, Right, Down, Left].map(|it| displaced(&home, it)), [6, 8, 0, 0]);
        assert_eq!(displaced(&board("0000 0800 0000 1000"), Up), 0, "it has no home");
    }

    #[test]
    fn a_tile_buries_only_one_that_is_far_smaller() {
        let codes = ["0000 0000 1161 9825", "0000 0000 1161 9855", "1600 0000 0000 0091"];
        assert_eq!(codes.map(|code| burier(&board(code))), [6, 0, 0]);
    }

    /// Keeps the bottom row for 20 moves, makes the `slip`, and plays on without going down.
    fn glance_with(slip: Option<Direction>) -> Glance {
        let start = Position::start(board("0000 0000 1000 9876"));
        let mut game = Game::from_position(start, Odds::Classic, Some(3));
        for turn in 0..30 {
            let ways = match slip {
                Some(slip) if turn >= 20 => [slip, Left, Right],
                _ => [[Left, Down, Right], [Down, Right, Left]][turn % 2],
            };
            ways.into_iter().find_map(|way| game.play(way)).unwrap();
        }
        Glance::of(&game.transcript(), Odds::Classic)
    }

    #[test]
    fn a_break_is_the_move_that_did_lasting_harm() {
        assert_eq!(glance_with(None), Glance { fatal: None, broke: None, held: 30 });
        let broke = glance_with(Some(Up)).broke.unwrap();
        assert_eq!((broke.move_index, broke.was_forced), (20, false));
    }
}
