//! The WeChat mini game project.

use anyhow::{Result, ensure};
use serde_json::json;

use crate::cache::short_hash;
use crate::process::{output, say};
use crate::{Builder, Files, Module};

const COPIED: [&str; 2] = ["game.json", "project.config.json"];
/// WeChat unpacks Brotli itself, and counts a package by the size of its files.
const APP_WASM: &str = "wasm/app.wasm.br";
const ENGINE_WASM: &str = "wasm/engine.wasm.br";
const WORKER_JS: &str = "workers/engine.js";
/// The oldest phones that WeChat supports run little that is newer.
const SCRIPT_OPTIONS: [&str; 2] = ["--target=es2015", "--format=iife"];

const MAX_BYTES_WITHOUT_ENGINE: usize = 300_000;
/// WeChat's limit for a main package.
const MAX_BYTES: usize = 4_000_000;

const BROTLI_SCRIPT: &str = "const [from, to] = process.argv.slice(1), fs = require('fs');\
    fs.writeFileSync(to, require('zlib').brotliCompressSync(fs.readFileSync(from)))";

impl Builder {
    /// Fails if the package is too large.
    pub fn wechat(&self) -> Result<Files> {
        let mut files = Files::new();
        for (name, module) in [(APP_WASM, Module::Wechat), (ENGINE_WASM, Module::Engine)] {
            files.insert(name.into(), self.brotli(&self.module(module)?)?);
        }
        say("bundling the WeChat project");
        let paths =
            [("APP_WASM", APP_WASM), ("ENGINE_WASM", ENGINE_WASM), ("WORKER_JS", WORKER_JS)];
        let defines = paths.map(|(name, path)| (name, json!(path)));
        for (name, entry) in [("game.js", "game.ts"), (WORKER_JS, "worker.ts")] {
            let script =
                self.bundle(&format!("hosts/wechat/{entry}"), &defines, &SCRIPT_OPTIONS)?;
            files.insert(name.into(), script.into());
        }
        for name in COPIED {
            files.insert(name.into(), self.source(&format!("hosts/wechat/{name}"))?);
        }
        say(&check_size(&files)?);
        Ok(files)
    }

    fn brotli(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        self.cache.result(&format!("{}.br", short_hash([bytes])), |result| {
            say("compressing a module for WeChat");
            let plain = result.with_extension("wasm");
            std::fs::write(&plain, bytes)?;
            output(self.node.script(BROTLI_SCRIPT).arg(plain).arg(result)).map(drop)
        })
    }
}

/// Returns the sizes in words.
fn check_size(files: &Files) -> Result<String> {
    let whole: usize = files.values().map(Vec::len).sum();
    let lean = whole - files[ENGINE_WASM].len();
    ensure!(
        lean < MAX_BYTES_WITHOUT_ENGINE,
        "the WeChat package is {lean} bytes without the engine, and must stay under \
        {MAX_BYTES_WITHOUT_ENGINE}"
    );
    ensure!(
        whole < MAX_BYTES,
        "the WeChat package is {whole} bytes, and must stay under {MAX_BYTES}"
    );
    Ok(format!("the WeChat package is {whole} bytes, and {lean} without the engine"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(app: usize, engine: usize) -> Result<String, String> {
        let sizes = [("game.js", 1000), (APP_WASM, app), (ENGINE_WASM, engine)];
        let files = sizes.map(|(name, length)| (name.to_owned(), vec![0; length])).into();
        check_size(&files).map_err(|error| error.to_string())
    }

    #[test]
    fn each_limit_can_fail() {
        assert!(check(298_999, 3_700_000).is_ok());
        assert!(check(299_000, 1).unwrap_err().contains("300000 bytes without the engine"));
        assert!(check(1000, 3_998_000).unwrap_err().contains("is 4000000 bytes, and must"));
    }
}
