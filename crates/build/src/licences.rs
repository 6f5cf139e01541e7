//! The licences of the crates that are compiled into what is shipped.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::builder::Builder;
use crate::process::output;

const HEADING: &str =
    "Tilewise includes Rust's standard library (MIT OR Apache-2.0) and these crates.\n\n";

impl Builder {
    /// The project's own, and then each crate's. `selection` is cargo's options for the package and its features.
    pub fn licences(&self, selection: &str) -> Result<String> {
        let cargo = |arguments: &str| {
            let mut cargo = self.toolchain.cargo(&self.cache.path("target-licences"));
            output(
                cargo
                    .current_dir(&self.root)
                    .args(arguments.split(' '))
                    .args(["--quiet", "--locked"]),
            )
        };
        let tree = cargo(&format!("tree --edges normal,no-proc-macro --prefix none {selection}"))?;
        let used: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
        let host = output(self.toolchain.cargo(&self.root).arg("-vV"))?;
        let host = host
            .lines()
            .find_map(|line| line.strip_prefix("host: "))
            .context("cargo names no host")?;
        let metadata: Value = serde_json::from_str(&cargo(&format!(
            "metadata --format-version 1 --filter-platform {host}"
        ))?)?;

        let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<String>>::new());
        for package in metadata["packages"].as_array().into_iter().flatten() {
            let field = |name: &str| package[name].as_str().unwrap_or_default();
            // The tree gives the project's own crates with their paths, so they are left out.
            let name = format!("{} v{}", field("name"), field("version"));
            if used.contains(&*name) {
                list += &format!("{name}: {} {}\n", field("license"), field("repository"));
                for text in texts_in(
                    Path::new(field("manifest_path")).parent().context("a crate has no folder")?,
                )? {
                    texts.entry(text).or_default().push(name.clone());
                }
            }
        }
        let texts: String = texts
            .iter()
            .map(|(text, names)| format!("\n==== {} ====\n\n{text}\n", names.join(", ")))
            .collect();
        Ok(format!("{}\n{HEADING}{list}{texts}", String::from_utf8(self.source("LICENSE")?)?))
    }
}

fn texts_in(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, starts) =
            (entry?.path(), ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]);
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && starts.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().to_owned());
        }
    }
    Ok(texts)
}
