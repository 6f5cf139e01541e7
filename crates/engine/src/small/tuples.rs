//! Which weights a board selects.

use tilewise_rules::{Bitboard, Shape, Size};

use super::view::Viewer;

/// The most weights that a board selects.
const FEATURES: usize = 24;
/// Games are divided by tile total into this many stages.
pub const STAGES: usize = 256;
/// A packed board has no tiles beyond these.
const BYTES: usize = 6;

pub type Features = [u32; FEATURES];

struct Layout {
    /// Cells in reading order, and how many sets of weights the stages are divided among.
    tuples: &'static [(&'static [u8], usize)],
    /// How many kinds of cell a tuple tells apart. Larger tiles count as the last kind.
    radix: usize,
    /// Tuples too long for a weight each, of which games meet few: a mask, and the bits of its hash.
    hashed: &'static [(u64, u32)],
    /// Whether the tuples read one [view](Viewer) of the board, rather than all its symmetries.
    has_one_view: bool,
}

fn layout(size: Size) -> &'static Layout {
    const SQUARE: Layout = Layout {
        tuples: &[(&[0, 1, 2, 3, 4, 5], 4), (&[0, 1, 2, 3, 5, 8], 4), (&[0, 1, 3, 4], 64)],
        radix: 11,
        hashed: &[],
        has_one_view: false,
    };
    const WIDE: Layout = Layout {
        tuples: &[
            (&[0, 1, 2, 4, 5, 6], 1),
            (&[4, 5, 6, 8, 9, 10], 1),
            (&[1, 2, 3, 5, 6, 7], 1),
            (&[5, 6, 7, 9, 10, 11], 1),
            (&[0, 4, 8, 1, 5, 9], 1),
            (&[1, 5, 9, 2, 6, 10], 1),
            (&[2, 6, 10, 3, 7, 11], 1),
            // Learnt at once, these carry boards that the others have not met.
            (&[5, 6, 7], 1),
            (&[], STAGES),
        ],
        radix: 12,
        // The left three columns, the right three, and the whole board.
        hashed: &[(0x0fff_0fff_0fff, 20), (0xfff0_fff0_fff0, 21), (0xffff_ffff_ffff, 22)],
        has_one_view: true,
    };
    if size.cells() == 9 { &SQUARE } else { &WIDE }
}

pub fn weight_count(size: Size) -> usize {
    let Layout { tuples, radix, hashed, .. } = layout(size);
    let listed = tuples.iter().map(|(cells, sets)| sets * radix.pow(cells.len() as u32));
    listed.chain(hashed.iter().map(|(_, bits)| 1 << bits)).sum()
}

/// Tile totals from this one up are past the last stage. Good play hardly ever gets there.
pub fn last_total(size: Size) -> u32 {
    match size.cells() {
        8 => 1024,
        9 => 2048,
        _ => 8192,
    }
}

#[inline(always)]
pub fn stage(size: Size, total: u32) -> usize {
    (total as usize >> (last_total(size) / STAGES as u32).ilog2()).min(STAGES - 1)
}

/// A feature is a sum of parts: one for each byte of the board, one for the stage, and any hash.
pub struct Tuples {
    parts: Box<[[Features; 256]; BYTES + 1]>,
    /// These are the first features.
    hashed: &'static [(u64, u32)],
    viewer: Option<Viewer>,
    /// How many features are in use: a multiple of 4.
    pub count: usize,
}

impl Tuples {
    pub fn new(shape: &Shape) -> Self {
        let &Layout { tuples, radix, hashed, has_one_view } = layout(shape.size);
        let mut parts = vec![[[0; FEATURES]; 256]; BYTES + 1];
        let (mut feature, mut first_weight) = (0, 0);
        for (_, bits) in hashed {
            parts[BYTES].iter_mut().for_each(|part| part[feature] = first_weight as u32);
            (feature, first_weight) = (feature + 1, first_weight + (1 << bits));
        }
        for &(cells, sets) in tuples {
            let set_length = radix.pow(cells.len() as u32);
            for symmetry in 0..if has_one_view { 1 } else { shape.symmetries(Bitboard(0)).len() } {
                for (place, &cell) in cells.iter().rev().enumerate() {
                    let images =
                        shape.symmetries(Bitboard(1 << Bitboard::place(shape.size, cell.into())));
                    let shift = images[symmetry].0.ilog2() as usize;
                    for (byte, part) in parts[shift / 8].iter_mut().enumerate() {
                        let tile = (byte >> (shift % 8) & 15).min(radix - 1);
                        part[feature] += (tile * radix.pow(place as u32)) as u32;
                    }
                }
                for (stage, part) in parts[BYTES].iter_mut().enumerate() {
                    part[feature] = (first_weight + stage * sets / STAGES * set_length) as u32;
                }
                feature += 1;
            }
            first_weight += sets * set_length;
        }
        Self {
            parts: parts.try_into().expect("the length is right"),
            hashed,
            viewer: has_one_view.then(|| Viewer::new(*shape)),
            count: feature,
        }
    }

    /// The board as the tuples read it.
    #[inline(always)]
    pub fn view(&self, after: Bitboard) -> Bitboard {
        self.viewer.as_ref().map_or(after, |viewer| viewer.view(after))
    }

    #[inline(always)]
    pub fn features(&self, view: Bitboard, stage: usize) -> Features {
        let mut features = self.parts[BYTES][stage];
        for (parts, &byte) in self.parts.iter().zip(&view.0.to_le_bytes()[..BYTES]) {
            let parts = &parts[usize::from(byte)];
            features.iter_mut().zip(parts).for_each(|(feature, part)| *feature += part);
        }
        for (feature, &(mask, bits)) in features.iter_mut().zip(self.hashed) {
            *feature += hash(view.0 & mask, bits) as u32;
        }
        features
    }

    /// Adds up the weights, in the same order on every device.
    #[inline(always)]
    pub(super) fn sum(&self, features: &Features, weight: impl Fn(usize) -> f32) -> f32 {
        let mut sums = [0.0; 4];
        for features in features[..self.count].as_chunks::<4>().0 {
            for (sum, &feature) in sums.iter_mut().zip(features) {
                *sum += weight(feature as usize);
            }
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }
}

#[inline(always)]
pub(super) fn hash(key: u64, bits: u32) -> usize {
    ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}
