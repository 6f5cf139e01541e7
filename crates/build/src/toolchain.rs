//! A Rust toolchain that can build for wasm32, which a stock one cannot.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cache::Cache;
use crate::process::{output, say};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// What the outer build was told must not reach the nested one.
const OUTER_VARIABLES: [&str; 8] = [
    "RUSTC_WRAPPER",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_BUILD_RUSTFLAGS",
    "CARGO_BUILD_TARGET",
    "CARGO_INCREMENTAL",
    "CLIPPY_ARGS",
];

pub(crate) struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
    pub(crate) sysroot: PathBuf,
}

impl Toolchain {
    /// The user's own if it has the target, else one from conda-forge, else the user's own once
    /// rustup has added the target.
    pub(crate) fn find(cache: &Cache) -> Result<Self> {
        let program = |name: &str| env::var_os(name.to_uppercase()).unwrap_or(name.into()).into();
        let own = Self::of(program("cargo"), program("rustc"))?;
        if own.has_target() {
            return Ok(own);
        }
        let conda = cache.path(&format!("rust-{CONDA_RUST}"));
        if let Ok(cached) = Self::in_conda(&conda) {
            return Ok(cached);
        }
        if let Ok(micromamba) = which::which("micromamba") {
            match Self::create(&micromamba, &conda) {
                Ok(created) => return Ok(created),
                Err(error) => say(&format!("could not make a toolchain: {error:#}")),
            }
        }
        let advice = format!("Rust's wasm target is missing: run `rustup target add {TARGET}`");
        say(&format!("running rustup target add {TARGET}"));
        output(Command::new("rustup").args(["target", "add", TARGET])).context(advice.clone())?;
        ensure!(own.has_target(), advice);
        Ok(own)
    }

    fn of(cargo: PathBuf, rustc: PathBuf) -> Result<Self> {
        let sysroot = output(Command::new(&rustc).args(["--print", "sysroot"]))?.trim().into();
        Ok(Self { cargo, rustc, sysroot })
    }

    fn has_target(&self) -> bool {
        self.sysroot.join("lib/rustlib").join(TARGET).join("lib").is_dir()
    }

    fn in_conda(prefix: &Path) -> Result<Self> {
        let folder = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
        let program = |name| folder.join(format!("{name}{EXE_SUFFIX}"));
        let toolchain = Self::of(program("cargo"), program("rustc"))?;
        ensure!(toolchain.has_target(), "{} has no {TARGET}", prefix.display());
        Ok(toolchain)
    }

    // A conda environment records its own path, so it cannot be made aside and then renamed.
    fn create(micromamba: &Path, prefix: &Path) -> Result<Self> {
        say(&format!("installing Rust {CONDA_RUST} for wasm into {}", prefix.display()));
        let _ = fs::remove_dir_all(prefix);
        let mut create = Command::new(micromamba);
        create.args(["create", "-y", "-p"]).arg(prefix).args(["-c", "conda-forge"]);
        create.args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]);
        output(&mut create)?;
        Self::in_conda(prefix)
    }

    #[cfg(test)]
    pub(crate) fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(["--target", TARGET]);
        rustc
    }

    /// Cargo, ready to run inside another build without waiting for that build's lock.
    pub(crate) fn cargo(&self, target_folder: &Path) -> Command {
        let mut cargo = Command::new(&self.cargo);
        for variable in OUTER_VARIABLES {
            cargo.env_remove(variable);
        }
        cargo.env("RUSTC", &self.rustc);
        cargo.env("CARGO_TARGET_DIR", target_folder).env("CARGO_BUILD_BUILD_DIR", target_folder);
        cargo
    }
}
