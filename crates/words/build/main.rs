//! Checks the catalogues, and turns them into code. A new language is a new folder of them.

mod catalogue;
mod generate;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use catalogue::Catalogue;

const MODEL: &str = "en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogues");
    let mut catalogues = Vec::new();
    for entry in fs::read_dir("catalogues")? {
        let folder = entry?;
        let code = folder.file_name().to_string_lossy().into_owned();
        catalogues.push((code, Catalogue::read(&folder.path())?));
    }
    catalogues.sort_by_key(|(code, _)| (code != MODEL, code.clone()));
    let model = &catalogues[0].1;
    for (code, catalogue) in &catalogues {
        for fault in catalogue.faults(model) {
            println!("cargo::error=catalogues/{code}: {fault}");
        }
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("languages.rs"), generate::languages(&catalogues))?;
    Ok(fs::write(folder.join("phrases.rs"), generate::phrases(model))?)
}
