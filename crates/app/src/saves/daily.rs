//! The days on which the daily challenge was played.

use alloc::{string::String, vec::Vec};
use core::fmt::Write;

use super::fields::Fields;
use super::{Vault, keys};
use crate::calendar::Day;

/// Unbroken runs of days, as first and last, in order and never touching.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DaysPlayed(Vec<(usize, usize)>);

impl DaysPlayed {
    pub(crate) fn only(day: Day) -> Self {
        Self([(day.0, day.0)].into())
    }

    /// Adds these days to the stored ones, and returns them all.
    pub(crate) fn merge_into(&self, vault: &mut Vault) -> Self {
        let Ok(stored) = vault.read(keys::DAILY, Self::read).map(Option::unwrap_or_default) else {
            return self.clone();
        };
        let mut all = stored.clone();
        self.0.iter().for_each(|&run| all.add(run));
        if all != stored {
            let mut payload = String::new();
            for (first, last) in &all.0 {
                let _ = write!(payload, " {first} {last}");
            }
            vault.write(keys::DAILY, &payload[1..]);
        }
        all
    }

    fn read(payload: &str) -> Option<Self> {
        let (mut fields, mut days) = (Fields(payload), Self::default());
        while !fields.0.is_empty() {
            days.add(
                Some((fields.count()?, fields.count()?)).filter(|(first, last)| first <= last)?,
            );
        }
        Some(days)
    }

    fn add(&mut self, (mut first, mut last): (usize, usize)) {
        let place = self.0.partition_point(|run| run.1 + 1 < first);
        while self.0.get(place).is_some_and(|run| run.0 <= last + 1) {
            let run = self.0.remove(place);
            (first, last) = (first.min(run.0), last.max(run.1));
        }
        self.0.insert(place, (first, last));
    }

    pub(crate) fn contains(&self, day: Day) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&day.0))
    }

    pub(crate) fn begins_before(&self, day: Day) -> bool {
        self.0.first().is_some_and(|&(first, _)| first < day.0)
    }

    /// A streak lives until a whole day has been missed.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let alive = self.0.iter().find(|(first, last)| (*first..=last + 1).contains(&today.0));
        alive.map_or(0, |(first, last)| today.0.min(*last) + 1 - first)
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|(first, last)| last + 1 - first)
    }
}
