//! The files that `build.rs` puts into the program.

use tilewise_engine::DataFile;

/// Paths, with `/` between folders, and contents.
pub(super) type Embedded = Vec<(&'static str, &'static [u8])>;

pub(super) fn web() -> Embedded {
    include!(concat!(env!("OUT_DIR"), "/web.rs"))
}

/// The site's code and text, compressed.
pub(super) fn web_in_brotli() -> Embedded {
    include!(concat!(env!("OUT_DIR"), "/web-brotli.rs"))
}

pub(super) fn wechat() -> Embedded {
    include!(concat!(env!("OUT_DIR"), "/wechat.rs"))
}

fn engine_data(name: &str) -> &'static [u8] {
    let file = DataFile::all().find(|file| file.name() == name);
    file.expect("the engine knows each file in its data folder").built_in()
}
