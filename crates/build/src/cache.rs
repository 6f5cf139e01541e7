//! The folder that builds share. Deleting it is always safe.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::files::read;

/// Enough for a few checkouts to share the cache without evicting each other's modules.
const KEPT_RESULTS: usize = 128;

/// The start of the SHA-256 of the parts joined, in hex.
pub(crate) fn short_hash<Part: AsRef<[u8]>>(parts: impl IntoIterator<Item = Part>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    digest[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) struct Cache(PathBuf);

impl Cache {
    pub(crate) fn open() -> Result<Self> {
        let folder = env::var_os("TILEWISE_CACHE")
            .map(PathBuf::from)
            .or_else(|| Some(dirs::cache_dir()?.join("tilewise")))
            .context("there is no cache folder: set TILEWISE_CACHE to one")?;
        fs::create_dir_all(folder.join("results")).with_context(|| {
            format!("cannot create {}: set TILEWISE_CACHE to another folder", folder.display())
        })?;
        Ok(Self(std::path::absolute(folder)?))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// A folder that is removed when dropped.
    pub(crate) fn scratch(&self) -> Result<tempfile::TempDir> {
        tempfile::tempdir_in(&self.0).context("cannot write to the cache")
    }

    /// The folder `name`, made by `fill` if it is missing. It appears whole or not at all, so an
    /// interrupted or simultaneous build does no harm.
    pub(crate) fn folder(&self, name: &str, fill: impl Fn(&Path) -> Result<()>) -> Result<PathBuf> {
        let folder = self.path(name);
        if !folder.exists() {
            let scratch = self.scratch()?;
            fill(scratch.path())?;
            if let Err(error) = fs::rename(scratch.path(), &folder)
                && !folder.exists()
            {
                return Err(error).context("cannot write to the cache");
            }
        }
        Ok(folder)
    }

    /// The file that `make` writes, which is remembered under `key`.
    pub(crate) fn result(&self, key: &str, make: impl Fn(&Path) -> Result<()>) -> Result<Vec<u8>> {
        let path = self.path("results").join(key);
        if let Ok(bytes) = fs::read(&path) {
            let file = fs::File::options().write(true).open(&path);
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
            return Ok(bytes);
        }
        let scratch = self.scratch()?;
        let made = scratch.path().join(key);
        make(&made)?;
        let bytes = read(&made)?;
        fs::rename(made, path).context("cannot write to the cache")?;
        self.forget_old_results();
        Ok(bytes)
    }

    fn forget_old_results(&self) {
        let entries = fs::read_dir(self.path("results")).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.collect();
        entries
            .sort_by_cached_key(|entry| Reverse(entry.metadata().and_then(|m| m.modified()).ok()));
        for entry in entries.iter().skip(KEPT_RESULTS) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
