//! Checks the catalogues in `words`, and turns them into code. A new language is a new file there.

mod catalogue;
mod generate;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use catalogue::Catalogue;

const MODEL: &str = "en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut catalogues = Vec::new();
    for entry in fs::read_dir("words")? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(code) = name.strip_suffix(".toml") {
            let catalogue = Catalogue::parse(&fs::read_to_string(&path)?);
            catalogues.push((code.to_owned(), catalogue.map_err(|it| format!("{name}: {it}"))?));
        }
    }
    catalogues.sort_by_key(|(code, _)| (code != MODEL, code.clone()));
    let model = &catalogues[0].1;
    for (code, catalogue) in &catalogues {
        for fault in catalogue.faults(model) {
            println!("cargo::error=words/{code}.toml: {fault}");
        }
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("languages.rs"), generate::languages(&catalogues))?;
    Ok(fs::write(folder.join("phrases.rs"), generate::phrases(model))?)
}
