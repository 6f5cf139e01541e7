//! The limits on what a player downloads.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use tilewise_build::{Builder, Files};

use crate::tools::root;

/// A name, the first words of its files' names, and a limit in gzipped bytes. A browser test
/// shows that the first playable board needs no other file.
const DOWNLOADS: [(&str, &[&str], usize); 2] =
    [("first load", &["index.", "app."], 130_000), ("engine", &["engine.", "worker."], 3_000_000)];

pub(crate) fn check() -> Result<()> {
    check_site(&Builder::new(root())?.site()?)
}

fn check_site(site: &Files) -> Result<()> {
    for (download, stems, limit) in DOWNLOADS {
        let mut size = 0;
        for stem in stems {
            let Some((_, bytes)) = site.iter().find(|(name, _)| name.starts_with(stem)) else {
                anyhow::bail!("the site has no {stem}*");
            };
            size += gzipped_size(bytes)?;
        }
        println!("{download}: {size} bytes gzipped, of at most {limit}");
        ensure!(size <= limit, "the {download} is {} bytes over its limit", size - limit);
    }
    Ok(())
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, RandomState};

    use super::*;

    fn check_noise(app: usize, engine: usize) -> Result<(), String> {
        let hasher = RandomState::new();
        let noise = |length| (0..length).map(|at| hasher.hash_one(at) as u8).collect();
        let sizes =
            [("index.html", 9), ("app.wasm", app), ("worker.js", 9), ("engine.wasm", engine)];
        let site = sizes.map(|(name, length)| (name.to_owned(), noise(length))).into();
        check_site(&site).map_err(|error| error.to_string())
    }

    #[test]
    fn each_limit_can_fail() {
        assert_eq!(check_noise(129_000, 9), Ok(()));
        assert!(check_noise(130_000, 9).unwrap_err().starts_with("the first load is"));
        assert!(check_noise(9, 3_000_000).unwrap_err().starts_with("the engine is"));
    }
}
