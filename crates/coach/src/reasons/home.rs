//! Reasons about the home row: the edge where the large tiles are kept.

use tilewise_jobs::coaching::{Fact, Reason};
use tilewise_rules::{Board, Direction, face_value};

use super::contrast::{Contrast, LARGE, Outcome, mask};
use crate::board::measures::{Chance, Tiles};

struct Home {
    cells: Vec<usize>,
    /// What to add to a cell to step away from this edge, and how often that can be done.
    inwards: isize,
    depth: usize,
}

impl Home {
    /// `None` if no largest tile is in a corner, or two edges have an equal claim.
    fn of(board: &Board) -> Option<Self> {
        let (rows, columns) = (board.size().rows(), board.size().columns());
        let row = |row: usize, inwards: isize| Self {
            cells: (0..columns).map(|column| row * columns + column).collect(),
            inwards: inwards * columns as isize,
            depth: rows - 1,
        };
        let column = |column: usize, inwards: isize| Self {
            cells: (0..rows).map(|row| row * columns + column).collect(),
            inwards,
            depth: columns - 1,
        };
        let mut edges = vec![row(0, 1), row(rows - 1, -1), column(0, 1), column(columns - 1, -1)];
        edges.retain(|edge| edge.ends_in_top(board));
        let weight = |edge: &Self| edge.tiles(board).into_iter().map(face_value).sum::<u64>();
        edges.sort_by_key(weight);
        let home = edges.pop()?;
        let is_clear = edges.last().is_none_or(|rival| weight(rival) < weight(&home));
        (is_clear && board.top_exponent() > LARGE).then_some(home)
    }

    fn tiles(&self, board: &Board) -> Vec<u8> {
        self.cells.iter().map(|&cell| board.cells()[cell]).collect()
    }

    fn ends_in_top(&self, board: &Board) -> bool {
        let ends = [self.cells[0], self.cells[self.cells.len() - 1]];
        ends.iter().any(|&end| board.cells()[end] == board.top_exponent())
    }

    /// The direction that leads away from this edge.
    fn away(&self) -> Direction {
        match self.inwards {
            ..-1 => Direction::Up,
            -1 => Direction::Left,
            1 => Direction::Right,
            _ => Direction::Down,
        }
    }

    /// The cell at the end of this edge that holds a largest tile.
    fn corner(&self, board: &Board) -> u64 {
        let ends = [self.cells[0], self.cells[self.cells.len() - 1]];
        mask(ends.into_iter().max_by_key(|&end| board.cells()[end]))
    }

    fn is_locked(&self, board: &Board) -> bool {
        let tiles = self.tiles(board);
        !tiles.contains(&0) && tiles.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The largest tile that leaves the row, and its cell.
    fn lifted(&self, outcome: &Outcome) -> Option<(u8, usize)> {
        let travels = outcome.travels.iter();
        travels
            .filter(|travel| self.cells.contains(&travel.from) && !self.cells.contains(&travel.to))
            .map(|travel| (travel.exponent, travel.from))
            .max()
    }

    /// The largest tile with nothing but empty cells between it and the edge, and its cell.
    fn undermined(&self, board: &Board) -> Option<(u8, usize)> {
        let gaps = self.cells.iter().filter(|&&cell| board.cells()[cell] == 0);
        let nearest = |&gap: &usize| {
            let cells =
                (1..=self.depth).map(|step| gap.wrapping_add_signed(step as isize * self.inwards));
            cells.map(|cell| (board.cells()[cell], cell)).find(|&(tile, _)| tile > 0)
        };
        gaps.filter_map(nearest).max()
    }
}

pub(super) fn lift(contrast: &Contrast) -> Option<Reason> {
    let home = Home::of(&contrast.before)?;
    let (tile, cell) = home.lifted(&contrast.worse)?;
    let holds = tile >= LARGE && home.lifted(&contrast.better).is_none_or(|other| other.0 < tile);
    holds.then_some(Reason { fact: Fact::Lift, tile, worse: 0, better: 1, cells: 1 << cell })
}

pub(super) fn unlock(contrast: &Contrast) -> Option<Reason> {
    let home = Home::of(&contrast.before)?;
    let holds = contrast.measure(|after| home.is_locked(after)) == (false, true)
        && home.ends_in_top(&contrast.better.board);
    let (tile, cells) = (contrast.before.top_exponent(), home.corner(&contrast.before));
    holds.then_some(Reason { fact: Fact::Unlock, tile, worse: 0, better: 1, cells })
}

pub(super) fn gap(contrast: &Contrast) -> Option<Reason> {
    let home = Home::of(&contrast.before)?;
    let (worse, better) = contrast.measure(|after| home.undermined(after));
    let (tile, cell) = worse?;
    let holds = tile >= LARGE && better.is_none_or(|other| other.0 < LARGE);
    let cells = contrast.worse.origins(1 << cell);
    holds.then_some(Reason { fact: Fact::Gap, tile, worse: 0, better: 1, cells })
}

pub(super) fn stuck(contrast: &Contrast) -> Option<Reason> {
    let home = Home::of(&contrast.before)?;
    let only_away = Direction::ALL.map(|direction| direction == home.away());
    let is_stuck = |dealt: &Board| dealt.slides().map(|after| after.is_some()) == only_away;
    let (worse, better) =
        contrast.measure(|after| Chance::over_spawns(after, contrast.odds, is_stuck).permille());
    let (tile, cells) = (contrast.before.top_exponent(), home.corner(&contrast.before));
    // To leave the wall at once is no way of keeping to it.
    let stays = home.lifted(&contrast.better).is_none() && home.ends_in_top(&contrast.better.board);
    (worse > better && stays).then_some(Reason { fact: Fact::Stuck, tile, worse, better, cells })
}
