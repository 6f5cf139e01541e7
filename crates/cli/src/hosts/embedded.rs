//! The files that `build.rs` puts into the program.

use std::borrow::Cow;
use std::collections::BTreeMap;

use tilewise_engine::DataFile;

/// Contents by path, with `/` between folders. Those that are borrowed are as they were built.
pub(super) type Files = BTreeMap<&'static str, Cow<'static, [u8]>>;

pub(super) fn web() -> Files {
    borrowed(include!(concat!(env!("OUT_DIR"), "/web.rs")))
}

/// The site's code and text, compressed.
pub(super) fn web_in_brotli() -> Files {
    borrowed(include!(concat!(env!("OUT_DIR"), "/web-brotli.rs")))
}

pub(super) fn wechat() -> Files {
    borrowed(include!(concat!(env!("OUT_DIR"), "/wechat.rs")))
}

fn borrowed(files: Vec<(&'static str, &'static [u8])>) -> Files {
    files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect()
}

fn engine_data(name: &str) -> &'static [u8] {
    let file = DataFile::all().find(|file| file.name() == name);
    file.expect("the engine knows each file in its data folder").built_in()
}
