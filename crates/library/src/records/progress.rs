//! How the player has come on. It outlasts the games that it was taken from.
//!
//! The record is packed, so the order and the types of these fields are the save format.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::game::Summary;
use crate::{Field, Line, Reader, Record, Scope};

/// Past this, a new mark drops every other one, since no chart shows more.
const MOST_MARKS: usize = 120;
/// Tiles from 256 up are worth a date.
const FIRST_BIG_TILE: u8 = 8;

/// What the coach made of the player on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    pub day: u32,
    /// From 0 for a beginner to 5 for a master.
    pub level: u8,
    /// In permille.
    pub chance_of_2048: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// In order of days.
    pub marks: Vec<Mark>,
    /// In order of tiles, each with the date of the first game that made it.
    pub firsts: Vec<(u8, u64)>,
}

impl Field for Progress {
    fn write(&self, line: &mut Line) {
        line.packed(self);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        words.packed()
    }
}

impl Record for Progress {
    const KEY: &str = "coach/progress";
    const SCOPE: Scope = Scope::Player;
    type Name = ();

    fn merge(mut self, other: Self) -> Self {
        for mark in other.marks {
            match self.marks.binary_search_by_key(&mark.day, |ours| ours.day) {
                Ok(place) => self.marks[place] = mark.max(self.marks[place]),
                Err(place) => self.marks.insert(place, mark),
            }
        }
        other.firsts.into_iter().for_each(|(tile, date)| self.made(tile, date));
        self
    }
}

impl Progress {
    pub fn mark(&mut self, mark: Mark) {
        self.marks.retain(|other| other.day != mark.day);
        if self.marks.len() >= MOST_MARKS {
            self.marks = self.marks.iter().copied().step_by(2).collect();
        }
        self.marks.insert(self.marks.partition_point(|other| other.day < mark.day), mark);
    }

    /// Takes in the game's big tiles.
    pub fn note_tiles(&mut self, game: &Summary) {
        for tile in FIRST_BIG_TILE..=game.position.board.top_exponent() {
            self.made(tile, game.meta.updated);
        }
    }

    fn made(&mut self, tile: u8, date: u64) {
        match self.firsts.binary_search_by_key(&tile, |first| first.0) {
            Ok(place) => self.firsts[place].1 = date.min(self.firsts[place].1),
            Err(place) => self.firsts.insert(place, (tile, date)),
        }
    }
}
