//! A checkout, with the tools that build it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cache::{Cache, short_hash};
use crate::files::{Files, read};
use crate::node::Node;
use crate::process;
use crate::toolchain::Toolchain;

const ENGINE_DATA: &str = "crates/engine/data";
const BROTLI_SCRIPT: &str = "const file = process.argv[1], fs = require('fs');\
    fs.writeFileSync(file, require('zlib').brotliCompressSync(fs.readFileSync(file)))";

pub struct Builder {
    pub(crate) root: PathBuf,
    pub(crate) cache: Cache,
    pub(crate) node: Node,
    pub(crate) toolchain: Toolchain,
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
    pub(crate) fn source(&self, path: &str) -> Result<Vec<u8>> {
        read(&self.root.join(path))
    }

    /// Bundles and minifies a script or style sheet of the checkout. Each define is a global
    /// name and the JSON that replaces it; `options` go to esbuild.
    pub(crate) fn bundle(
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

    /// The engine's data files, each with its name, such as `4x4`.
    pub fn engine_data(&self) -> Result<Files> {
        let folder = self.root.join(ENGINE_DATA);
        let mut files = Files::new();
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {ENGINE_DATA}"))? {
            let file = entry?.file_name().display().to_string();
            if let Some(name) = file.strip_suffix(".bin") {
                files.insert(name.into(), read(&folder.join(&file))?);
            }
        }
        Ok(files)
    }

    /// At Brotli's best, which is too slow to do while a player waits.
    pub fn brotli(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        self.cache.result(&format!("{}.br", short_hash([bytes])), |file| {
            fs::write(file, bytes)?;
            process::output(self.node.script(BROTLI_SCRIPT).arg(file)).map(drop)
        })
    }
}
