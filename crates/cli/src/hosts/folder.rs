//! Writing an export into a folder that may also hold the user's own files.

use std::collections::BTreeSet;
use std::path::{Component, Path};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};

use super::embedded::Files;
use super::hash::sha256;
use crate::output;

/// Lists what an export wrote, as `sha256sum` would. Only a file that still matches its line
/// is ever replaced or removed.
const RECORD: &str = ".tilewise-export";
const RECORD_HEADING: &str = "# Files written by tilewise export\n";

/// Hashes and paths.
type Record = BTreeSet<(String, String)>;

/// Writes all the files or, if one of the user's is in the way, none. Files left from an earlier
/// export are removed.
pub(super) fn write(folder: &Path, files: &Files) -> Result<()> {
    ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", folder.display());
    let old = read_record(folder)?;
    let new: Record = files.iter().map(|(name, bytes)| (sha256(bytes), (*name).into())).collect();
    let is_site = |record: &Record| record.iter().any(|(_, name)| name == "index.html");
    let is_update = is_site(&old) == is_site(&new);
    ensure!(
        is_update || !old.iter().any(|(_, name)| folder.join(name).exists()),
        "{} holds another kind of export, so nothing was written: use another folder",
        folder.display()
    );
    let mut written = Record::new();
    let mut changed = Vec::new();
    for (&name, bytes) in files {
        let bytes = bytes.as_ref();
        let present = content(&folder.join(name))?;
        let is_ours = present.as_ref().is_none_or(|it| old.contains(&(sha256(it), name.into())));
        if present.as_deref() != Some(bytes) {
            ensure!(is_ours, in_the_way(&folder.join(name)));
            changed.push((name, bytes));
        }
        if is_ours {
            written.insert((sha256(bytes), name.into()));
        }
    }

    // Both lists are on record meanwhile, so an interrupted export can be run again.
    write_record(folder, &(&old | &written))?;
    for (name, bytes) in changed {
        replace(&folder.join(name), bytes)?;
    }
    for (hash, name) in old.difference(&new) {
        let path = folder.join(name);
        if matches!(content(&path), Ok(Some(bytes)) if sha256(&bytes) == *hash) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    write_record(folder, &written)
}

/// The content of a file in an exported folder, if it is not what an export wrote.
pub(super) fn edited_since_export(folder: &Path, name: &str) -> Result<Option<Vec<u8>>> {
    if !folder.join(RECORD).is_file() {
        return Ok(None);
    }
    let record = read_record(folder)?;
    Ok(content(&folder.join(name))?.filter(|bytes| !record.contains(&(sha256(bytes), name.into()))))
}

fn in_the_way(path: &Path) -> String {
    let path = path.display();
    format!(
        "{path} is not as an export left it, so nothing was written: move it, or use another folder"
    )
}

/// `None` if there is nothing at `path`. An export makes no links, so a link is the user's.
fn content(path: &Path) -> Result<Option<Vec<u8>>> {
    let bytes = match fs::symlink_metadata(path) {
        Ok(found) if found.is_file() => fs::read(path),
        Ok(_) => bail!(in_the_way(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => Err(error),
    };
    bytes.map(Some).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes aside and renames, so that a server never sends half a file.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| output::replace(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn read_record(folder: &Path) -> Result<Record> {
    let path = folder.join(RECORD);
    let Some(bytes) = content(&path)? else { return Ok(Record::new()) };
    let text = String::from_utf8_lossy(&bytes);
    ensure!(text.starts_with(RECORD_HEADING.trim_end()), in_the_way(&path));
    let is_inside = |name| Path::new(name).components().all(|c| matches!(c, Component::Normal(_)));
    let lines = text.lines().filter_map(|line| line.split_once("  "));
    Ok(lines
        .filter(|(_, name)| is_inside(*name))
        .map(|(hash, name)| (hash.into(), name.into()))
        .collect())
}

fn write_record(folder: &Path, record: &Record) -> Result<()> {
    let lines: String = record.iter().map(|(hash, name)| format!("{hash}  {name}\n")).collect();
    replace(&folder.join(RECORD), [RECORD_HEADING, &lines].concat().as_bytes())
}
