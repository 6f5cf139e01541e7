//! Ways to set up and look into the storage that tabs share.

pub(crate) use tilewise_library::memory::{Contents, Memory as Disk, Texts as Records, size};

/// As an earlier release left it, with everything in the small store.
pub(crate) fn disk_with(records: Records) -> Disk {
    Disk::holding(Contents { records, ..Contents::default() })
}

pub(crate) fn copy_of(disk: &Disk) -> Disk {
    Disk::holding(disk.contents())
}

/// The keys that hold `part`, in the small store and in the archive's pages.
pub(crate) fn keys_with(disk: &Disk, part: &str) -> Vec<String> {
    let Contents { records, pages } = disk.contents();
    let filed = pages
        .values()
        .flat_map(|page| page.lines().skip(1))
        .map(|line| line.split(' ').next().unwrap());
    records
        .keys()
        .map(String::as_str)
        .chain(filed)
        .filter(|key| key.contains(part))
        .map(String::from)
        .collect()
}

/// A record as docs/saves.md describes it, made without the app's code.
pub(crate) fn sealed(key: &str, payload: &str) -> String {
    format!("tw1 {:08x} {payload}", crc32fast::hash(format!("{key} {payload}").as_bytes()))
}

/// Takes records out of the small store behind the app's back.
pub(crate) fn forget(disk: &Disk, prefix: &str) {
    disk.state().contents.records.retain(|key, _| !key.starts_with(prefix));
}
