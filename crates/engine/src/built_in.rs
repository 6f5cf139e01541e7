//! The data files that are compiled in. Each is unpacked on first use, and shared by all engines.

use std::sync::OnceLock;

use crate::data_file::DataFile;
use crate::network::Network;
use crate::weights::Unpacking;

const SOUND: &str = "the built-in data is sound";

impl DataFile {
    pub fn built_in(self) -> &'static [u8] {
        static STANDARD: &[u8] = include_bytes!("../data/4x4.bin");
        STANDARD
    }
}

pub(crate) fn network(file: DataFile) -> Network {
    static NETWORK: OnceLock<Network> = OnceLock::new();
    let unpack = || Unpacking::new(file.built_in()).and_then(Unpacking::finish).expect(SOUND);
    NETWORK.get_or_init(unpack).clone()
}
