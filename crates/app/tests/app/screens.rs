//! Crates keep the layers apart. This is the one rule for imports that the compiler cannot keep.

use std::{fs, path::Path};

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_screen_imports_another() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens");
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let (source, parent) =
            (sources(&path), if path.is_dir() { "super::super" } else { "super" });
        let leaves = |line: &&str| {
            line.starts_with(&format!("use {parent}::")) || line.contains("screens::")
        };
        assert_eq!(source.lines().find(leaves), None, "{}", path.display());
    }
}
