//! One position, its moves, and why some are worse.

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, ByDirection, Direction, Odds};

/// It can be turned or mirrored: only `board`, the directions and [`Reason::cells`] change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// 0 in a drill or a check.
    pub move_index: u32,
    /// Before the move.
    pub board: Board,
    pub odds: Odds,
    pub played: Direction,
    pub better: Direction,
    /// Whether the better move goes against the player's plan, for a clear danger or gain.
    pub is_exception: bool,
    /// `None` where nothing moves.
    pub choices: ByDirection<Option<Choice>>,
}

impl Lesson {
    /// The points that the better move gains over the played one.
    pub fn gain(&self) -> u32 {
        self.choices[self.played].map_or(0, |choice| choice.cost)
    }

    pub fn reason(&self) -> Option<Reason> {
        self.choices[self.played]?.reason
    }
}

/// A legal move, against the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The better move, or about as good. It then has no cost and no reason.
    pub fine: bool,
    /// In points. It is also 0 where the engine's values only put the moves in order, or a hint
    /// cannot measure it, and then no figure may be shown.
    pub cost: u32,
    pub reason: Option<Reason>,
}

/// A measure by which one move is strictly worse than another, after the slide and before the new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub fact: Fact,
    /// The tile that the fact is about, or 0.
    pub tile: u8,
    /// The measure of each move. They always differ. A fact of yes or no has 0 and 1.
    pub worse: u16,
    pub better: u16,
    /// Up to four cells concerned, on the board before the move: bit 0 is the top left, in reading
    /// order.
    pub cells: u64,
}

/// The *home row* is the edge row or column, of those with a largest tile at one end, whose tiles
/// add up to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    /// The chance that the game ends within three new tiles, with the safest play. It is 0 only
    /// if that cannot happen, and 1000 only if it must.
    Danger,
    /// The better move has the largest `tile` in a corner and the worse has not (1 and 0). It
    /// need not have been there before.
    Corner,
    /// The chance that after the new tile no move keeps the largest `tile` in a corner, rounded
    /// as for danger.
    Trap,
    /// The most empty cells that the next slide can leave. After the better move it can merge two
    /// of `tile`.
    Pairs,
    /// Empty cells.
    Room,
    /// How many merges in a row are ready, each using the tile that the last made. After the
    /// better move they end in `tile`.
    Chain,
    /// The worse move takes `tile` out of the home row, and the better leaves it in (0 and 1).
    Lift,
    /// After the better move the home row of the largest `tile` is full and cannot shift; after
    /// the worse it can (1 and 0).
    Unlock,
    /// After the worse move only empty cells lie between `tile`, a 16 or more, and the home row's
    /// edge, so a new tile can land behind it. The better leaves no such gap (0 and 1).
    Gap,
    /// The chance that the new tile leaves only the move away from the home row, rounded as for
    /// danger.
    Stuck,
    /// The better move merges two of `tile`, a 16 or more (2), or lines them up (1). The worse does
    /// neither for so large a tile (0).
    BigPair,
}

impl Fact {
    pub const ALL: [Self; 11] = {
        use Fact::*;
        [Danger, Corner, Trap, Pairs, Room, Chain, Lift, Unlock, Gap, Stuck, BigPair]
    };

    pub const fn name(self) -> &'static str {
        match self {
            Self::Danger => "danger",
            Self::Corner => "corner",
            Self::Trap => "trap",
            Self::Pairs => "pairs",
            Self::Room => "room",
            Self::Chain => "chain",
            Self::Lift => "lift",
            Self::Unlock => "unlock",
            Self::Gap => "gap",
            Self::Stuck => "stuck",
            Self::BigPair => "big_pair",
        }
    }
}
