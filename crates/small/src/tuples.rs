//! Which weights a board selects.

use tilewise_rules::Size;

use crate::shape::{Packed, Shape};

/// Each tuple on each of the board's symmetries.
pub(crate) const FEATURES: usize = 24;
/// Games are divided by tile total into this many stages.
pub(crate) const STAGES: usize = 256;
/// A packed board has no tiles beyond these.
const BYTES: usize = 6;

pub(crate) type Features = [u32; FEATURES];

struct Layout {
    /// Cells in reading order, and how many sets of weights the stages are divided among.
    tuples: &'static [(&'static [usize], usize)],
    /// How many kinds of cell a tuple tells apart. Larger tiles count as the last kind.
    radix: usize,
    /// Tiles from this exponent up are only ranked, so that one crisis looks like the next.
    first_ranked: usize,
}

fn layout(size: Size) -> Layout {
    const SQUARE: &[(&[usize], usize)] =
        &[(&[0, 1, 2, 3, 4, 5], 4), (&[0, 1, 2, 3, 5, 8], 4), (&[0, 1, 3, 4], 64)];
    const WIDE: &[(&[usize], usize)] = &[
        (&[0, 1, 2, 4, 5, 6], 1),
        (&[0, 1, 4, 5, 8, 9], 1),
        (&[0, 1, 2, 3, 4, 5], 1),
        (&[0, 1, 4, 5, 6, 7], 1),
        (&[1, 2, 5, 6, 9, 10], 1),
        // Learnt at once, it carries boards that the others have not met.
        (&[1, 5, 6], 1),
    ];
    match size.cells() {
        9 => Layout { tuples: SQUARE, radix: 11, first_ranked: 16 },
        _ => Layout { tuples: WIDE, radix: 12, first_ranked: 8 },
    }
}

pub(crate) fn weight_count(size: Size) -> usize {
    let Layout { tuples, radix, .. } = layout(size);
    tuples.iter().map(|(cells, sets)| sets * radix.pow(cells.len() as u32)).sum()
}

/// Tile totals from this one up are past the last stage. Good play hardly ever gets there.
pub(crate) fn last_total(size: Size) -> u32 {
    match size.cells() {
        8 => 1024,
        9 => 2048,
        _ => 8192,
    }
}

#[inline(always)]
pub(crate) fn stage(size: Size, total: u32) -> usize {
    (total as usize >> (last_total(size) / STAGES as u32).ilog2()).min(STAGES - 1)
}

/// A feature is a sum of parts: one for each byte of the board, and one for the stage.
pub(crate) struct Tuples {
    parts: Box<[[Features; 256]; BYTES + 1]>,
    /// The ranked tiles in a byte, as a set of bits.
    present: [u8; 256],
    /// For each such set on the whole board, each byte with its tiles moved down into the gaps.
    ranked: Box<[[u8; 256]; 256]>,
}

impl Tuples {
    pub(crate) fn new(shape: &Shape) -> Self {
        let Layout { tuples, radix, first_ranked } = layout(shape.size);
        let mut parts = vec![[[0; FEATURES]; 256]; BYTES + 1];
        let (mut feature, mut first_weight) = (0, 0);
        for &(cells, sets) in tuples {
            let set_length = radix.pow(cells.len() as u32);
            let images = |&cell: &usize| shape.symmetries(1 << Shape::shift(shape.size, cell));
            let images: Vec<_> = cells.iter().map(images).collect();
            for symmetry in 0..images[0].len() {
                for (place, image) in images.iter().rev().enumerate() {
                    let shift = image[symmetry].ilog2() as usize;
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

        let bit = |tile: usize| (1u32 << tile >> first_ranked) as u8;
        let ranked = |present: u8| {
            let missing = |tile| (first_ranked..tile).filter(|&it| present & bit(it) == 0).count();
            let ranks: [u8; 16] = std::array::from_fn(|tile| (tile - missing(tile)) as u8);
            std::array::from_fn(|byte| ranks[byte & 15] | ranks[byte >> 4] << 4)
        };
        Self {
            parts: parts.try_into().expect("the length is right"),
            present: std::array::from_fn(|byte| bit(byte & 15) | bit(byte >> 4)),
            ranked: Box::new(std::array::from_fn(|present| ranked(present as u8))),
        }
    }

    #[inline(always)]
    pub(crate) fn features(&self, after: Packed, stage: usize) -> Features {
        let bytes = &after.to_le_bytes()[..BYTES];
        let present = bytes.iter().fold(0, |all, &byte| all | self.present[usize::from(byte)]);
        let (ranked, mut features) = (&self.ranked[usize::from(present)], self.parts[BYTES][stage]);
        for (parts, &byte) in self.parts.iter().zip(bytes) {
            let parts = &parts[usize::from(ranked[usize::from(byte)])];
            features.iter_mut().zip(parts).for_each(|(feature, part)| *feature += part);
        }
        features
    }
}

/// Adds up the weights, in the same order on every device.
#[inline(always)]
pub(crate) fn sum(features: &Features, weight: impl Fn(usize) -> f32) -> f32 {
    let mut sums = [0.0; 4];
    for features in features.as_chunks::<4>().0 {
        for (sum, &feature) in sums.iter_mut().zip(features) {
            *sum += weight(feature as usize);
        }
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}
