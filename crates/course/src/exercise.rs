//! Positions to practise: those that come up again and again, formations, and a game's own stages.

use alloc::vec::Vec;

use tilewise_rules::{Board, Direction, Transcript};

/// A board's code and its goal. Their names and tips are in the catalogues, in this order.
const SHIPPED: [(&str, u8); 15] = [
    ("9865123400110000", 10),
    ("a987234501120001", 11),
    ("9864352124131230", 10),
    ("1a98245601230001", 11),
    ("a918453221001000", 11),
    ("0010a98734561232", 11),
    ("cba9567833210010", 13),
    ("dcba678944320011", 14),
    ("876345110", 9),
    ("76530112", 8),
    ("hgfe123800140000", 10),
    ("hgf2edc112100001", 9),
    ("hgfe21cd11000001", 9),
    ("hgfedcb212100001", 8),
    ("hgfeabcd12100001", 7),
];
/// Tiles up to this are what tells one start of a formation from another.
const LOOSE: u8 = 3;
/// A stage has a chain that reaches down to no smaller tile than this, and no larger.
const STAGE_GOALS: core::ops::RangeInclusive<u8> = 7..=11;

/// A board, and the exponent of the tile to make on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub board: Board,
    pub goal: u8,
}

impl Exercise {
    /// Where the typical positions, the endgames and the formations begin among those shipped.
    pub const GROUPS: [usize; 3] = [0, 6, 10];

    pub fn shipped() -> impl Iterator<Item = Self> {
        SHIPPED
            .into_iter()
            .filter_map(|(code, goal)| Some(Self { board: Board::from_code(code).ok()?, goal }))
    }

    /// The one among those shipped that this board is a start of, and its place.
    pub fn find(board: &Board) -> Option<(usize, Self)> {
        Self::shipped().enumerate().find(|(_, known)| known.begins_on(board))
    }

    /// Its largest tiles are as large as the goal, and take no part in making it.
    pub fn is_formation(&self) -> bool {
        self.board.top_exponent() >= self.goal
    }

    /// However the board is turned, and in a formation whatever its smallest tiles are.
    pub fn begins_on(&self, board: &Board) -> bool {
        let loose = if self.is_formation() { LOOSE } else { 0 };
        let is_alike = |(&one, &other): (&u8, &u8)| one == other || one.max(other) <= loose;
        let is_same = |way: &Board| way.cells().iter().zip(self.board.cells()).all(is_alike);
        board.size() == self.board.size() && board.symmetries().iter().any(is_same)
    }

    /// The same formation with other small tiles, chosen by `random`. They take the same cells, since
    /// those are what holds the large tiles in place.
    pub fn another_start(&self, mut random: impl FnMut() -> u64) -> Board {
        let is_open = |board: &Board| {
            let keeps = |&way: &Direction| {
                board.slide(way).is_some_and(|it| it.board.keeps_formation(self.goal, board))
            };
            *board != self.board && Direction::ALL.iter().any(keeps)
        };
        let deal = |_| {
            let mut board = self.board;
            for cell in (0..board.size().cells())
                .filter(|&cell| (1..=LOOSE).contains(&self.board.cells()[cell]))
            {
                board.set(cell, [1, 1, 1, 2, 2, LOOSE][random() as usize % 6]);
            }
            board
        };
        (0..20).map(deal).find(is_open).unwrap_or(self.board)
    }

    /// The moments of a game at which the chain from its largest tile had grown by a link, with their
    /// move counts. The goal of each is the tile that folds the whole chain.
    pub fn stages(game: &Transcript) -> Vec<(usize, Self)> {
        let top = game.positions().last().map_or(0, |end| end.board.top_exponent());
        let mut stages: Vec<(usize, Self)> = Vec::new();
        for position in game.positions().filter(|it| !it.board.is_over()) {
            let board = position.board;
            let is_single =
                |&tile: &u8| board.cells().iter().filter(|&&it| it == tile).count() == 1;
            let end = (*STAGE_GOALS.start()..=top).rev().take_while(is_single).last();
            let is_new = |&goal: &u8| {
                STAGE_GOALS.contains(&goal) && stages.last().is_none_or(|it| goal < it.1.goal)
            };
            stages.extend(end.filter(is_new).map(|goal| (position.moves, Self { board, goal })));
        }
        stages
    }
}
