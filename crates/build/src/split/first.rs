//! Writes the first half. Every function keeps its index, and wasm-opt drops those left empty.

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, ExportKind, ExportSection,
    Function, Module, RawSection, SectionId, TableSection, TableType,
};

use super::plan::Plan;
use super::source::Source;

pub(super) fn write(source: &Source, plan: &Plan, data: &DataSection) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for section in &source.sections {
        match section.id {
            id if id == SectionId::Table as u8 => module.section(&table(source, plan)?),
            id if id == SectionId::Export as u8 => module.section(&exports(source)?),
            id if id == SectionId::Element as u8 => module.section(&slots(source, plan)),
            id if id == SectionId::Code as u8 => module.section(&code(source, plan)),
            id if id == SectionId::Data as u8 => module.section(data),
            _ if is_for_the_linker(section) => continue,
            _ => module.section(section),
        };
    }
    Ok(module.finish())
}

/// Custom sections describe the whole module. Only the names still hold.
fn is_for_the_linker(section: &RawSection) -> bool {
    section.id == SectionId::Custom as u8 && !section.data.starts_with(b"\x04name")
}

fn table(source: &Source, plan: &Plan) -> Result<TableSection> {
    let size = source.slots() + (plan.gates.len() + plan.shared.len()) as u64;
    let old = RoundtripReencoder.table_type(source.tables[0])?;
    let mut section = TableSection::new();
    section.table(TableType { minimum: size, maximum: None, ..old });
    Ok(section)
}

fn slots(source: &Source, plan: &Plan) -> ElementSection {
    let own = source.table.iter().filter(|(_, function)| plan.first.contains(function));
    let shared = plan.shared.iter().map(|(function, slot)| (*slot, *function));
    elements(own.map(|(slot, function)| (*slot, *function)).chain(shared).collect())
}

/// Fills slots, which are in order, with functions.
pub(super) fn elements(slots: Vec<(i32, u32)>) -> ElementSection {
    let mut section = ElementSection::new();
    for run in slots.chunk_by(|(one, _), (next, _)| one + 1 == *next) {
        let functions = run.iter().map(|(_, function)| *function).collect();
        section.active(None, &ConstExpr::i32_const(run[0].0), Elements::Functions(functions));
    }
    section
}

fn exports(source: &Source) -> Result<ExportSection> {
    let mut section = ExportSection::new();
    for export in &source.exports {
        RoundtripReencoder.parse_export(&mut section, *export)?;
    }
    section.export("table", ExportKind::Table, 0);
    Ok(section)
}

fn code(source: &Source, plan: &Plan) -> CodeSection {
    let mut section = CodeSection::new();
    for (index, function) in (0..).zip(&source.functions) {
        let Some(body) = &function.body else { continue };
        if plan.first.contains(&index) {
            section.raw(body.as_bytes());
        } else if let Some(slot) = plan.gates.get(&index) {
            section.function(&source.forwarding(index, *slot));
        } else {
            let mut trap = Function::new([]);
            trap.instructions().unreachable().end();
            section.function(&trap);
        }
    }
    section
}
