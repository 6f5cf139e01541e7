//! What the splitter needs to know of a module.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, bail, ensure};
use wasm_encoder::RawSection;
use wasmparser::{
    ConstExpr, DataKind, Element, ElementItems, ElementKind, Export, ExternalKind, FuncType,
    FunctionBody, KnownCustom, MemoryType, Name, NameSectionReader, Operator, Parser, Payload,
    TableType, TypeRef,
};

const GATE: &str = "tilewise_library::later::Later::run";
/// Parts of the names of the standard library's functions that only panic.
const PANICS: [&str; 5] = [
    "core::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
];

/// The app has no use for it but to word a panic.
const DEBUG: &str = " as core::fmt::Debug>::fmt";

#[derive(Default)]
pub(super) struct Source<'a> {
    pub(super) sections: Vec<RawSection<'a>>,
    pub(super) types: Vec<FuncType>,
    /// By index, so imported ones first.
    pub(super) functions: Vec<Function<'a>>,
    pub(super) tables: Vec<TableType>,
    pub(super) memories: Vec<MemoryType>,
    /// Where the stack begins. It grows down to address 0.
    pub(super) stack_top: i32,
    pub(super) exports: Vec<Export<'a>>,
    /// The functions that the host can start.
    pub(super) entries: Vec<u32>,
    /// The function in each filled slot of the table.
    pub(super) table: BTreeMap<i32, u32>,
    pub(super) data: Vec<Segment<'a>>,
}

#[derive(Default)]
pub(super) struct Function<'a> {
    pub(super) type_index: u32,
    /// `None` for an import.
    pub(super) body: Option<FunctionBody<'a>>,
    pub(super) is_gate: bool,
    pub(super) is_panic: bool,
    pub(super) calls: BTreeSet<u32>,
}

pub(super) struct Segment<'a> {
    pub(super) address: i32,
    pub(super) bytes: &'a [u8],
    /// Where the bytes lie in the file.
    pub(super) place: Range<usize>,
}

impl<'a> Source<'a> {
    pub(super) fn parse(module: &'a [u8]) -> Result<Self> {
        let mut source = Self::default();
        let mut bodies = Vec::new();
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            if let Some((id, range)) = payload.as_section() {
                source.sections.push(RawSection { id, data: &module[range] });
            }
            match payload {
                Payload::CodeSectionEntry(body) => bodies.push(body),
                payload => source.read(payload)?,
            }
        }
        for (function, body) in source.functions.iter_mut().rev().zip(bodies.into_iter().rev()) {
            function.read(body)?;
        }
        ensure!(!source.table.is_empty(), "its table is empty");
        let counts = (source.tables.len(), source.memories.len());
        ensure!(counts == (1, 1), "it must have one table and one memory");
        Ok(source)
    }

    pub(super) fn function(&self, index: u32) -> &Function<'a> {
        &self.functions[index as usize]
    }

    /// The table's size, which is also the first slot that the split may use.
    pub(super) fn slots(&self) -> u64 {
        self.tables[0].initial
    }

    /// A body for this function that only calls a slot of the table.
    pub(super) fn forwarding(&self, index: u32, slot: i32) -> wasm_encoder::Function {
        let (type_index, mut body) =
            (self.function(index).type_index, wasm_encoder::Function::new([]));
        let mut code = body.instructions();
        for parameter in 0..self.types[type_index as usize].params().len() {
            code.local_get(parameter as u32);
        }
        code.i32_const(slot).call_indirect(0, type_index).end();
        body
    }

    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(section) => {
                self.types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    let import = import?;
                    let TypeRef::Func(type_index) = import.ty else {
                        bail!("it imports {}, which is not a function", import.name);
                    };
                    self.functions.push(Function { type_index, ..Function::default() });
                }
            }
            Payload::FunctionSection(section) => {
                for type_index in section {
                    self.functions
                        .push(Function { type_index: type_index?, ..Function::default() });
                }
            }
            Payload::TableSection(section) => {
                for table in section {
                    self.tables.push(table?.ty);
                }
            }
            Payload::MemorySection(section) => {
                self.memories = section.into_iter().collect::<Result<_, _>>()?;
            }
            Payload::GlobalSection(section) => {
                if let Some(global) = section.into_iter().next() {
                    self.stack_top = constant(&global?.init_expr)?;
                }
            }
            Payload::ExportSection(section) => {
                self.exports = section.into_iter().collect::<Result<_, _>>()?;
                let functions = self.exports.iter().filter(|it| it.kind == ExternalKind::Func);
                self.entries.extend(functions.map(|export| export.index));
            }
            Payload::StartSection { func, .. } => self.entries.push(func),
            Payload::ElementSection(section) => {
                for element in section {
                    self.fill_table(element?)?;
                }
            }
            Payload::DataSection(section) => {
                for segment in section {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("it has passive data");
                    };
                    let address = constant(&offset_expr)?;
                    let place = segment.range.end - segment.data.len()..segment.range.end;
                    self.data.push(Segment { address, bytes: segment.data, place });
                }
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    self.read_names(names)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn fill_table(&mut self, element: Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("its table is not a plain list of functions");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
            self.table.insert(slot, function?);
        }
        Ok(())
    }

    fn read_names(&mut self, names: NameSectionReader) -> Result<()> {
        for names in names {
            let Name::Function(names) = names? else { continue };
            for naming in names {
                let naming = naming?;
                let name = format!("{:#}", rustc_demangle::demangle(naming.name));
                let function = &mut self.functions[naming.index as usize];
                function.is_gate = is_gate(&name);
                function.is_panic = name.starts_with("core::")
                    && PANICS.iter().any(|part| name.contains(part))
                    || name.ends_with(DEBUG);
            }
        }
        Ok(())
    }
}

impl<'a> Function<'a> {
    fn read(&mut self, body: FunctionBody<'a>) -> Result<()> {
        for operator in body.get_operators_reader()? {
            match operator? {
                Operator::Call { function_index } | Operator::ReturnCall { function_index } => {
                    self.calls.insert(function_index);
                }
                Operator::GlobalGet { global_index } | Operator::GlobalSet { global_index } => {
                    ensure!(global_index == 0, "it uses a global other than the stack pointer");
                }
                Operator::RefFunc { .. } => bail!("it takes a reference to a function"),
                _ => {}
            }
        }
        self.body = Some(body);
        Ok(())
    }
}

fn constant(expression: &ConstExpr) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        _ => bail!("its data or its table has no fixed place"),
    }
}

/// Rust's newer mangling writes `<path::Later>::run::<arguments>`.
fn is_gate(name: &str) -> bool {
    let name = name.split("::<").next().unwrap_or(name);
    name.replace(['<', '>'], "") == GATE
}
