//! The built hosts that the program carries, and the commands that hand them out.

mod embedded;
mod export;
mod folder;
mod hash;
mod respond;
mod serve;

pub(crate) use export::Export;
pub(crate) use serve::Serve;
