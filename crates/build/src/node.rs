//! The build's npm packages: esbuild, binaryen and wabt.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::cache::{Cache, short_hash};
use crate::files::read;
use crate::process::{output, say};

const NEEDS_NODE: &str = "building needs Node.js 20 or later, with npm, on PATH";

/// `Command` alone would not find `npm.cmd` on Windows.
pub fn npm() -> Result<Command> {
    which::which("npm").map(Command::new).context(NEEDS_NODE)
}

pub(crate) struct Node {
    program: PathBuf,
    folder: PathBuf,
    /// Changes whenever a package does.
    pub(crate) version: String,
}

impl Node {
    pub(crate) fn prepare(root: &Path, cache: &Cache) -> Result<Self> {
        let program = which::which("node").context(NEEDS_NODE)?;
        let hosts = root.join("hosts");
        let version = short_hash([read(&hosts.join("package-lock.json"))?]);
        let folder = cache.folder(&format!("npm-{version}"), |folder| {
            say("installing esbuild, binaryen and wabt with npm");
            for file in ["package.json", "package-lock.json"] {
                fs::copy(hosts.join(file), folder.join(file))?;
            }
            // Without its install script, esbuild's entry stays a Node script on every system.
            let install = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
            output(npm()?.current_dir(folder).args(install)).map(drop)
        })?;
        Ok(Self { program, folder, version })
    }

    /// A command that runs `source`.
    pub(crate) fn script(&self, source: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["-e", source]);
        command
    }

    /// A command that runs a package's script, such as `wabt/bin/wasm-validate`.
    pub(crate) fn tool(&self, script: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(self.folder.join("node_modules").join(script));
        command
    }
}
