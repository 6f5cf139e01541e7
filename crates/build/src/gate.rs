//! Refuses a module that WeChat on iOS might not load.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasmparser::{ExternalKind, FuncType, Parser, Payload, TypeRef, ValType};

use crate::files::read;
use crate::node::Node;
use crate::process::output;

/// Part of a cached module's key, so that a stricter gate sees every module again.
pub(crate) const SOURCE: &str = include_str!("gate.rs");

const AFTER_MVP: [&str; 7] = [
    "mutable-globals",
    "saturating-float-to-int",
    "sign-extension",
    "simd",
    "multi-value",
    "bulk-memory",
    "reference-types",
];

pub(crate) fn check(node: &Node, module: &Path) -> Result<()> {
    // wasm-opt's own check passes some modules that are not MVP; wabt's does not.
    let mut validate = node.tool("wabt/bin/wasm-validate");
    validate.args(AFTER_MVP.map(|feature| format!("--disable-{feature}"))).arg(module);
    output(&mut validate).context("it is not MVP wasm")?;
    check_boundary(&read(module)?)
}

fn check_boundary(module: &[u8]) -> Result<()> {
    let mut types: Vec<FuncType> = Vec::new();
    // The type of each function, imported ones first.
    let mut functions = Vec::new();
    let mut crossing = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::TypeSection(section) => {
                types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    let import = import?;
                    let name = import.name;
                    ensure!(!matches!(import.ty, TypeRef::Global(_)), "it imports global {name}");
                    if let TypeRef::Func(type_index) = import.ty {
                        crossing.push((name, functions.len()));
                        functions.push(type_index);
                    }
                }
            }
            Payload::FunctionSection(section) => {
                functions.extend(section.into_iter().collect::<Result<Vec<_>, _>>()?);
            }
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    ensure!(
                        export.kind != ExternalKind::Global,
                        "it exports global {}",
                        export.name
                    );
                    if export.kind == ExternalKind::Func {
                        crossing.push((export.name, export.index as usize));
                    }
                }
            }
            _ => {}
        }
    }
    for (name, function) in crossing {
        let signature = &types[functions[function] as usize];
        let mut values = signature.params().iter().chain(signature.results());
        ensure!(!values.any(|value| *value == ValType::I64), "{name} passes an i64");
    }
    Ok(())
}

#[cfg(test)]
mod tests;
