//! The static web site.

use anyhow::{Result, ensure};
use serde_json::json;

use crate::cache::short_hash;
use crate::process::say;
use crate::{Builder, Files, Module};

const BROWSERS: &str = "--target=chrome90,firefox102,safari15.4";
const COPIED: [&str; 4] = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];

impl Builder {
    pub fn site(&self) -> Result<Files> {
        let (app, engine) = (self.module(Module::Web)?, self.module(Module::Engine)?);
        say("bundling the web site");
        let bundle = |file: &str, defines: &[_]| {
            self.bundle(&format!("hosts/web/{file}"), defines, &[BROWSERS])
        };

        let mut files = Files::new();
        for name in COPIED {
            files.insert(name.into(), self.source(&format!("hosts/web/{name}"))?);
        }
        let engine_bytes = engine.len();
        let app = add_hashed(&mut files, "app", "wasm", app);
        let engine = add_hashed(&mut files, "engine", "wasm", engine);
        let worker = add_hashed(&mut files, "worker", "js", bundle("worker.ts", &[])?.into());
        let mut defines = vec![
            ("APP_WASM", json!(app)),
            ("ENGINE_WASM", json!(engine)),
            ("ENGINE_BYTES", json!(engine_bytes)),
            ("WORKER_JS", json!(worker)),
        ];

        let page = String::from_utf8(self.source("hosts/web/index.html")?)?;
        let page = page.replace("%APP_WASM%", &app);
        let page = fill(&page, "/*STYLE*/", &bundle("style.css", &[])?)?;
        let script = bundle("main.ts", &defines)?;
        let version = short_hash(
            files.values().map(Vec::as_slice).chain([&page, &script].map(String::as_bytes)),
        );
        // The stamp lets the service worker tell this page from a stale copy in a CDN.
        let page = fill(&page, "/*SCRIPT*/", &format!("{script}//{version}"))?;
        files.insert("index.html".into(), page.into());

        let shell: Vec<&String> = files.keys().filter(|name| **name != engine).collect();
        defines.extend([("SHELL", json!(shell)), ("VERSION", json!(version))]);
        files.insert("sw.js".into(), bundle("service-worker.ts", &defines)?.into());
        Ok(files)
    }
}

/// Adds a file whose name changes with its content, so that it can be cached for ever.
fn add_hashed(files: &mut Files, stem: &str, extension: &str, bytes: Vec<u8>) -> String {
    let name = format!("{stem}.{}.{extension}", short_hash([&bytes]));
    files.insert(name.clone(), bytes);
    name
}

fn fill(page: &str, marker: &str, text: &str) -> Result<String> {
    ensure!(page.contains(marker), "hosts/web/index.html has no {marker}");
    Ok(page.replacen(marker, text.trim_end(), 1))
}
