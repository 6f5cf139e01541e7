//! Positions that come up again and again, and endgames. Their names and tips are in the catalogues,
//! in this order.

use tilewise_rules::Board;

/// A board's code, and the exponent of the tile to make.
const POSITIONS: [(&str, u8); 13] = [
    ("9865123400110000", 10),
    ("a987234501120001", 11),
    ("9864352124131230", 10),
    ("1a98245601230001", 11),
    ("a918453221001000", 11),
    ("0010a98734561232", 11),
    ("cba9567833210010", 13),
    ("dcba678944320011", 14),
    ("hgfe123800140000", 10),
    ("hgf2edc101370000", 9),
    ("hgfe621d100c000b", 8),
    ("876345110", 9),
    ("76530112", 8),
];
/// Those from here on are endgames.
pub(super) const FIRST_ENDGAME: usize = 6;

pub(super) fn all() -> impl Iterator<Item = (Board, u8)> {
    POSITIONS.into_iter().filter_map(|(code, goal)| Some((Board::from_code(code).ok()?, goal)))
}

/// Its place here and its goal, however it is turned.
pub(super) fn find(board: &Board) -> Option<(usize, u8)> {
    let ways = board.symmetries();
    all()
        .enumerate()
        .find_map(|(place, (known, goal))| ways.contains(&known).then_some((place, goal)))
}
