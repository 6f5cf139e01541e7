//! Who takes the address of what, from the linker's relocations. In the code itself an address
//! looks like any other number.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{
    KnownCustom, Linking, LinkingSectionReader, Parser, Payload, RelocationType, SymbolInfo,
};

use super::source::Source;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Item {
    Function(u32),
    /// A static, a constant or a vtable, by its symbol's number.
    Object(usize),
}

impl Item {
    pub(super) fn function(self) -> Option<u32> {
        if let Self::Function(index) = self { Some(index) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Addresses {
    /// Where each body and each object lies in the file. An object of zeros may lie nowhere.
    places: BTreeMap<Item, Range<usize>>,
    /// By the place in the file that holds the address.
    uses: BTreeMap<usize, Item>,
    /// Items whose address is in no known function or object, so that anything may use them.
    pub(super) taken_elsewhere: Vec<Item>,
    /// Places in the source code, which only a panic's message would read.
    pub(super) locations: BTreeSet<Item>,
}

impl Addresses {
    pub(super) fn read(module: &[u8], source: &Source) -> Result<Self> {
        let mut addresses = Self::default();
        for (index, function) in (0..).zip(&source.functions) {
            let place = function.body.as_ref().map(|body| (Item::Function(index), body.range()));
            addresses.places.extend(place);
        }
        let (mut section_starts, mut symbols) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            let Payload::CustomSection(section) = payload else { continue };
            match section.as_known() {
                KnownCustom::Linking(linking) => symbols = addresses.symbols(linking, source)?,
                KnownCustom::Reloc(uses)
                    if matches!(section.name(), "reloc.CODE" | "reloc.DATA") =>
                {
                    let start = section_starts[uses.section_index() as usize];
                    for entry in uses.entries() {
                        let entry = entry?;
                        // Only this kind is not numbered by symbol.
                        if entry.ty != RelocationType::TypeIndexLeb {
                            let item = symbols[entry.index as usize];
                            addresses
                                .uses
                                .extend(item.map(|it| (start + entry.offset as usize, it)));
                        }
                    }
                }
                _ => {}
            }
        }
        ensure!(!symbols.is_empty(), "it was linked without its relocations");
        addresses.find_unplaced_uses(source);
        addresses.locations = addresses.find_locations(module);
        Ok(addresses)
    }

    pub(super) fn taken_by(&self, item: Item) -> impl Iterator<Item = Item> {
        let place = self.places.get(&item).cloned().unwrap_or_default();
        self.uses.range(place).map(|(_, item)| *item)
    }

    /// The places of the objects that are among `items`, and of those that are not.
    pub(super) fn objects_within_and_without(
        &self,
        items: &BTreeSet<Item>,
    ) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
        let places = |is_within| {
            let objects = self.places.range(Item::Object(0)..);
            let objects = objects.filter(|(item, _)| items.contains(item) == is_within);
            objects.map(|(_, place)| place.clone()).collect()
        };
        (places(true), places(false))
    }

    /// The item of each symbol, if it is a function or an object.
    fn symbols(
        &mut self,
        linking: LinkingSectionReader,
        source: &Source,
    ) -> Result<Vec<Option<Item>>> {
        let mut items = Vec::new();
        for part in linking {
            let Linking::SymbolTable(symbols) = part? else { continue };
            for symbol in symbols {
                let object = Item::Object(items.len());
                items.push(match symbol? {
                    SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
                    SymbolInfo::Data { symbol: Some(symbol), .. } => {
                        if let Some(segment) = source.data.get(symbol.index as usize) {
                            let start = segment.place.start + symbol.offset as usize;
                            let place = start..start + symbol.size as usize;
                            self.places.insert(object, place);
                        }
                        Some(object)
                    }
                    _ => None,
                });
            }
        }
        Ok(items)
    }

    /// A `core::panic::Location` is the address and length of a file's name, a line and a column.
    fn find_locations(&self, module: &[u8]) -> BTreeSet<Item> {
        let is_file = |item: Item| {
            self.places.get(&item).is_some_and(|place| module[place.clone()].ends_with(b".rs\0"))
        };
        let objects = self.places.range(Item::Object(0)..).filter(|(_, place)| place.len() == 16);
        objects.map(|(item, _)| *item).filter(|item| self.taken_by(*item).any(is_file)).collect()
    }

    fn find_unplaced_uses(&mut self, source: &Source) {
        let mut unplaced = self.uses.clone();
        for (at, _) in self.places.values().flat_map(|place| self.uses.range(place.clone())) {
            unplaced.remove(at);
        }
        let used: BTreeSet<&Item> = self.uses.values().collect();
        let in_table = source.table.values().map(|index| Item::Function(*index));
        let unexplained = in_table.filter(|function| !used.contains(function));
        self.taken_elsewhere = unplaced.into_values().chain(unexplained).collect();
    }
}
