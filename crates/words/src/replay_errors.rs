//! Why a file was refused.

use alloc::string::String;

use crate::{Words, say};
use tilewise_rules::replay::{self, ReplayError};

impl Words {
    pub fn replay_error(self, error: ReplayError) -> String {
        let words = self;
        let (number, cause): (usize, String) = match error {
            ReplayError::Empty => return say!(words, replay_error.empty).into(),
            ReplayError::TooLarge => {
                return say!(words, replay_error.too_large, limit = replay::MAX_BYTES >> 20);
            }
            ReplayError::Header => return say!(words, replay_error.header).into(),
            ReplayError::Size(rows, columns) => {
                return say!(words, replay_error.size, rows, columns);
            }
            ReplayError::Character(at, char::REPLACEMENT_CHARACTER) => {
                (at, say!(words, replay_error.lost_character).into())
            }
            ReplayError::Character(at, character) => {
                (at, say!(words, replay_error.character, character))
            }
            ReplayError::Row(row) => return say!(words, replay_error.row, row),
            ReplayError::Joined => return say!(words, replay_error.joined).into(),
            ReplayError::Fibonacci | ReplayError::OtherRules => {
                return say!(words, replay_error.other_game).into();
            }
            ReplayError::Checksum => return say!(words, replay_error.checksum).into(),
            ReplayError::Record(at) => (at, say!(words, replay_error.record).into()),
            ReplayError::Mismatch(at) => (at, say!(words, replay_error.mismatch).into()),
            ReplayError::Truncated(at) => (at, say!(words, replay_error.cut_short).into()),
            ReplayError::IllegalMove(at, direction) => {
                (at, say!(words, replay_error.illegal, direction = words.towards(direction)))
            }
            ReplayError::BadTile(at) => (at, say!(words, replay_error.bad_tile).into()),
        };
        match number {
            0 => say!(words, replay_error.in_start, cause),
            _ => say!(words, replay_error.in_move, number, cause),
        }
    }
}
