//! `cargo xtask test layers`: which module may import which.

mod app;
mod circles;
mod imports;
mod modules;
mod paths;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tilewise_build::process::output;

use crate::tools::{cargo, root};

pub(crate) fn check() -> Result<()> {
    let metadata = output(&mut cargo("metadata --no-deps --format-version 1"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    ensure!(root().join(app::ROOT).is_file(), "the app is no longer at {}", app::ROOT);
    let mut faults = 0;
    for target in list(&metadata["packages"]).flat_map(|package| list(&package["targets"])) {
        let file = Path::new(target["src_path"].as_str().context("a target has no source")?);
        let table = (file == root().join(app::ROOT)).then_some(&app::LAYERS);
        for fault in faults_of(file, table)? {
            eprintln!("{}: {fault}", file.strip_prefix(root()).unwrap_or(file).display());
            faults += 1;
        }
    }
    ensure!(faults == 0, "the layers have {faults} faults");
    Ok(())
}

/// Checks the crate whose root is `file`.
fn faults_of(file: &Path, table: Option<&app::Layers>) -> Result<Vec<String>> {
    let modules = modules::read(file)?;
    let imports = imports::find(&modules);
    let mut faults = circles::describe(&imports);
    if let Some(table) = table {
        faults.extend(table.faults(&modules, &imports));
    }
    Ok(faults)
}

fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

#[cfg(test)]
mod tests;
