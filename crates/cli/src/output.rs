//! Files that appear whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// A file beside `path` that is to take its name. It is removed if it is dropped before that.
pub(crate) fn aside(path: &Path) -> io::Result<NamedTempFile> {
    let open = |aside: &Path| {
        std::fs::OpenOptions::new().read(true).write(true).create_new(true).open(aside)
    };
    let folder = std::path::absolute(path)?.parent().map(Path::to_owned).filter(|_| !path.is_dir());
    tempfile::Builder::new().make_in(folder.ok_or(io::ErrorKind::IsADirectory)?, open)
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Ok(filled(path, bytes)?.persist(path).map(drop)?)
}

#[cfg(feature = "hosts")]
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Ok(filled(path, bytes)?.persist_noclobber(path).map(drop)?)
}

fn filled(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = aside(path)?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}
