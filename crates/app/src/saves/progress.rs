//! How the player has come on. It outlasts the games that it was taken from.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_jobs::coaching::Level;

use super::{Vault, keys};

/// Past this, every other mark is dropped.
const MOST_MARKS: usize = 120;

/// What the coach made of the player on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub day: u32,
    pub level: Level,
    /// In permille.
    pub chance_of_2048: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// In order of days.
    pub marks: Vec<Mark>,
    /// In order of tiles, each with the date of the first game that made it.
    pub firsts: Vec<(u8, u64)>,
}

impl Progress {
    pub(crate) fn load(vault: &mut Vault) -> Self {
        vault.read_packed(keys::PROGRESS).unwrap_or_default()
    }

    pub(crate) fn change(vault: &mut Vault, change: impl FnOnce(&mut Self)) {
        let stored = Self::load(vault);
        let mut progress = stored.clone();
        change(&mut progress);
        if progress != stored {
            vault.write_packed(keys::PROGRESS, &progress);
        }
    }

    pub(crate) fn mark(&mut self, mark: Mark) {
        self.marks.retain(|other| other.day != mark.day);
        if self.marks.len() >= MOST_MARKS {
            self.marks = self.marks.iter().copied().step_by(2).collect();
        }
        self.marks.insert(self.marks.partition_point(|other| other.day < mark.day), mark);
    }

    pub(crate) fn made(&mut self, tile: u8, date: u64) {
        match self.firsts.binary_search_by_key(&tile, |first| first.0) {
            Ok(place) => self.firsts[place].1 = date.min(self.firsts[place].1),
            Err(place) => self.firsts.insert(place, (tile, date)),
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for mark in other.marks {
            if self.marks.iter().all(|ours| ours.day != mark.day) {
                self.mark(mark);
            }
        }
        other.firsts.into_iter().for_each(|(tile, date)| self.made(tile, date));
    }
}
