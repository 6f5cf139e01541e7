//! The data files that are compiled in. Each is unpacked on first use, and shared by all engines.

use std::sync::OnceLock;

use crate::data_file::DataFile;
use crate::loading::{Data, Loading};

/// In the order of [`DataFile::all`].
static FILES: [&[u8]; 10] = [
    include_bytes!("../data/2x4-classic.bin"),
    include_bytes!("../data/2x4-third.bin"),
    include_bytes!("../data/2x4-even.bin"),
    include_bytes!("../data/3x3-classic.bin"),
    include_bytes!("../data/3x3-third.bin"),
    include_bytes!("../data/3x3-even.bin"),
    include_bytes!("../data/3x4-classic.bin"),
    include_bytes!("../data/3x4-third.bin"),
    include_bytes!("../data/3x4-even.bin"),
    include_bytes!("../data/4x4.bin"),
];

impl DataFile {
    pub fn built_in(self) -> &'static [u8] {
        FILES[self.index()]
    }

    fn index(self) -> usize {
        Self::all().position(|file| file == self).expect("every file is listed")
    }
}

pub(crate) fn data(file: DataFile) -> Data {
    static UNPACKED: [OnceLock<Data>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let unpack = || Loading::of(file.built_in())?.finish();
    UNPACKED[file.index()].get_or_init(|| unpack().expect("the built-in data is sound")).clone()
}
