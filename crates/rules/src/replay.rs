//! Replays: four formats are read, and 2048verse's is written (docs/formats.md).

mod andstatus;
mod error;
mod formats;
mod log;
mod message;
mod old_verse;
mod recorder;
mod rpl1;
mod verse;

pub use error::{MAX_BYTES, MAX_JSON_BYTES, ReplayError};
pub use formats::read;
pub use recorder::{Details, Replay};
pub use verse::{file_bytes, write, write_file, write_in_detail};
