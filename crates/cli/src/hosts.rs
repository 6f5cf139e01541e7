//! The built hosts that the program carries, and the commands that hand them out.

mod export;
mod folder;
mod respond;
mod serve;

pub(crate) use export::Export;
pub(crate) use serve::Serve;

/// Paths, with `/` between folders, and contents.
type Embedded = &'static [(&'static str, &'static [u8])];

static WEB: Embedded = include!(concat!(env!("OUT_DIR"), "/web.rs"));
static WECHAT: Embedded = include!(concat!(env!("OUT_DIR"), "/wechat.rs"));

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(bytes))
}
