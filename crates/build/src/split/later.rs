//! Writes the later half.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    FunctionSection, ImportSection, Module, SectionId, TableType,
};

use super::plan::{Plan, Shared};
use super::source::Source;

/// The name under which the host passes the first half's exports.
const FIRST_HALF: &str = "app";

pub(super) fn write(source: &Source, plan: &Plan, data: &DataSection) -> Result<Vec<u8>> {
    let mut numbers = Renumbering::new(plan);
    let mut imports = ImportSection::new();
    for shared in &plan.shared {
        imports.import(FIRST_HALF, &shared.name, type_of(shared, source, &mut numbers)?);
    }
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for function in plan.later.iter().map(|index| source.function(*index)) {
        functions.function(function.type_index);
        let body = function.body.clone().expect("an import is always shared");
        numbers.parse_function_body(&mut code, body)?;
    }
    let mut slots = ElementSection::new();
    for run in Vec::from_iter(&plan.slots).chunk_by(|(one, _), (next, _)| **one + 1 == **next) {
        let functions = run.iter().map(|(_, function)| numbers.functions[function]).collect();
        slots.active(None, &ConstExpr::i32_const(*run[0].0), Elements::Functions(functions));
    }

    let mut module = Module::new();
    if let Some(types) = source.sections.iter().find(|it| it.id == SectionId::Type as u8) {
        module.section(types);
    }
    module.section(&imports).section(&functions).section(&slots).section(&code).section(data);
    Ok(module.finish())
}

fn type_of(shared: &Shared, source: &Source, numbers: &mut Renumbering) -> Result<EntityType> {
    Ok(match shared.kind {
        ExportKind::Memory => numbers.memory_type(source.memories[0])?.into(),
        ExportKind::Table => {
            TableType { maximum: None, ..numbers.table_type(source.tables[0])? }.into()
        }
        ExportKind::Global => numbers.global_type(source.globals[shared.index as usize])?.into(),
        _ => EntityType::Function(source.function(shared.index).type_index),
    })
}

/// From indices in the source to those in the later half, where imports come first.
struct Renumbering {
    functions: HashMap<u32, u32>,
    globals: HashMap<u32, u32>,
}

impl Renumbering {
    fn new(plan: &Plan) -> Self {
        let shared = |kind| plan.shared.iter().filter(move |it| it.kind == kind).map(|it| it.index);
        let functions = shared(ExportKind::Func).chain(plan.later.iter().copied());
        Self {
            functions: functions.zip(0..).collect(),
            globals: shared(ExportKind::Global).zip(0..).collect(),
        }
    }
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.functions[&index])
    }

    fn global_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.globals[&index])
    }
}
