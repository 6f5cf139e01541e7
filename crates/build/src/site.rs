//! The static web site.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, json};
use tilewise_app::{App, Brand};

use crate::builder::Builder;
use crate::cache::short_hash;
use crate::files::Files;
use crate::process::say;
use crate::split::Halves;

const OLDEST_BROWSERS: &str = "hosts/web/oldest-browsers.json";
const PAGE: &str = "index.html";
const PREVIEW: &str = "preview.png";
const COPIED: [&str; 4] = ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];

pub(crate) struct SiteModules {
    pub(crate) app: Halves,
    pub(crate) engine: Vec<u8>,
    pub(crate) simd_engine: Vec<u8>,
}

impl Builder {
    pub(crate) fn site_with(&self, modules: SiteModules) -> Result<Files> {
        say("bundling the web site");
        let oldest: BTreeMap<String, String> =
            serde_json::from_slice(&self.source(OLDEST_BROWSERS)?)
                .with_context(|| format!("cannot read {OLDEST_BROWSERS}"))?;
        let targets: Vec<_> = oldest.iter().map(|(name, since)| format!("{name}{since}")).collect();
        let target = format!("--target={}", targets.join(","));
        let bundle = |file: &str, defines: &[_]| {
            self.bundle(&format!("hosts/web/{file}"), defines, &[&target])
        };

        let mut files = Files::new();
        for name in COPIED {
            files.insert(name.into(), self.source(&format!("hosts/web/{name}"))?);
        }
        let app = add_hashed(&mut files, "app", "wasm", modules.app.first);
        let later = add_hashed(&mut files, "later", "wasm", modules.app.later);
        let worker = add_hashed(&mut files, "worker", "js", bundle("worker.ts", &[])?.into());
        let shell: Vec<String> = files.keys().cloned().chain([PAGE.into()]).collect();

        files.insert(
            "licenses.txt".into(),
            self.licences("-p tilewise-wasm --features web,engine")?.into(),
        );
        // Only chat programs fetch it, so it is not kept for offline play.
        files.insert(PREVIEW.into(), self.source(&format!("hosts/web/{PREVIEW}"))?);
        let engine = add_hashed(&mut files, "engine", "wasm", modules.engine);
        let simd_engine = add_hashed(&mut files, "engine-simd", "wasm", modules.simd_engine);
        let (mut data_files, mut data_bytes) = (Map::new(), Map::new());
        for (name, bytes) in self.engine_data()? {
            data_bytes.insert(name.clone(), json!(bytes.len()));
            let file = add_hashed(&mut files, &format!("data-{name}"), "bin", bytes);
            data_files.insert(name, json!(file));
        }
        let mut defines = vec![
            ("APP_WASM", json!(app)),
            ("LATER_WASM", json!(later)),
            ("WORKER_JS", json!(worker)),
            ("ENGINE_WASM", json!(engine)),
            ("ENGINE_SIMD_WASM", json!(simd_engine)),
            ("DATA_FILES", json!(data_files)),
            ("DATA_BYTES", json!(data_bytes)),
        ];

        let page = String::from_utf8(self.source("hosts/web/index.html")?)?;
        let mut page = page.replace("%APP_WASM%", &app);
        for (name, since) in &oldest {
            page = page.replace(&format!("%{name}%"), since);
        }
        let first_openings = serde_json::to_string(&App::first_openings(&Brand::default()))?;
        let gate = self.bundle("hosts/web/too-old.ts", &[], &["--target=es5"])?;
        let page = fill(&page, "/*GATE*/", &gate)?;
        let page = fill(&page, "/*OPENINGS*/", &first_openings)?;
        let page = fill(&page, "/*STYLE*/", &bundle("style.css", &[])?)?;
        let script = bundle("main.ts", &defines)?;
        let version = short_hash(
            files.values().map(Vec::as_slice).chain([&page, &script].map(String::as_bytes)),
        );
        // The stamp lets the service worker tell this page from a stale copy in a CDN.
        let page = fill(&page, "/*SCRIPT*/", &format!("{script}//{version}"))?;
        files.insert(PAGE.into(), page.into());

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
