//! Cuts an app's module in two, so that the first board need not wait for all of it.
//!
//! A *gate* is an instance of `tilewise_library::later::Later::run`, which the app calls only once the
//! later half is there. The first half keeps the functions and data that it can reach without
//! entering a gate, by calls or by taking addresses: the proof by which a linker drops dead code.
//! It calls each gate through an empty slot of its table. The later half fills the table and the
//! memory when the host runs `WebAssembly.instantiate(later, { app: first.exports })`. Those two
//! are all that it imports: it calls the first half through the table as well.
//!
//! A panic only traps, so the first half also leaves behind whatever would have worded one.

mod addresses;
mod data;
mod first;
mod later;
mod plan;
mod source;

use anyhow::Result;

use addresses::Addresses;
use plan::Plan;
use source::Source;

/// Makes the linker say where each address is used.
pub(crate) const LINK_FLAG: &str = "-Clink-arg=--emit-relocs";

pub(crate) struct Halves {
    pub(crate) first: Vec<u8>,
    pub(crate) later: Vec<u8>,
}

/// Splits a module that was linked with [`LINK_FLAG`], and still has its names.
pub(crate) fn split(module: &[u8]) -> Result<Halves> {
    let source = Source::parse(module)?;
    let plan = Plan::new(&source, &Addresses::read(module, &source)?);
    let (first_data, later_data) = data::divide(&source.data, &plan)?;
    Ok(Halves {
        first: first::write(&source, &plan, &first_data)?,
        later: later::write(&source, &plan, &later_data)?,
    })
}

#[cfg(test)]
mod tests;
