//! Builds the wasm modules and the hosts. It writes nothing into the checkout: tools and
//! intermediate files live in the user's cache folder, and results are returned as [`Files`].

mod cache;
mod gate;
mod module;
mod node;
pub mod process;
mod site;
mod toolchain;
mod wechat;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use cache::Cache;
pub use module::Module;
use node::Node;
pub use node::npm;
use toolchain::Toolchain;

/// A built host: contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Builder {
    root: PathBuf,
    cache: Cache,
    node: Node,
    toolchain: Toolchain,
}

impl Builder {
    /// Finds or installs the tools that the checkout at `root` needs.
    pub fn new(root: &Path) -> Result<Self> {
        let cache = Cache::open()?;
        let node = Node::prepare(root, &cache)?;
        let toolchain = Toolchain::find(&cache)?;
        Ok(Self { root: root.into(), cache, node, toolchain })
    }

    /// Reads a file of the checkout.
    pub fn source(&self, path: &str) -> Result<Vec<u8>> {
        read(&self.root.join(path))
    }

    /// Bundles and minifies a script or style sheet of the checkout. Each define is a global
    /// name and the JSON that replaces it; `options` go to esbuild.
    pub fn bundle(
        &self,
        entry: &str,
        defines: &[(&str, serde_json::Value)],
        options: &[&str],
    ) -> Result<String> {
        let mut esbuild = self.node.tool("esbuild/bin/esbuild");
        esbuild.current_dir(&self.root).arg(entry);
        esbuild.args(["--bundle", "--minify", "--charset=utf8", "--log-level=warning"]);
        esbuild.args(defines.iter().map(|(name, value)| format!("--define:{name}={value}")));
        process::output(esbuild.args(options)).with_context(|| format!("cannot bundle {entry}"))
    }
}

/// Writes `files` under `folder`, over any that are there.
pub fn write_files(files: &Files, folder: &Path) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
