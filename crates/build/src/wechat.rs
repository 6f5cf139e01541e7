//! The WeChat mini game project.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use crate::builder::Builder;
use crate::files::Files;
use crate::process::say;
use crate::split::Halves;

const GAME_CONFIG: &str = "game.json";
const COPIED: [&str; 2] = [GAME_CONFIG, "project.config.json"];
/// WeChat unpacks Brotli itself, and counts a package by the size of its files.
const APP_WASM: &str = "wasm/app.wasm.br";
const LATER_WASM: &str = "data/later/later.wasm.br";
const ENGINE_WASM: &str = "data/engine/engine.wasm.br";
const WORKER_JS: &str = "workers/engine.js";
/// Each folder in this one is a subpackage.
const DATA: &str = "data/";
/// The oldest phones that WeChat supports run little that is newer.
const SCRIPT_OPTIONS: [&str; 2] = ["--target=es2015", "--format=iife"];

/// WeChat's limits.
const MAX_MAIN_BYTES: usize = 4_000_000;
const MAX_BYTES: usize = 30_000_000;

impl Builder {
    /// Fails if the project is too large.
    pub(crate) fn wechat_with(&self, app: &Halves, engine: &[u8]) -> Result<Files> {
        say("bundling the WeChat project");
        let mut files = Files::new();
        for (name, module) in
            [(APP_WASM, &*app.first), (LATER_WASM, &app.later), (ENGINE_WASM, engine)]
        {
            files.insert(name.into(), self.brotli(module)?);
        }
        for name in COPIED {
            files.insert(name.into(), self.source(&format!("hosts/wechat/{name}"))?);
        }
        files.insert("preview.png".into(), self.source("hosts/web/icon-192.png")?);
        // WeChat uploads no text files.
        let licences = json!(self.licences("-p tilewise-wasm --features wechat,engine")?);
        files.insert(format!("{DATA}engine/licenses.json"), licences.to_string().into());
        let data_files = add_subpackages(&mut files, self.engine_data()?)?;
        let defines = [
            ("APP_WASM", json!(APP_WASM)),
            ("LATER_WASM", json!(LATER_WASM)),
            ("ENGINE_WASM", json!(ENGINE_WASM)),
            ("WORKER_JS", json!(WORKER_JS)),
            ("DATA_FILES", data_files),
        ];
        for (name, entry, first_line) in [
            ("game.js", "game.ts", "var BRAND={};\n"),
            (WORKER_JS, "worker.ts", ""),
            ("open-data/index.js", "open-data/index.ts", ""),
        ] {
            let script =
                self.bundle(&format!("hosts/wechat/{entry}"), &defines, &SCRIPT_OPTIONS)?;
            files.insert(name.into(), [first_line, &script].concat().into());
        }
        say(&check_size(&files)?);
        Ok(files)
    }
}

/// One for the app's later part, one for the engine's module, and one for each of its data files.
/// Returns each of those files' paths by its name.
fn add_subpackages(files: &mut Files, data: Files) -> Result<Value> {
    let (mut roots, mut paths) = (
        Vec::from(["later", "engine"].map(|name| (name.to_owned(), format!("{DATA}{name}/")))),
        Map::new(),
    );
    for (name, bytes) in data {
        let path = format!("{DATA}{name}/data.bin");
        roots.push((format!("data-{name}"), format!("{DATA}{name}/")));
        paths.insert(name, json!(path));
        files.insert(path, bytes);
    }
    // WeChat runs a subpackage's game.js, and so wants one.
    files.extend(roots.iter().map(|(_, root)| (format!("{root}game.js"), Vec::new())));
    let subpackages = roots.iter().map(|(name, root)| json!({ "name": name, "root": root }));
    let mut config: Map<String, Value> = serde_json::from_slice(&files[GAME_CONFIG])
        .with_context(|| format!("cannot read hosts/wechat/{GAME_CONFIG}"))?;
    config.insert("subpackages".into(), subpackages.collect());
    let config = Value::from(config);
    files.insert(GAME_CONFIG.into(), format!("{config:#}\n").into());
    Ok(paths.into())
}

/// Returns the sizes in words.
fn check_size(files: &Files) -> Result<String> {
    let whole: usize = files.values().map(Vec::len).sum();
    let in_main = files.iter().filter(|(name, _)| !name.starts_with(DATA));
    let main: usize = in_main.map(|(_, bytes)| bytes.len()).sum();
    for (what, size, limit) in
        [("main package", main, MAX_MAIN_BYTES), ("project", whole, MAX_BYTES)]
    {
        ensure!(size < limit, "the WeChat {what} is {size} bytes, and must stay under {limit}");
    }
    Ok(format!("the WeChat project is {whole} bytes: {main} in the main package"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(app: usize, engine: usize, data: usize) -> Result<String, String> {
        let sizes =
            [("game.js", 1000), (APP_WASM, app), (ENGINE_WASM, engine), ("data/a/data.bin", data)];
        let files = sizes.map(|(name, length)| (name.to_owned(), vec![0; length])).into();
        check_size(&files).map_err(|error| error.to_string())
    }

    #[test]
    fn each_limit_can_fail() {
        assert!(check(3_998_999, 1, 25_999_999).is_ok());
        assert!(check(3_999_000, 1, 1).unwrap_err().contains("main package is 4000000 bytes"));
        assert!(check(1000, 1000, 29_997_000).unwrap_err().contains("project is 30000000 bytes"));
    }

    #[test]
    fn each_data_file_is_a_subpackage() {
        let mut files = Files::from([(GAME_CONFIG.into(), br#"{"workers": "workers"}"#.into())]);
        let data = [("3x3-classic".into(), vec![3]), ("4x4".into(), vec![4])].into();
        let paths = add_subpackages(&mut files, data).unwrap();
        assert_eq!(paths["4x4"], "data/4x4/data.bin");
        assert_eq!(files["data/3x3-classic/data.bin"], [3]);
        assert!(files["data/4x4/game.js"].is_empty());
        let subpackages = json!([
            { "name": "later", "root": "data/later/" },
            { "name": "engine", "root": "data/engine/" },
            { "name": "data-3x3-classic", "root": "data/3x3-classic/" },
            { "name": "data-4x4", "root": "data/4x4/" },
        ]);
        assert_eq!(
            serde_json::from_slice::<Value>(&files[GAME_CONFIG]).unwrap(),
            json!({ "workers": "workers", "subpackages": subpackages })
        );
    }
}
