//! A game cut into even stretches, so that a chart of it can be pressed.

use alloc::{string::String, vec, vec::Vec};
use core::ops::Range;

use tilewise_words::{Words, grouped, say};

use super::act::Act;
use crate::element::{Binding, Element};
use crate::view::{Drawing, Kind, Table};

/// The indices of the moves in one of `count` stretches. None is empty, so in a short game they overlap.
pub(super) fn stretch(index: usize, count: usize, moves: usize) -> Range<usize> {
    let start = index * moves / count;
    start..((index + 1) * moves / count).max(start + 1)
}

/// A picture in columns, each of which leads to the move at its index in `targets`.
pub(super) fn pressable(
    (id, label): (&str, &str),
    drawing: Drawing,
    targets: &[usize],
    act: fn(usize) -> Act,
    words: Words,
) -> Element<Act> {
    let name = |&index: &usize| say!(words, study.go_to, number = grouped(index as u64 + 1));
    let names: Vec<String> = targets.iter().map(name).collect();
    let table = Table { columns: names.len(), cells: vec![String::new(); names.len()], names };
    let kind = Kind::Picture { label: label.into(), drawing, table: Some(table) };
    Element::control(id, kind, Binding::Pick(act))
}
