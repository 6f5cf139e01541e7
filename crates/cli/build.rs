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
        let (hosts, data) = (builder.hosts()?, builder.engine_data()?);
        let mut brotli = Files::new();
        for (name, bytes) in hosts.site.iter().filter(|(name, _)| is_code_or_text(name)) {
            brotli.insert(name.clone(), builder.brotli(bytes)?);
        }
        embed("web", &hosts.site, &data)?;
        embed("web-brotli", &brotli, &data)?;
        embed("wechat", &hosts.wechat, &data)
    }

    fn is_code_or_text(name: &str) -> bool {
        !name.ends_with(".bin") && !name.ends_with(".png")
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

    /// Writes the files, and `<list>.rs`: an expression that lists them. The engine's `data` is in
    /// the program already, and is only named.
    fn embed(list: &str, files: &Files, data: &Files) -> Result<()> {
        let folder = PathBuf::from(env::var("OUT_DIR")?).join(list);
        let (mut own, mut entries) = (Files::new(), String::new());
        for (name, bytes) in files {
            entries += &match data.iter().find(|(_, data)| *data == bytes) {
                Some((data, _)) => format!("({name:?}, engine_data({data:?})),"),
                None => {
                    own.insert(name.clone(), bytes.clone());
                    format!("({name:?}, include_bytes!({:?}).as_slice()),", folder.join(name))
                }
            };
        }
        let _ = fs::remove_dir_all(&folder);
        write_files(&own, &folder)?;
        Ok(fs::write(folder.with_extension("rs"), format!("vec![{entries}]"))?)
    }
}
