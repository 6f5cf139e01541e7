//! Builds the hosts, so that the program can carry them.

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "hosts")]
    hosts::build()?;
    Ok(())
}

#[cfg(feature = "hosts")]
mod hosts {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use anyhow::{Context, Result};
    use tilewise_build::{Builder, Files, write_files};

    /// Under `crates` and `hosts`, what no host is built from.
    const UNWATCHED: [&str; 3] = ["cli", "node_modules", "tests"];

    pub(crate) fn build() -> Result<()> {
        let manifest = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
        let root = manifest.ancestors().nth(2).context("the workspace is missing")?;
        watch(root)?;
        let builder = Builder::new(root)?;
        embed("web", &builder.site()?)?;
        embed("wechat", &builder.wechat()?)
    }

    fn watch(root: &Path) -> Result<()> {
        let mut paths = vec![root.join("Cargo.toml"), root.join("Cargo.lock")];
        for entry in fs::read_dir(root.join("crates"))?.chain(fs::read_dir(root.join("hosts"))?) {
            paths.push(entry?.path());
        }
        for path in paths {
            if !UNWATCHED.iter().any(|name| path.ends_with(name)) {
                println!("cargo::rerun-if-changed={}", path.display());
            }
        }
        Ok(())
    }

    /// Writes the files, and `<host>.rs`: an expression that lists them.
    fn embed(host: &str, files: &Files) -> Result<()> {
        let folder = PathBuf::from(env::var("OUT_DIR")?).join(host);
        let _ = fs::remove_dir_all(&folder);
        write_files(files, &folder)?;
        let entry = |name| format!("({name:?}, include_bytes!({:?})),", folder.join(name));
        let entries: String = files.keys().map(entry).collect();
        Ok(fs::write(folder.with_extension("rs"), format!("&[{entries}]"))?)
    }
}
