//! Moves as text: three to a character where the seed deals the tiles, else two characters each.

use alloc::{string::String, vec::Vec};

use tilewise_rules::{Direction, Game, Spawn, Step};

pub(crate) const DIGITS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub(crate) fn digit_of(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    })
}

/// A number for each move, so that lines are joined and compared without being played. It is the
/// direction, and without a seed also 4 for a new 4, and 64 times the new tile's cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moves(pub Vec<u16>);

impl Moves {
    /// Moves in a sealed chunk, which bounds what one move writes.
    pub(super) fn per_chunk(is_seeded: bool) -> usize {
        if is_seeded { 512 } else { 128 }
    }

    pub(super) fn of(steps: &[Step], is_seeded: bool) -> Self {
        let tile = |spawn: Spawn| 4 * u16::from(spawn.exponent - 1) + 64 * u16::from(spawn.cell);
        let number =
            |step: &Step| step.direction as u16 + if is_seeded { 0 } else { tile(step.spawn) };
        Self(steps.iter().map(number).collect())
    }

    pub(crate) fn text(&self, is_seeded: bool) -> String {
        let mut text = String::new();
        let mut push = |digit: u16| text.push(DIGITS[usize::from(digit % 64)].into());
        if is_seeded {
            let digit = |three: &[u16]| three.iter().rev().fold(0, |digit, it| digit * 4 + it);
            self.0.chunks(3).map(digit).for_each(push);
        } else {
            self.0.iter().flat_map(|number| [number % 64, number / 64]).for_each(&mut push);
        }
        text
    }

    /// `None` unless the text holds `count` moves.
    pub(super) fn parse(text: &str, count: usize, is_seeded: bool) -> Option<Self> {
        if text.len() != if is_seeded { count.div_ceil(3) } else { count * 2 } {
            return None;
        }
        let digit = |at: usize| digit_of(text.as_bytes()[at]).map(u16::from);
        let number = |index: usize| match is_seeded {
            true => Some(digit(index / 3)? >> (index % 3 * 2) & 3),
            false => Some(digit(index * 2)? + 64 * digit(index * 2 + 1)?),
        };
        (0..count).map(number).collect::<Option<_>>().map(Self)
    }

    /// `None` if one of them is illegal.
    pub(super) fn play(&self, game: &mut Game) -> Option<()> {
        for &number in &self.0 {
            let direction = Direction::ALL[usize::from(number & 3)];
            let spawn = Spawn { cell: (number / 64) as u8, exponent: (number % 64 / 4 + 1) as u8 };
            match game.seed() {
                Some(_) => game.play(direction).map(drop)?,
                None => game.record(Step { direction, spawn }).then_some(())?,
            }
        }
        Some(())
    }
}
