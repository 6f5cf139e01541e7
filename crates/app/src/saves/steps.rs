//! Moves as text: three to a character where the seed deals the tiles, else two characters each.

use alloc::string::String;

use tilewise_rules::{Direction, Game, Spawn, Step};

pub(super) const DIGITS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Moves in a sealed chunk, which bounds what one move writes.
pub(super) fn per_chunk(game: &Game) -> usize {
    if game.seed().is_some() { 512 } else { 128 }
}

pub(super) fn write(steps: &[Step], seeded: bool) -> String {
    let mut text = String::new();
    let mut push = |digit: u8| text.push(DIGITS[usize::from(digit)].into());
    if seeded {
        for three in steps.chunks(3) {
            push(three.iter().rev().fold(0, |digit, step| digit * 4 + step.direction as u8));
        }
    } else {
        for Step { direction, spawn } in steps {
            push(*direction as u8 + 4 * (spawn.exponent - 1));
            push(spawn.cell);
        }
    }
    text
}

/// Plays the `count` moves of `text`. `None` if it holds another number, or one is illegal.
pub(super) fn play(game: &mut Game, text: &str, count: usize) -> Option<()> {
    let seeded = game.seed().is_some();
    if text.len() != if seeded { count.div_ceil(3) } else { count * 2 } {
        return None;
    }
    let digit = |at: usize| DIGITS.iter().position(|&digit| digit == text.as_bytes()[at]);
    for index in 0..count {
        if seeded {
            game.play(Direction::ALL[digit(index / 3)? >> (index % 3 * 2) & 3])?;
        } else {
            let (first, cell) = (digit(index * 2)?, digit(index * 2 + 1)? as u8);
            let spawn = Spawn { cell, exponent: first as u8 / 4 + 1 };
            game.record(Step { direction: Direction::ALL[first & 3], spawn }).then_some(())?;
        }
    }
    Some(())
}
