//! Puzzles that were missed, until they are solved on a later day.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_jobs::coaching::{Basis, Lesson};

use super::{Vault, keys};
use crate::calendar::Day;

/// Past this, the entry that has waited longest makes way.
const MOST_ENTRIES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// As it was in the game.
    pub lesson: Lesson,
    pub basis: Basis,
    /// The last day on which it was missed.
    day: u32,
    pub misses: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Notebook(Vec<Entry>);

impl Notebook {
    pub(crate) fn load(vault: &mut Vault) -> Self {
        vault.read_packed(keys::NOTEBOOK).unwrap_or_default()
    }

    pub(crate) fn change(vault: &mut Vault, change: impl FnOnce(&mut Self)) {
        let stored = Self::load(vault);
        let mut notebook = stored.clone();
        change(&mut notebook);
        if notebook != stored {
            vault.write_packed(keys::NOTEBOOK, &notebook);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn due(&self, today: Day) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| (entry.day as usize) < today.0)
    }

    pub(crate) fn miss(&mut self, lesson: Lesson, basis: Basis, today: Day) {
        let misses = self.remove(&lesson).map_or(0, |entry| entry.misses).wrapping_add(1);
        self.add(Entry { lesson, basis, day: today.0 as u32, misses });
    }

    pub(crate) fn remove(&mut self, lesson: &Lesson) -> Option<Entry> {
        let place = self.0.iter().position(|entry| entry.lesson.board == lesson.board)?;
        Some(self.0.remove(place))
    }

    pub(super) fn merge(&mut self, other: Self) {
        for entry in other.0 {
            if self.0.iter().all(|ours| ours.lesson.board != entry.lesson.board) {
                self.add(entry);
            }
        }
    }

    fn add(&mut self, entry: Entry) {
        self.0.insert(self.0.partition_point(|other| other.day <= entry.day), entry);
        self.0.drain(..self.0.len().saturating_sub(MOST_ENTRIES));
    }
}
