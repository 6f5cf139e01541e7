//! What a player may care about in each row and column. Once weighted, it all folds into tables.

use crate::board::lines::tiles_of;

/// What a line shows wherever it lies.
pub(super) const SHAPES: usize = 15;
/// Tiles count by their exponent, by its square, or by their face value.
const SCALES: usize = 3;
/// Where on the board tiles are wanted: rightwards, downwards, on edges, in corners.
const PULLS: usize = 4;
const PULL: usize = SHAPES;
const LOCKED_EDGE: usize = PULL + SCALES * PULLS;
/// A weight for each cell, by exponent and by face value.
pub(super) const CELL: usize = LOCKED_EDGE + 4;
pub(super) const COUNT: usize = CELL + 2 * 16;

pub(super) const ROUGH: usize = 0;
pub(super) const DISORDER: usize = 4;

fn scaled(tile: u8) -> [f32; SCALES] {
    let exponent = f32::from(tile);
    [exponent / 4.0, exponent * exponent / 32.0, ((1_u32 << tile) & !1) as f32 / 128.0]
}

/// How much a sequence rises, and how much it falls.
fn slopes(tiles: &[u8], height: impl Fn(u8) -> f32) -> (f32, f32) {
    tiles.windows(2).fold((0.0, 0.0), |(rise, fall), pair| {
        let step = height(pair[1]) - height(pair[0]);
        (rise + step.max(0.0), fall - step.min(0.0))
    })
}

pub(super) fn shapes(line: u16) -> [f32; SHAPES] {
    let tiles = tiles_of(line);
    let (mut packed, mut count) = ([0; 4], 0);
    for tile in tiles.into_iter().filter(|&tile| tile > 0) {
        packed[count] = tile;
        count += 1;
    }
    let packed = &packed[..count];
    let both = |(rise, fall): (f32, f32)| (rise + fall, rise.min(fall));
    let (rough, disorder) = both(slopes(packed, |tile| scaled(tile)[0]));
    let [exponents, squares, faces] =
        [0, 1, 2].map(|scale| both(slopes(&tiles, |tile| scaled(tile)[scale])));
    let neighbours = |tiles: &[u8], apart: u8, weight: fn(u8) -> f32| -> f32 {
        let pairs =
            tiles.windows(2).filter(|pair| pair[0] > 0 && pair[0].abs_diff(pair[1]) == apart);
        pairs.map(|pair| weight(pair[0].max(pair[1]))).sum()
    };
    let top = tiles.into_iter().fold(0, u8::max);
    [
        rough,
        exponents.0,
        squares.0,
        faces.0,
        disorder,
        exponents.1,
        squares.1,
        faces.1,
        f32::from(disorder == 0.0),
        neighbours(&tiles, 0, |_| 1.0),
        neighbours(packed, 0, |_| 1.0),
        neighbours(packed, 0, |tile| scaled(tile)[0]),
        neighbours(packed, 1, |tile| scaled(tile)[1]),
        tiles.into_iter().map(|tile| scaled(tile)[0]).sum(),
        if top == tiles[0] || top == tiles[3] { scaled(top)[0] } else { 0.0 },
    ]
}

/// Full, and with nothing to merge.
pub(super) fn is_locked(line: u16) -> bool {
    let [a, b, c, d] = tiles_of(line);
    a.min(b).min(c).min(d) > 0 && a != b && b != c && c != d
}

/// The feature that counts this line being locked, if it is an edge. Rows are 0 to 3, columns 4 to 7.
pub(super) fn locked_feature(place: usize) -> Option<usize> {
    [0, 3, 4, 7].iter().position(|&edge| edge == place).map(|edge| LOCKED_EDGE + edge)
}

/// Tells `emit` the features of one tile on one cell.
pub(super) fn of_tile(cell: usize, tile: u8, mut emit: impl FnMut(usize, f32)) {
    let (row, column) = (cell / 4, cell % 4);
    let edges = u8::from(row % 3 == 0) + u8::from(column % 3 == 0);
    let pulls: [f32; PULLS] = [
        (column as f32 - 1.5) / 2.0,
        (row as f32 - 1.5) / 2.0,
        f32::from(edges) - 1.0,
        f32::from(edges == 2),
    ];
    let sizes = scaled(tile);
    for (scale, size) in sizes.into_iter().enumerate() {
        for (index, pull) in pulls.into_iter().enumerate() {
            emit(PULL + scale * PULLS + index, size * pull);
        }
    }
    emit(CELL + cell, sizes[0]);
    emit(CELL + 16 + cell, sizes[2]);
}
