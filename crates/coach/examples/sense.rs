//! Learns `data/sense.bin`: how good each line of four tiles is for survival.
//!
//! `cargo run --release -p tilewise-coach --example sense > crates/coach/data/sense.bin`

use std::io::{self, Write};

use tilewise_rules::{Bitboard, Slides};

const MOVES: u32 = 150_000_000;
/// The value of a board is the share that it survives of a future that fades at this rate.
const FADING: f32 = 0.99;
/// Careless moves lead to the untidy boards that ordinary players have.
const CARELESS: [f32; 4] = [0.0, 0.02, 0.1, 0.3];
const LARGEST: u16 = 12;
const UNITS: f32 = 400.0;

fn mirrored(line: u16) -> u16 {
    let line = line.swap_bytes();
    (line & 0x0f0f) << 4 | line >> 4 & 0x0f0f
}

/// The weights of a board's lines. Those of outer lines come first.
fn entries(board: Bitboard) -> [usize; 8] {
    let both = [board.0, board.transposed().0];
    std::array::from_fn(|index| {
        let line = (both[index / 4] >> (16 * (index % 4))) as u16;
        usize::from(line.min(mirrored(line))) | usize::from(matches!(index % 4, 1 | 2)) << 16
    })
}

fn learn() -> Vec<f32> {
    let (slides, mut random) = (Slides::shared(), fastrand::Rng::with_seed(1));
    let mut weights = vec![0.0_f32; 2 << 16];
    let value = |weights: &[f32], board| -> f32 {
        0.8 + entries(board).iter().map(|&entry| weights[entry]).sum::<f32>()
    };
    let (mut after, mut careless) = (Bitboard(1), 0.0);
    for done in 0..MOVES {
        let cell = after.gaps().nth(random.u32(..after.gaps().count() as u32) as usize).unwrap();
        let board = after.with_tile(cell, 1 + u8::from(random.u8(..10) == 0));
        let legal = slides.all(board).into_iter().filter(|&next| next != board);
        let valued = legal.clone().map(|next| (next, value(&weights, next)));
        let best = valued.max_by(|a, b| a.1.total_cmp(&b.1));
        let target = best.map_or(0.0, |(_, value)| 1.0 - FADING + FADING * value);
        let rate = 0.01 * (1.0 - done as f32 / MOVES as f32) + 0.0002;
        let step = rate * (target - value(&weights, after));
        entries(after).into_iter().for_each(|entry| weights[entry] += step);
        after = match best {
            Some(_) if random.f32() < careless => {
                legal.clone().nth(random.usize(..legal.count())).expect("it was counted")
            }
            Some((next, _)) if next.total() < 2 << LARGEST => next,
            _ => {
                careless = CARELESS[random.usize(..CARELESS.len())];
                Bitboard(1)
            }
        };
    }
    weights
}

fn main() -> io::Result<()> {
    let weights = learn();
    let is_kept = |&line: &u16| {
        line <= mirrored(line) && [0, 4, 8, 12].iter().all(|shift| line >> shift & 15 <= LARGEST)
    };
    let bytes = (0..=u16::MAX).filter(is_kept).flat_map(|line| {
        [0, 1 << 16].map(|inner| (weights[usize::from(line) | inner] * UNITS).round() as i8 as u8)
    });
    io::stdout().write_all(&bytes.collect::<Vec<u8>>())
}
