//! What goes into which half, and what the halves share.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::addresses::{Addresses, Item};
use super::source::Source;

/// A shared function of up to this many bytes is copied into the later half. A slot in the
/// table would keep wasm-opt from inlining it.
const MAX_COPIED_BYTES: usize = 100;

/// Functions are given by their index in the source.
pub(super) struct Plan {
    /// Those whose body the first half keeps.
    pub(super) first: BTreeSet<u32>,
    /// The gates that the first half calls, each with its slot.
    pub(super) gates: BTreeMap<u32, i32>,
    /// Those whose body the later half holds.
    pub(super) later: Vec<u32>,
    /// What the later half puts into the table, by slot.
    pub(super) slots: BTreeMap<i32, u32>,
    /// What the later half calls in the first, each with its slot.
    pub(super) shared: BTreeMap<u32, i32>,
    /// The places in the file of the objects that the first half can reach, and of the others.
    /// They may overlap, as the linker lets texts share their ends.
    pub(super) first_data: Vec<Range<usize>>,
    pub(super) later_data: Vec<Range<usize>>,
}

impl Plan {
    pub(super) fn new(source: &Source, addresses: &Addresses) -> Self {
        let entries = source.entries.iter().map(|index| Item::Function(*index));
        let (kept, stops) = reach(
            entries.chain(addresses.taken_elsewhere.iter().copied()),
            |item| match item.function().map(|index| source.function(index)) {
                Some(function) => function.is_gate || function.is_panic,
                None => addresses.locations.contains(&item),
            },
            |item| {
                let calls = item.function().into_iter().flat_map(|it| &source.function(it).calls);
                calls.map(|index| Item::Function(*index)).chain(addresses.taken_by(item)).collect()
            },
        );
        let first: BTreeSet<u32> = kept.iter().filter_map(|item| item.function()).collect();
        let stops = stops.into_iter().filter_map(Item::function);
        let gates = stops.filter(|index| source.function(*index).is_gate);
        let gates: BTreeMap<u32, i32> = gates.zip(source.slots() as i32..).collect();

        let mut slots = source.table.clone();
        slots.retain(|_, function| !first.contains(function));
        slots.extend(gates.iter().map(|(gate, slot)| (*slot, *gate)));
        let (later, imported) = reach(
            slots.values().copied(),
            |index| match &source.function(index).body {
                Some(body) => first.contains(&index) && body.as_bytes().len() > MAX_COPIED_BYTES,
                None => true,
            },
            |index| source.function(index).calls.iter().copied().collect(),
        );
        let shared =
            imported.into_iter().zip(source.slots() as i32 + gates.len() as i32..).collect();
        let later = Vec::from_iter(later);
        let (first_data, later_data) = addresses.objects_within_and_without(&kept);
        Self { first, gates, later, slots, shared, first_data, later_data }
    }
}

/// Returns all that was entered from `roots`, and the stops that were met.
fn reach<T: Copy + Ord>(
    roots: impl IntoIterator<Item = T>,
    is_stop: impl Fn(T) -> bool,
    next: impl Fn(T) -> Vec<T>,
) -> (BTreeSet<T>, BTreeSet<T>) {
    let (mut entered, mut stops) = (BTreeSet::new(), BTreeSet::new());
    let mut pending = Vec::from_iter(roots);
    while let Some(item) = pending.pop() {
        if is_stop(item) {
            stops.insert(item);
        } else if entered.insert(item) {
            pending.extend(next(item));
        }
    }
    (entered, stops)
}
