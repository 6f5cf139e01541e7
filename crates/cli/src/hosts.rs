//! The built hosts that the program carries, and the commands that hand them out.

mod backup;
mod branding;
mod config;
mod embedded;
mod export;
mod folder;
mod hash;
mod respond;
mod serve;
mod starter;
mod storage;
mod tables;

pub(crate) use backup::Backup;
pub(crate) use export::Export;
pub(crate) use serve::Serve;
pub(crate) use starter::Starter;
