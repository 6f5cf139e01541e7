//! `cargo xtask dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use tilewise_build::Builder;
use tilewise_build::process::output;

use crate::tools::{program, root};

/// What `tilewise export` can write. Each gets a folder of its name.
const HOSTS: &[&str] = &["web", "wechat"];

pub(crate) fn run() -> Result<()> {
    let program = program(true)?;
    let exports = tempfile::tempdir()?;
    for host in HOSTS {
        output(Command::new(&program).args(["export", host]).arg(exports.path().join(host)))?;
    }

    let name = format!("tilewise-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let path = root().join("dist").join(format!("{name}.tar.gz"));
    fs::create_dir_all(root().join("dist"))?;
    let mut archive =
        tar::Builder::new(GzEncoder::new(fs::File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    fs::write(
        exports.path().join("THIRD-PARTY-LICENSES.txt"),
        Builder::new(root())?.licences("-p tilewise")?,
    )?;
    archive.append_dir_all(&name, exports.path())?;
    archive.append_path_with_name(program, format!("{name}/tilewise{EXE_SUFFIX}"))?;
    archive.append_dir_all(format!("{name}/docs"), root().join("docs"))?;
    for entry in fs::read_dir(root())? {
        let file = entry?.file_name().display().to_string();
        if file == "LICENSE" || file.ends_with(".md") {
            archive.append_path_with_name(root().join(&file), format!("{name}/{file}"))?;
        }
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
