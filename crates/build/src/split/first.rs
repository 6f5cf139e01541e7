//! Writes the first half. Every function keeps its index, and wasm-opt drops those left empty.

use anyhow::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, DataSection, ExportSection, Function, Module, RawSection, SectionId, TableSection,
    TableType,
};

use super::plan::Plan;
use super::source::Source;

pub(super) fn write(source: &Source, plan: &Plan, data: &DataSection) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for section in &source.sections {
        match section.id {
            id if id == SectionId::Table as u8 => module.section(&table(source, plan)?),
            id if id == SectionId::Export as u8 => module.section(&exports(source, plan)?),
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
    let size = source.slots() + plan.gates.len() as u64;
    let old = RoundtripReencoder.table_type(source.tables[0])?;
    let mut section = TableSection::new();
    section.table(TableType { minimum: size, maximum: None, ..old });
    Ok(section)
}

fn exports(source: &Source, plan: &Plan) -> Result<ExportSection> {
    let mut section = ExportSection::new();
    for export in &source.exports {
        RoundtripReencoder.parse_export(&mut section, *export)?;
    }
    for shared in &plan.shared {
        section.export(&shared.name, shared.kind, shared.index);
    }
    Ok(section)
}

fn code(source: &Source, plan: &Plan) -> CodeSection {
    let mut section = CodeSection::new();
    for (index, function) in (0..).zip(&source.functions) {
        let Some(body) = &function.body else { continue };
        if plan.first.contains(&index) {
            section.raw(body.as_bytes());
            continue;
        }
        let mut stub = Function::new([]);
        let mut code = stub.instructions();
        if let Some(gate) = plan.gates.iter().position(|gate| *gate == index) {
            for parameter in 0..source.types[function.type_index as usize].params().len() {
                code.local_get(parameter as u32);
            }
            code.i32_const(source.slots() as i32 + gate as i32);
            code.call_indirect(0, function.type_index).end();
        } else {
            code.unreachable().end();
        }
        section.function(&stub);
    }
    section
}
