//! Writes the later half.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, FunctionSection, GlobalSection, GlobalType, ImportSection,
    Module, SectionId, TableType, ValType,
};

use super::first::elements;
use super::plan::Plan;
use super::source::Source;

/// The name under which the host passes the first half's exports.
const FIRST_HALF: &str = "app";

pub(super) fn write(source: &Source, plan: &Plan, data: &DataSection) -> Result<Vec<u8>> {
    let mut numbers =
        Renumbering(plan.shared.keys().chain(&plan.later).copied().zip(0..).collect());
    let mut imports = ImportSection::new();
    let table = TableType { maximum: None, ..numbers.table_type(source.tables[0])? };
    imports.import(FIRST_HALF, "memory", numbers.memory_type(source.memories[0])?);
    imports.import(FIRST_HALF, "table", table);

    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for (index, slot) in &plan.shared {
        functions.function(source.function(*index).type_index);
        code.function(&source.forwarding(*index, *slot));
    }
    for function in plan.later.iter().map(|index| source.function(*index)) {
        functions.function(function.type_index);
        let body = function.body.clone().expect("an import is always shared");
        numbers.parse_function_body(&mut code, body)?;
    }
    let slots = plan.slots.iter().map(|(slot, function)| (*slot, numbers.0[function])).collect();

    // WeChat on iOS cannot share a global, so this half has the lower half of the stack to itself.
    let mut stack = GlobalSection::new();
    let pointer = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
    stack.global(pointer, &ConstExpr::i32_const(source.stack_top / 2));

    let mut module = Module::new();
    if let Some(types) = source.sections.iter().find(|it| it.id == SectionId::Type as u8) {
        module.section(types);
    }
    module.section(&imports).section(&functions).section(&stack).section(&elements(slots));
    module.section(&code).section(data);
    Ok(module.finish())
}

/// From functions' indices in the source to those in the later half.
struct Renumbering(HashMap<u32, u32>);

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.0[&index])
    }
}
