//! The limits on what a player downloads, in gzipped bytes.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use tilewise_build::{Builder, Files, Hosts};

use crate::tools::root;

/// A name, the first words of its files' names, and a limit. A browser test shows that the first
/// playable board needs no other file.
const DOWNLOADS: [(&str, &[&str], usize); 3] = [
    ("first load", &["index.", "app."], 130_000),
    ("engine for 4x4", &["engine.", "worker.", "data-4x4."], 3_000_000),
    ("engine for 4x4 with SIMD", &["engine-simd.", "worker.", "data-4x4."], 3_000_000),
];
/// For each of the engine's data files, as it is stored.
const MAX_DATA_BYTES: usize = 3_000_000;
/// What a first launch in WeChat downloads, as it is stored.
const WECHAT_MAIN_BYTES: usize = 300_000;

pub(crate) fn check() -> Result<()> {
    let Hosts { site, wechat } = Builder::new(root())?.hosts()?;
    check_wechat(&wechat).and(check_site(&site))
}

fn check_wechat(project: &Files) -> Result<()> {
    let main = project.iter().filter(|(name, _)| !name.starts_with("data/"));
    let size: usize = main.map(|(_, bytes)| bytes.len()).sum();
    println!("WeChat's main package: {size} bytes, which must stay under {WECHAT_MAIN_BYTES}");
    ensure!(size < WECHAT_MAIN_BYTES, "WeChat's main package is over its limit");
    Ok(())
}

fn check_site(site: &Files) -> Result<()> {
    for (download, stems, limit) in DOWNLOADS {
        let size: usize = stems.iter().map(|it| gzipped_size(site, it)).sum::<Result<_>>()?;
        println!("{download}: {size} bytes gzipped, of at most {limit}");
        ensure!(size <= limit, "the {download} is {} bytes over its limit", size - limit);
    }
    println!("later part: {} bytes gzipped", gzipped_size(site, "later.")?);
    for (name, bytes) in site.iter().filter(|(name, _)| name.starts_with("data-")) {
        let size = bytes.len();
        ensure!(size <= MAX_DATA_BYTES, "{name} is {size} bytes, of at most {MAX_DATA_BYTES}");
    }
    Ok(())
}

fn gzipped_size(site: &Files, stem: &str) -> Result<usize> {
    let file = site.iter().find(|(name, _)| name.starts_with(stem));
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(file.with_context(|| format!("the site has no {stem}*"))?.1)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wechats_main_package_counts_towards_its_limit() {
        let check = |name: &str| check_wechat(&[(name.into(), vec![0; 300_000])].into());
        assert!(check("data/4x4/data.bin").is_ok() && check("game.js").is_err());
    }

    /// Checks a site of empty files, but for one of noise.
    fn check_noise(stem: &str, length: usize) -> Result<(), String> {
        let stems = DOWNLOADS.iter().flat_map(|(_, stems, _)| *stems).chain(&["later."]);
        let mut site: Files = stems.map(|stem| (stem.to_string(), Vec::new())).collect();
        let mut noise = vec![0; length];
        fastrand::Rng::with_seed(1).fill(&mut noise);
        site.insert(stem.into(), noise);
        check_site(&site).map_err(|error| error.to_string())
    }

    #[test]
    fn each_limit_can_fail() {
        assert_eq!(check_noise("app.", 129_000), Ok(()));
        for (stem, length, cause) in [
            ("app.", 130_000, "the first load is"),
            ("data-4x4.", 3_000_000, "the engine for 4x4 is"),
            ("engine-simd.", 3_000_000, "the engine for 4x4 with SIMD is"),
            ("data-5x5.", 3_000_001, "data-5x5. is 3000001 bytes"),
        ] {
            assert!(check_noise(stem, length).unwrap_err().starts_with(cause), "{stem}");
        }
    }
}
