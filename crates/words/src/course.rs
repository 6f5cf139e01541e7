//! The course's rules, and what is said of a move that breaks one.

use alloc::{format, string::String, vec::Vec};

use tilewise_course::{Fault, Habit, Home, Slip};
use tilewise_rules::{Size, face_value};

use crate::{Words, say};

/// The corner's place in a list that is in reading order.
pub fn corner_number(home: Home) -> usize {
    let cell = home.corner(Size::STANDARD);
    cell / 12 * 2 + cell % 2
}

pub fn name(habit: Habit, words: Words) -> &'static str {
    say!(words, habits.name, at = habit as usize)
}

pub fn rule(habit: Habit, home: Home, words: Words) -> String {
    let corner = say!(words, habits.corners, at = corner_number(home));
    say!(words, habits.rule, at = habit as usize, corner, avoided = words.towards(home.avoided()))
}

/// The rule in short.
pub fn reminder(habit: Habit, home: Home, words: Words) -> String {
    let (at, corner) = (habit as usize, say!(words, habits.corners, at = corner_number(home)));
    say!(words, habits.reminder, at, corner, avoided = words.towards(home.avoided()))
}

pub fn slip(slip: &Slip, home: Home, words: Words) -> String {
    let [played, better, avoided] =
        [slip.played, slip.better, home.avoided()].map(|it| words.towards(it));
    let chain = |tiles: &[u8]| {
        Vec::from_iter(tiles.iter().map(|&tile| format!("{}", face_value(tile)))).join("–")
    };
    match slip.fault {
        Fault::LeavesCorner { tile } => {
            say!(words, slips.leaves_corner, played, better, tile = face_value(tile))
        }
        Fault::MissesCorner { tile } => {
            say!(words, slips.misses_corner, played, better, tile = face_value(tile))
        }
        Fault::FourthDirection => say!(words, slips.fourth, played, better),
        Fault::Crowds { played: fewer, better: more } => {
            say!(words, slips.crowds, played, better, fewer, more)
        }
        Fault::ShortensChain { played: ref shorter, better: ref longer } => {
            let longer = chain(longer);
            match shorter[..] {
                [] => say!(words, slips.no_chain, played, better, longer),
                _ => say!(words, slips.chain, played, better, longer, shorter = chain(shorter)),
            }
        }
        Fault::Traps(spawn) => {
            say!(words, slips.traps, played, better, avoided, tile = face_value(spawn.exponent))
        }
        Fault::OffTheWall { tile } => {
            say!(words, slips.off_the_wall, played, better, tile = face_value(tile))
        }
        Fault::FarFromHome { tile } => {
            say!(words, slips.far, played, better, tile = face_value(tile))
        }
        Fault::Fatal(spawn) => {
            say!(words, slips.fatal, played, better, tile = face_value(spawn.exponent))
        }
        Fault::MissesFold { tile, then, .. } => match (face_value(tile), then) {
            (tile, None) => say!(words, slips.fold, played, better, tile),
            (tile, Some(then)) => {
                say!(words, slips.fold_in_two, played, better, tile, then = words.towards(then))
            }
        },
    }
}
